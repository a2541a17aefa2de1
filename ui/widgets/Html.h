#pragma once

#include <QString>

namespace slipway::ui {

/// The text stays text.
inline QString element(const QString &tag, const QString &text)
{
    return '<' + tag + '>' + text.toHtmlEscaped() + "</" + tag + '>';
}

} // namespace slipway::ui
