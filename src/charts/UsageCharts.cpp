#include "charts/UsageCharts.h"

#include "core/Dates.h"
#include "core/Language.h"
#include "core/Tr.h"

namespace slipway {
namespace {

using Unit = ChartAxis::Unit;
using Shape = ChartSeries::Shape;
using Tone = ChartSeries::Tone;

/// Weeks from Monday; or days for a short time, and several weeks for a very long one.
class Periods
{
public:
    explicit Periods(std::span<const Run> runs)
    {
        constexpr int maxPeriods = 110;
        constexpr std::chrono::weeks week(1);
        Instant last = runs.front().submitted;
        for (const Run &run : runs)
            last = std::max(last, run.ended());
        const Seconds span = last - runs.front().submitted;
        m_days = span < 2 * week ? 1 : 7 * (span / (maxPeriods * week) + 1);
        m_first = toLocalDateTime(runs.front().submitted).date();
        m_first = m_first.addDays(m_days == 1 ? 0 : 1 - m_first.dayOfWeek());
        for (qint64 index = 0; m_edges.empty() || m_edges.back() <= last; ++index)
            m_edges.push_back(fromEpoch(m_first.addDays(index * m_days).startOfDay().toSecsSinceEpoch()));
    }

    [[nodiscard]] std::size_t size() const { return m_edges.size() - 1; }
    [[nodiscard]] std::size_t indexOf(Instant time) const
    {
        return std::ranges::upper_bound(m_edges, time) - m_edges.begin() - 1;
    }
    [[nodiscard]] Instant endOf(std::size_t index) const { return m_edges[index + 1]; }

    [[nodiscard]] ChartAxis axis() const
    {
        ChartAxis made{m_days == 1   ? Tr::tr("Day")
                       : m_days == 7 ? Tr::tr("Week")
                                     : Tr::tr("%n week(s) from", nullptr, pluralCount(m_days / 7)),
                       Unit::Label};
        for (qint64 index = 0; index < static_cast<qint64>(size()); ++index)
            made.labels.append(displayDate(m_first.addDays(index * m_days).startOfDay(), DateForm::Day));
        return made;
    }

private:
    QDate m_first;
    qint64 m_days = 7;
    std::vector<Instant> m_edges;
};

double sumOf(const std::vector<double> &values)
{
    return std::reduce(values.begin(), values.end());
}

ChartSeries barsOf(const QString &name, Tone tone, const std::vector<double> &heights)
{
    ChartSeries bars{name, Shape::Bars, tone};
    for (const double height : sumOf(heights) > 0 ? heights : std::vector<double>())
        bars.points.push_back({static_cast<double>(bars.points.size()), height});
    return bars;
}

} // namespace

ChartData efficiencyChart(std::span<const Run> runs)
{
    constexpr int tenths = 10;
    ChartData chart{Tr::tr("How much of their request jobs used"),
                    {},
                    {Tr::tr("Share of the request"), Unit::Label},
                    {Tr::tr("Jobs"), Unit::Count}};
    for (int tenth = 0; tenth < tenths; ++tenth)
        chart.x.labels.append(Tr::tr("%1–%2%").arg(10 * tenth).arg(10 * tenth + 10));
    chart.x.labels.append(Tr::tr("Over"));
    std::vector<double> memory(tenths + 1);
    std::vector<double> cpus = memory;
    std::vector<double> time = memory;
    const auto count = [](std::vector<double> &counts, double used, double asked) {
        ++counts[used > asked ? tenths : std::min(static_cast<int>(tenths * used / asked), tenths - 1)];
    };
    for (const Run &run : runs) {
        if (run.hasExactPeak() && run.requestedMiB > 0)
            count(memory, *run.peakMiB, *run.requestedMiB);
        if (run.busyCpus && run.cpus > 0)
            count(cpus, *run.busyCpus, run.cpus);
        if (run.seconds > 0 && run.limitSeconds > 0)
            count(time, *run.seconds, *run.limitSeconds);
    }
    chart.series = {barsOf(Tr::tr("Memory"), Tone::Kind, memory), barsOf(Tr::tr("CPU"), Tone::Kind, cpus),
                    barsOf(Tr::tr("Time"), Tone::Kind, time)};
    chart.frame();
    chart.note = chart.series.isEmpty() ? Tr::tr("No job here has both a request and a measured use.")
                                        : Tr::tr("A job counts only where both its request and its use are known.");
    return chart;
}

ChartData usageChart(const History &history, std::span<const Run> runs, UsageMeasure measure, UsageSplit split)
{
    constexpr qsizetype maxSeries = 6;
    const QString name = QStringList{Tr::tr("Core-hours"), Tr::tr("GPU-hours"), Tr::tr("Unused GiB-hours")}.at(
        static_cast<int>(measure));
    ChartData chart{(split == UsageSplit::Partition ? Tr::tr("%1, by partition") : Tr::tr("%1, by account")).arg(name),
                    Tr::tr("No finished job has any.")};
    if (runs.empty())
        return chart;
    const Periods periods(runs);
    QMap<quint32, std::vector<double>> byName;
    for (const Run &run : runs) {
        const double amount = measure == UsageMeasure::UnusedGiBHours
                                  ? run.unusedGiBHours()
                                  : run.hours() * (measure == UsageMeasure::CoreHours ? run.cpus : run.gpus);
        if (amount <= 0)
            continue;
        std::vector<double> &sums = byName[split == UsageSplit::Partition ? run.partition : run.account];
        sums.resize(periods.size());
        // A job counts in each period for the time that it ran there.
        const Instant end = run.ended();
        Instant from = run.started();
        for (std::size_t index = periods.indexOf(from); from < end; from = periods.endOf(index++))
            sums[index] +=
                amount * static_cast<double>((std::min(end, periods.endOf(index)) - from).count()) / *run.seconds;
    }

    QList<quint32> order = byName.keys();
    std::ranges::stable_sort(order, std::greater(), [&byName](quint32 position) { return sumOf(byName[position]); });
    std::vector<double> others(periods.size());
    for (const quint32 position : std::as_const(order)) {
        const QString &label = history.names()[position];
        if (order.size() <= maxSeries || chart.series.size() < maxSeries - 1)
            chart.series.append(barsOf(label.isEmpty() ? Tr::tr("Unspecified") : label, Tone::Kind, byName[position]));
        else
            std::ranges::transform(others, byName[position], others.begin(), std::plus());
        chart.note.clear();
    }
    chart.series.append(barsOf(Tr::tr("Others"), Tone::Kind, others));
    chart.x = periods.axis();
    chart.y = {name};
    chart.stacksBars = true;
    chart.frame();
    return chart;
}

ChartData waitChart(std::span<const Run> runs)
{
    ChartData chart{Tr::tr("From submission to start"), Tr::tr("No job here has both a submit time and a start time.")};
    if (runs.empty())
        return chart;
    const Periods periods(runs);
    std::vector<std::vector<qint32>> waits(periods.size());
    for (const Run &run : runs) {
        if (run.waitSeconds)
            waits[periods.indexOf(run.submitted)].push_back(*run.waitSeconds);
    }
    chart.series = {{Tr::tr("Median wait")}, {Tr::tr("90th percentile"), Shape::Squares, Tone::OtherUse}};
    for (std::size_t index = 0; index < waits.size(); ++index) {
        std::vector<qint32> &own = waits[index];
        if (own.empty())
            continue;
        for (const auto &[series, share] : {std::pair(0, 0.5), std::pair(1, 0.9)}) {
            const auto rank =
                own.begin() + static_cast<std::ptrdiff_t>(std::ceil(share * static_cast<double>(own.size()))) - 1;
            std::ranges::nth_element(own, rank);
            chart.series[series].points.push_back({static_cast<double>(index), static_cast<double>(*rank)});
        }
        chart.note = Tr::tr("It includes time spent on hold or waiting for dependencies.");
    }
    chart.x = periods.axis();
    chart.y = {Tr::tr("Wait"), Unit::Duration};
    chart.frame();
    return chart;
}

} // namespace slipway
