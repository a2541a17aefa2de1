#pragma once

#include <QString>

namespace slipway {

/// One cell that a spreadsheet shows as text: quoted where need be, and with an apostrophe before what it would
/// otherwise run as a formula.
inline QString csvText(QString text)
{
    if (!text.isEmpty() && QStringView(u"=+-@\t\r").contains(text.front()))
        text.prepend('\'');
    const bool needsQuotes = std::ranges::any_of(
        std::as_const(text), [](QChar character) { return QStringView(u",;\"\r\n").contains(character); });
    return needsQuotes ? '"' + text.replace('"', "\"\"") + '"' : text;
}

} // namespace slipway
