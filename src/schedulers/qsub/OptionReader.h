#pragma once

#include "schedulers/qsub/Directives.h"

#include <functional>

namespace slipway::qsub {

/// Hands out a script's options one kind at a time, and marks each with the family that took it.
class OptionReader
{
public:
    explicit OptionReader(Directives &directives)
        : m_directives(directives)
    {}

    /// The last value of a flag; an empty one for a switch.
    std::optional<QString> take(Family family, const QString &flag);
    /// The value of "FLAG name=value", for the first of the names that is there.
    std::optional<QString> takeItem(Family family, const QString &flag, const QStringList &names);
    std::optional<QString> takeResource(Family family, const QStringList &names)
    {
        return takeItem(family, "-l", names);
    }
    [[nodiscard]] bool has(const QString &resource) const;
    /// The names of those of the form "-l name" and "-l name=true".
    QStringList takeBooleanResources(Family family);

    /// Rejects one that is malformed, past the limit, or not of a form that this scheduler `allows`.
    std::optional<ArrayRequest> takeArray(const QString &flag,
                                          const std::function<bool(const QString &, const ArrayRequest &)> &allows);

    /// What was taken last has a value that qsub would refuse.
    void reject();
    /// What was taken last is valid, but no field can hold it.
    void giveBack();

    /// Rejects a value that `parse` cannot read.
    template <typename Parse>
    auto parsed(const std::optional<QString> &value, Parse parse) -> decltype(parse(*value))
    {
        if (!value)
            return std::nullopt;
        auto result = parse(*value);
        if (!result)
            reject();
        return result;
    }

    /// What the request says only roughly.
    QStringList approximations;

private:
    std::optional<QString> takeIf(Family family, const std::function<bool(const Option &)> &matches);

    Directives &m_directives;
    QList<Option *> m_last;
};

} // namespace slipway::qsub
