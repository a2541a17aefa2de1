#include "charts/MemoryCharts.h"

#include "core/Tr.h"

namespace slipway {
namespace {

using enum ChartAxis::Unit;
using enum ChartSeries::Shape;
using Tone = ChartSeries::Tone;

/// A dot for each run that was measured, by how far its peak can be trusted.
class Peaks
{
public:
    Peaks(const History &history, std::size_t runs)
        : m_first(history.runs().data())
    {
        for (ChartSeries &series : m_byKind)
            series.points.reserve(runs); // Room that stays unused costs nothing, and growing by steps does.
    }

    void add(const Run &run, double x)
    {
        if (run.peakMiB)
            (run.wasKilledForMemory ? m_killed : m_byKind.at(static_cast<std::size_t>(run.peakKind())))
                .points.push_back({x, static_cast<double>(*run.peakMiB), static_cast<qint32>(&run - m_first)});
        else
            m_unmeasured += run.seconds ? 1 : 0;
    }

    void moveInto(ChartData &chart)
    {
        std::ranges::move(m_byKind, std::back_inserter(chart.series));
        chart.series.append(std::move(m_killed));
        if (m_unmeasured > 0)
            chart.note =
                (chart.note + ' ' + Tr::tr("Left out, since their memory was never sampled: %L1.").arg(m_unmeasured))
                    .trimmed();
        chart.frame();
    }

private:
    const Run *m_first;
    std::array<ChartSeries, 3> m_byKind{
        {{Tr::tr("Peak")}, {Tr::tr("Lower bound"), Dots, Tone::Doubt}, {Tr::tr("Upper bound"), Dots, Tone::OtherUse}}};
    ChartSeries m_killed{Tr::tr("Out of memory"), Squares, Tone::Fault};
    qint64 m_unmeasured = 0;
};

ChartData runsChart(const History &history, const std::vector<const Run *> &runs, ChartData chart,
                    const std::function<double(const Run &)> &xOf)
{
    ChartSeries requests{Tr::tr("Requested"), DashedLine, Tone::Limit};
    requests.points.reserve(runs.size());
    Peaks peaks(history, runs.size());
    for (const Run *run : runs) {
        const double x = xOf(*run);
        peaks.add(*run, x);
        if (run->requestedMiB)
            requests.points.push_back({x, static_cast<double>(*run->requestedMiB)});
    }
    if (!std::ranges::is_sorted(requests.points, {}, &ChartPoint::x))
        std::ranges::sort(requests.points, {}, &ChartPoint::x);
    // A line needs two points.
    if (requests.points.size() == 1)
        requests.points = {{requests.points[0].x - 0.5, requests.points[0].y},
                           {requests.points[0].x + 0.5, requests.points[0].y}};
    chart.y = {Tr::tr("Memory of the whole job"), MiB};
    chart.series.append(std::move(requests));
    peaks.moveInto(chart);
    return chart;
}

} // namespace

ChartData requestAndPeakChart(const History &history, const RunSet &runs)
{
    ChartData chart{Tr::tr("Requested against peak memory"),
                    Tr::tr("The lower a job lies, the more it left unused."),
                    {Tr::tr("Requested"), MiB, true},
                    {Tr::tr("Peak"), MiB, true}};
    Peaks peaks(history, runs.size());
    qint64 withoutRequest = 0;
    for (const Run &run : runs) {
        if (run.requestedMiB)
            peaks.add(run, *run.requestedMiB);
        else
            ++withoutRequest;
    }
    if (withoutRequest > 0)
        chart.note += ' ' + Tr::tr("Left out, since their request is unknown: %L1.").arg(withoutRequest);
    peaks.moveInto(chart);
    if (chart.series.isEmpty()) {
        chart.note = Tr::tr("No job here has both a request and a measured peak.");
        return chart;
    }
    const double least = chart.x.valueAt(chart.x.low);
    const double most = chart.x.valueAt(chart.x.high);
    const auto guide = [&](const QString &name, double share, ChartSeries::Shape shape, Tone tone) {
        // The axis ends at 1 MiB.
        const double first = std::max(least, 1 / share);
        chart.series.prepend({name, shape, tone, {{first, first * share}, {most, most * share}}, true});
    };
    guide(Tr::tr("%1%").arg(10), 0.1, DashedLine, Tone::Doubt);
    guide(Tr::tr("%1%").arg(50), 0.5, DashedLine, Tone::Limit);
    guide(Tr::tr("100% of request"), 1, Line, Tone::Limit);
    chart.showsDensity = true;
    chart.y.low = std::min(chart.y.low, chart.x.low);
    chart.y.high = std::max(chart.y.high, chart.x.high);
    return chart;
}

ChartData familyChart(const History &history, const Run &member)
{
    return runsChart(
        history, history.relativesOf(member),
        {Tr::tr("Runs of %1").arg(history.familyOf(member).title()), {}, {Tr::tr("Run", "the number of a run"), Count}},
        [number = 0.0](const Run &) mutable { return ++number; });
}

ChartData arrayChart(const History &history, const Run &task)
{
    if (task.array == Run::none)
        return {Tr::tr("The tasks of an array"), Tr::tr("There is no array among these jobs.")};
    const std::vector<const Run *> tasks = history.tasksWith(task);
    std::vector<double> peaks;
    for (const Run *one : tasks) {
        if (one->peakMiB)
            peaks.push_back(*one->peakMiB);
    }
    std::ranges::sort(peaks);
    const ChartAxis memory{.unit = MiB};
    const QString spread = peaks.empty() ? QString()
                                         : Tr::tr("Peaks run from %1 to %2, with a median of %3.")
                                               .arg(memory.describe(peaks.front()), memory.describe(peaks.back()),
                                                    memory.describe(peaks[peaks.size() / 2]));
    return runsChart(history, tasks, {Tr::tr("The tasks of array %1").arg(task.array), spread, {Tr::tr("Task"), Count}},
                     [&history](const Run &run) { return JobId(history.idOf(run)).tasks().toDouble(); });
}

ChartData stepChart(const PastJob &job)
{
    ChartData chart{Tr::tr("Peak of each step"),
                    Tr::tr("Accounting has measured no step of this job."),
                    {Tr::tr("Step"), Label},
                    {Tr::tr("Memory of all its tasks"), MiB},
                    {{Tr::tr("Used (RSS)"), Bars}, {Tr::tr("Virtual"), Bars, Tone::OtherUse}}};
    const bool knowsVirtual =
        std::ranges::any_of(job.steps, [](const StepPeak &step) { return step.peak.virtualMiB.has_value(); });
    for (const StepPeak &step : job.steps) {
        const auto x = static_cast<double>(chart.x.labels.size());
        chart.x.labels.append(step.id);
        chart.series[0].points.push_back({x, static_cast<double>(step.peak.residentMiB.value_or(0))});
        if (knowsVirtual)
            chart.series[1].points.push_back({x, static_cast<double>(step.peak.virtualMiB.value_or(0))});
        chart.note.clear();
    }
    chart.frame();
    return chart;
}

QString explainPeak(const PastJob &job)
{
    if (!job.peakMemoryMiB)
        return isActive(job.state)
                   ? Tr::tr("Its peak is known once it has ended.")
                   : Tr::tr("Its memory was never sampled, as when a job is very short, so its peak is unknown.");
    QStringList sentences;
    if (job.peakField == "samples")
        sentences.append(Tr::tr("The peak is the largest of Slipway's samples."));
    else if (job.peakField == "simulation")
        sentences.append(Tr::tr("The peak is simulated."));
    else if (!job.peakField.isEmpty())
        sentences.append(Tr::tr("The peak is from %1.").arg(job.peakField));
    if (job.wasKilledForMemory)
        sentences.append(Tr::tr("It is only a lower bound, since the job was killed there."));
    else if (isActive(job.state))
        sentences.append(Tr::tr("It is only a lower bound, since the job has not ended."));
    else if (job.peakDoubt != PeakDoubt::None)
        sentences.append(explain(job.peakDoubt));
    return sentences.join(' ');
}

} // namespace slipway
