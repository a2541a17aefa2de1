#include "planner/PlanCells.h"

#include <numeric>

namespace slipway {
namespace {

using Measure = std::function<std::optional<double>(const Replay &)>;

std::optional<double> percentileOf(std::vector<float> waits, std::size_t percent)
{
    if (waits.empty())
        return {};
    const auto place = waits.begin() + static_cast<std::ptrdiff_t>((waits.size() * percent + 99) / 100 - 1);
    std::ranges::nth_element(waits, place);
    return *place;
}

std::vector<float> allWaitsOf(const Replay &replay)
{
    std::vector<float> waits;
    for (const std::vector<float> &some : replay.waitsByPartition)
        waits.insert(waits.end(), some.begin(), some.end());
    return waits;
}

/// Five differences all lie on one side of the true median only once in 16 times, however skewed waits are.
std::optional<std::pair<double, double>> rangeOf(const std::vector<double> &differences)
{
    if (std::ssize(differences) < generatedWorkloads)
        return {};
    const auto [least, most] = std::ranges::minmax(differences);
    return std::pair(least, most);
}

class Rows
{
public:
    Rows(const Comparison &comparison, Audience audience)
        : m_comparison(comparison)
        , m_isPlain(audience == Audience::Spreadsheet)
        , m_cells(audience)
    {}

    void addNumber(const QString &title, int decimals, const Measure &measure)
    {
        add(title, measure, [this, decimals](double value) { return m_cells.number(value, decimals); });
    }

    void addTime(const QString &title, const Measure &measure)
    {
        add(m_cells.timeTitle(title), measure, [this](double seconds) {
            return m_isPlain ? m_cells.number(seconds) : displayRoughly(Seconds(qRound64(seconds)));
        });
    }

    /// `of` is empty for all jobs.
    void addWaits(const QString &of, const std::function<std::vector<float>(const Replay &)> &waitsIn)
    {
        const auto titled = [&of](const QString &title) { return of.isEmpty() ? title : title + ", " + of; };
        addTime(titled(Tr::tr("Median wait")), [&](const Replay &replay) { return percentileOf(waitsIn(replay), 50); });
        addTime(titled(Tr::tr("90th percentile")),
                [&](const Replay &replay) { return percentileOf(waitsIn(replay), 90); });
    }

    [[nodiscard]] const QList<QStringList> &all() const { return m_rows; }

private:
    using Format = std::function<QString(double)>;

    void add(const QString &title, const Measure &measure, const Format &format)
    {
        QStringList row{title};
        bool hasAny = false;
        QList<std::optional<double>> unchanged;
        for (const QList<Replay> &replays : m_comparison) {
            std::vector<double> values;
            std::vector<double> differences;
            for (qsizetype seed = 0; seed < replays.size(); ++seed) {
                const std::optional<double> value = measure(replays[seed]);
                if (value)
                    values.push_back(*value);
                if (&replays == &m_comparison.first())
                    unchanged.append(value);
                else if (value && unchanged[seed])
                    differences.push_back(*value - *unchanged[seed]);
            }
            hasAny |= !values.empty();
            const double sum = std::reduce(values.begin(), values.end());
            row.append(values.empty() ? QString() : format(sum / static_cast<double>(values.size())));
            if (&replays != &m_comparison.first())
                addDifference(row, rangeOf(differences), format);
        }
        if (hasAny)
            m_rows.append(row);
    }

    void addDifference(QStringList &row, std::optional<std::pair<double, double>> range, const Format &format) const
    {
        if (m_isPlain)
            row += range ? QStringList{format(range->first), format(range->second)} : QStringList(2);
        else if (range && range->first > 0)
            row.last() = Tr::tr("%1: %2 to %3 more").arg(row.last(), format(range->first), format(range->second));
        else if (range && range->second < 0)
            row.last() = Tr::tr("%1: %2 to %3 less").arg(row.last(), format(-range->second), format(-range->first));
        else if (range)
            row.last() = Tr::tr("%1: no clear difference").arg(row.last());
    }

    const Comparison &m_comparison;
    bool m_isPlain;
    PlanCells m_cells;
    QList<QStringList> m_rows;
};

template <typename KeysOf>
QStringList keysIn(const Comparison &comparison, KeysOf keysOf)
{
    QStringList keys;
    for (const QList<Replay> &replays : comparison) {
        for (const Replay &replay : replays)
            keys += keysOf(replay);
    }
    keys.removeDuplicates();
    keys.sort();
    return keys;
}

} // namespace

PlanTable scenarioTable(const QList<Scenario> &scenarios, const Comparison &comparison, Audience audience)
{
    PlanTable table{Tr::tr("What if"), {QString(), Tr::tr("Unchanged")}};
    for (const Scenario &scenario : scenarios) {
        table.header.append(scenario.name);
        if (audience == Audience::Spreadsheet)
            table.header += {Tr::tr("%1, low").arg(Tr::tr("Difference")), Tr::tr("%1, high").arg(Tr::tr("Difference"))};
    }
    Rows rows(comparison, audience);
    const auto addShare = [&rows](const QString &title, std::optional<double> Replay::*share) {
        rows.addNumber(title, 1, [share](const Replay &replay) {
            return replay.*share ? std::optional(100 * *(replay.*share)) : std::nullopt;
        });
    };
    rows.addWaits({}, allWaitsOf);
    rows.addTime(Tr::tr("Mean wait"), &Replay::meanWaitSeconds);
    rows.addTime(Tr::tr("Max wait"), [](const Replay &replay) { return percentileOf(allWaitsOf(replay), 100); });
    addShare(Tr::tr("CPU utilisation, %"), &Replay::utilisationWhileJobsArrive);
    addShare(Tr::tr("GPU utilisation, %"), &Replay::gpuUtilisationWhileJobsArrive);
    rows.addWaits(Tr::tr("GPU jobs"), &Replay::waitsOfGpuJobs);
    const QStringList partitions =
        keysIn(comparison, [](const Replay &replay) { return replay.waitsByPartition.keys(); });
    for (const QString &partition : partitions.size() > 1 ? partitions : QStringList())
        rows.addWaits(partition,
                      [&partition](const Replay &replay) { return replay.waitsByPartition.value(partition); });
    rows.addNumber(Tr::tr("Mean slowdown"), 2, &Replay::meanBoundedSlowdown);
    addShare(Tr::tr("Fairness between users, %"), &Replay::fairness);
    rows.addNumber(Tr::tr("Jobs that ran"), 0, &Replay::jobs);
    for (const QString &cause :
         keysIn(comparison, [](const Replay &replay) { return replay.skipped.byCause().keys(); }))
        rows.addNumber(Tr::tr("Jobs left out: %1").arg(cause), 0,
                       [&cause](const Replay &replay) { return replay.skipped.byCause().value(cause).records; });
    table.rows = rows.all();
    return table;
}

} // namespace slipway
