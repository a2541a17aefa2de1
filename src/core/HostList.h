#pragma once

#include "core/Result.h"

#include <QStringList>

namespace slipway {

inline constexpr qsizetype maxHostsInList = 200'000;

/// Splits at commas, except those inside brackets or parentheses. Empty items are dropped.
QList<QStringView> splitOutsideBrackets(QStringView text);

/// Expands "a,c1-[05,09-10]" to its names, keeping zero padding. More than maxHostsInList are refused.
Result<QStringList> expandHostList(QStringView hostList);

bool hostListContains(QStringView hostList, const QString &host);

/// The reverse of expandHostList(), keeping the order.
QString compressHostList(const QStringList &hosts);

} // namespace slipway
