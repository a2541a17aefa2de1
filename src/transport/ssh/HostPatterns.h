#pragma once

#include <QStringList>

namespace slipway::ssh {

/// As ssh matches: whether the name fits one of the patterns, with their * and ?, and none that starts with !.
bool matchesPatterns(const QString &name, const QStringList &patterns);

} // namespace slipway::ssh
