#include "script/SideBySide.h"

namespace slipway {
namespace {

/// How many lines of each come before the nearest that they share. It looks only so far, to stay quick on any text.
std::pair<qsizetype, qsizetype> nextShared(const QStringList &left, qsizetype leftAt, const QStringList &right,
                                           qsizetype rightAt)
{
    constexpr qsizetype farthest = 200;
    for (qsizetype distance = 0; distance <= farthest; ++distance) {
        for (qsizetype skipped = 0; skipped <= distance; ++skipped) {
            const qsizetype one = leftAt + skipped;
            const qsizetype other = rightAt + distance - skipped;
            if (one < left.size() && other < right.size() && left[one] == right[other] &&
                (distance == 0 || !left[one].isEmpty()))
                return {skipped, distance - skipped};
        }
    }
    return {std::min(farthest, left.size() - leftAt), std::min(farthest, right.size() - rightAt)};
}

} // namespace

QList<LinePair> sideBySide(const QString &left, const QString &right)
{
    const QStringList before = left.split('\n');
    const QStringList after = right.split('\n');
    QList<LinePair> pairs;
    for (qsizetype one = 0, other = 0; one < before.size() || other < after.size();) {
        auto [gone, added] = nextShared(before, one, after, other);
        if (gone == 0 && added == 0)
            gone = added = 1;
        for (qsizetype row = 0; row < std::max(gone, added); ++row)
            pairs.append({row < gone ? std::optional(before[one++]) : std::nullopt,
                          row < added ? std::optional(after[other++]) : std::nullopt});
    }
    return pairs;
}

} // namespace slipway
