#pragma once

#include <QStringList>

#include <array>
#include <optional>

namespace slipway {

/// The fixed spellings of an enum's values in JSON, files and options, in the enum's order. They are never translated.
template <typename Enum, std::size_t count>
struct Names
{
    std::array<const char *, count> spellings;

    [[nodiscard]] QString operator()(Enum value) const { return spellings.at(static_cast<std::size_t>(value)); }

    [[nodiscard]] std::optional<Enum> parse(QStringView text) const
    {
        for (std::size_t i = 0; i < count; ++i) {
            if (text.compare(QLatin1String(spellings[i]), Qt::CaseInsensitive) == 0)
                return static_cast<Enum>(i);
        }
        return {};
    }

    [[nodiscard]] QString list() const { return QStringList(spellings.begin(), spellings.end()).join(", "); }
};

} // namespace slipway
