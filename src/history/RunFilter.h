#pragma once

#include "history/History.h"

#include <QDate>

namespace slipway {

/// Some of a History's runs, in its order.
using RunSet = std::vector<std::reference_wrapper<const Run>>;

enum class Grouping { User, Account, Partition, Name };
inline constexpr Names<Grouping, 4> groupingName{{"user", "account", "partition", "name"}};

/// Runs in the same place have the same key, though others may have it too.
quint32 placeOf(const Run &run, Grouping grouping);
/// Empty where accounting does not say.
const QString &groupKeyAt(const History &history, quint32 place, Grouping grouping);

/// From the first to the last, in MiB.
struct MemoryRange
{
    double least = 0;
    double most = 0;

    [[nodiscard]] bool holds(std::optional<qint32> mib) const { return mib >= least && mib <= most; }
    bool operator==(const MemoryRange &) const = default;
};

/// What is left empty lets every run through.
struct RunFilter
{
    QMap<Grouping, QString> keys;
    QString text; ///< A part of the name or of the user, in any letter case.
    // By the time of submission.
    std::optional<Seconds> period; ///< Counted back from the latest run.
    QDate firstDay;
    QDate lastDay;
    std::optional<std::pair<MemoryRange, MemoryRange>> requestAndPeak;

    bool operator==(const RunFilter &) const = default;
};

RunSet selectRuns(const History &history, const RunFilter &filter = {});
/// At most that many, the latest first.
std::vector<const Run *> latestOf(const History &history, std::span<const Run *const> runs, std::size_t count);

} // namespace slipway
