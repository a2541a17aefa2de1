#pragma once

#include <QStringList>

namespace slipway {

/// The candidate that was most likely meant, whatever the letter case. Empty if none is only a slip or two away.
QString closestSpelling(const QString &typed, const QStringList &candidates);

} // namespace slipway
