#include "history/RunFilter.h"

namespace slipway {

quint32 placeOf(const Run &run, Grouping grouping)
{
    return grouping == Grouping::Account ? run.account : grouping == Grouping::Partition ? run.partition : run.family;
}

const QString &groupKeyAt(const History &history, quint32 place, Grouping grouping)
{
    if (grouping == Grouping::Account || grouping == Grouping::Partition)
        return history.names()[place];
    return grouping == Grouping::User ? history.families()[place].user : history.families()[place].name;
}

RunSet selectRuns(const History &history, const RunFilter &filter)
{
    const std::span<const Run> recent = history.lastRuns(filter.period);
    if (filter == RunFilter{.period = filter.period})
        return {recent.begin(), recent.end()};

    // Texts are compared once for each family and name, and not for each of a million runs.
    const auto allows = [&](Grouping grouping, qsizetype place) {
        const auto key = filter.keys.constFind(grouping);
        return key == filter.keys.cend() || *key == groupKeyAt(history, static_cast<quint32>(place), grouping);
    };
    std::vector<bool> families;
    for (const Family &family : history.families()) {
        families.push_back(allows(Grouping::User, std::ssize(families)) &&
                           allows(Grouping::Name, std::ssize(families)) &&
                           (family.name.contains(filter.text, Qt::CaseInsensitive) ||
                            family.user.contains(filter.text, Qt::CaseInsensitive)));
    }
    std::vector<bool> accounts;
    std::vector<bool> partitions;
    for (qsizetype place = 0; place < history.names().size(); ++place) {
        accounts.push_back(allows(Grouping::Account, place));
        partitions.push_back(allows(Grouping::Partition, place));
    }
    const auto startOf = [](QDate day, Instant otherwise) {
        return day.isValid() ? fromEpoch(day.startOfDay().toSecsSinceEpoch()) : otherwise;
    };
    const Instant from = startOf(filter.firstDay, Instant::min());
    const Instant until = startOf(filter.lastDay.addDays(1), Instant::max());
    const auto &memory = filter.requestAndPeak;

    RunSet runs;
    runs.reserve(recent.size());
    for (const Run &run : recent) {
        if (families[run.family] && accounts[run.account] && partitions[run.partition] && run.submitted >= from &&
            run.submitted < until &&
            (!memory || (memory->first.holds(run.requestedMiB) && memory->second.holds(run.peakMiB))))
            runs.emplace_back(run);
    }
    return runs;
}

std::vector<const Run *> latestOf(const History &history, std::span<const Run *const> runs, std::size_t count)
{
    // An array's tasks are stored in the order of their ids as text.
    const auto isLater = [&history](const Run *left, const Run *right) {
        if (left->submitted != right->submitted)
            return left->submitted > right->submitted;
        return std::pair(history.idOf(*left).size(), history.idOf(*left)) >
               std::pair(history.idOf(*right).size(), history.idOf(*right));
    };
    std::vector<const Run *> latest(std::min(runs.size(), count));
    std::ranges::partial_sort_copy(runs, latest, isLater);
    return latest;
}

} // namespace slipway
