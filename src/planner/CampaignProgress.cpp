#include "planner/CampaignProgress.h"

#include "core/Language.h"
#include "core/Tr.h"
#include "planner/ClockTicks.h"

namespace slipway {

ChartData progressChart(const Forecast &forecast, std::optional<Seconds> left)
{
    using enum ChartSeries::Shape;
    using Tone = ChartSeries::Tone;
    ChartData chart{Tr::tr("Tasks done"),
                    {},
                    {Tr::tr("Time from now"), ChartAxis::Unit::Duration},
                    {Tr::tr("Tasks"), ChartAxis::Unit::Count}};
    if (forecast.progress.isEmpty())
        return chart;
    const auto lineOf = [&forecast](ChartSeries series, Instant Estimate::*part) {
        series.points = {{0, 0}};
        for (const auto &[tasks, end] : forecast.progress) {
            const auto time = static_cast<double>((end.*part - forecast.snapshot->time).count());
            series.points.insert(series.points.end(),
                                 {{time, series.points.back().y}, {time, static_cast<double>(tasks)}});
        }
        return series;
    };
    chart.series = {lineOf({Tr::tr("Early (1 in 10)"), DashedLine, Tone::Advice}, &Estimate::low),
                    lineOf({Tr::tr("Likely"), Line}, &Estimate::likely),
                    lineOf({Tr::tr("Late (1 in 10)"), DashedLine, Tone::OtherUse}, &Estimate::high)};
    const ChartPoint last = chart.series.last().points.back();
    // A distant deadline would squeeze the rest into a corner.
    if (const auto time = static_cast<double>(left.value_or(Seconds(0)).count()); time > 0 && time < 4 * last.x)
        chart.series.append({Tr::tr("Deadline"), DashedLine, Tone::Limit, {{time, 0}, {time, last.y}}});
    chart.frame();
    return chart;
}

QString adviseOnDeadline(const Forecast &forecast, const Forecast *unthrottled, Instant now, Instant deadline)
{
    const Seconds age = now - forecast.snapshot->time;
    const auto needed = static_cast<qsizetype>(std::ceil(comfortableChance * forecast.trials));
    if (forecast.chanceOfEndingBy(deadline - age) >= comfortableChance || forecast.plannedEnds.size() < needed)
        return {};
    QStringList ways;
    if (unthrottled && unthrottled->chanceOfEndingBy(deadline - age) >= comfortableChance)
        ways.append(Tr::tr("no Max concurrent"));
    int tasksInTime = 0;
    for (const auto &[tasks, end] : forecast.progress)
        tasksInTime = end.high <= deadline - age ? tasks : tasksInTime;
    if (tasksInTime > 0)
        ways.append(Tr::tr("only the first %Ln task(s)", nullptr, pluralCount(tasksInTime)));
    const Instant later = std::chrono::ceil<std::chrono::minutes>(forecast.plannedEnds[needed - 1] + age);
    ways.append(Tr::tr("a deadline of %1").arg(displayDateTime(later)));
    return Tr::tr("The chance would be 80% with %1.").arg(ways.join(Tr::tr(", or with ")));
}

} // namespace slipway
