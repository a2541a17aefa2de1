#pragma once

#include <QStringList>

#include <optional>

namespace slipway {

/// A line of each of two texts. One is missing where the other was added or removed.
struct LinePair
{
    std::optional<QString> left;
    std::optional<QString> right;
};

/// All lines of both, with those that they share facing each other.
QList<LinePair> sideBySide(const QString &left, const QString &right);

} // namespace slipway
