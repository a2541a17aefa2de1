#include "core/Spelling.h"

#include <numeric>

namespace slipway {
namespace {

/// Insertions, deletions, changes and swaps of neighbours.
qsizetype slipsBetween(const QString &from, const QString &to)
{
    QList<qsizetype> current(to.size() + 1);
    std::iota(current.begin(), current.end(), 0);
    QList<qsizetype> previous = current;
    QList<qsizetype> beforePrevious = current;
    for (qsizetype i = 1; i <= from.size(); ++i) {
        beforePrevious.swap(previous);
        previous.swap(current);
        current[0] = i;
        for (qsizetype j = 1; j <= to.size(); ++j) {
            current[j] =
                std::min({previous[j] + 1, current[j - 1] + 1, previous[j - 1] + (from[i - 1] == to[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1])
                current[j] = std::min(current[j], beforePrevious[j - 2] + 1);
        }
    }
    return current.last();
}

} // namespace

QString closestSpelling(const QString &typed, const QStringList &candidates)
{
    const QString folded = typed.toLower();
    qsizetype fewest = std::min<qsizetype>(typed.size() / 3, 3) + 1;
    QString closest;
    for (const QString &candidate : candidates) {
        if (std::abs(candidate.size() - typed.size()) >= fewest)
            continue;
        if (const qsizetype slips = slipsBetween(folded, candidate.toLower()); slips < fewest) {
            fewest = slips;
            closest = candidate;
        }
    }
    return closest;
}

} // namespace slipway
