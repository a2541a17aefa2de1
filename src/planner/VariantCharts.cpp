#include "planner/JobVariants.h"

namespace slipway {
namespace {

using enum ChartAxis::Unit;
using enum ChartSeries::Shape;
using Tone = ChartSeries::Tone;

std::map<qint64, const JobVariant *> soonestByCores(const JobVariants &ways)
{
    std::map<qint64, const JobVariant *> soonest;
    for (const JobVariant &way : ways.ways) {
        if (!way.hasOtherGpus)
            soonest.try_emplace(way.request.totalCpus(), &way);
    }
    return soonest;
}

} // namespace

ChartData speedUpChart(const JobVariants &ways)
{
    ChartData chart{Tr::tr("Speed-up"), {}, {Tr::tr("Cores"), Count}, {Tr::tr("Speed-up over one core"), Number}};
    const auto soonest = soonestByCores(ways);
    if (!ways.scaling.parallelFraction || soonest.empty()) {
        chart.note = Tr::tr("Give the parallel fraction to see it.");
        return chart;
    }
    constexpr int steps = 64;
    const double fraction = *ways.scaling.parallelFraction;
    const auto most = static_cast<double>(std::max<qint64>(soonest.rbegin()->first, 2));
    ChartSeries law{Tr::tr("Amdahl's law"), Line};
    ChartSeries tried{Tr::tr("Options"), Dots, Tone::OtherUse};
    for (int step = 0; step <= steps; ++step) {
        const double cores = std::round(std::pow(most, static_cast<double>(step) / steps));
        if (law.points.empty() || law.points.back().x < cores)
            law.points.push_back({cores, ways.scaling.speedUp(std::llround(cores))});
    }
    // Drawn to its end, either of these could flatten the curve.
    const double top = std::min(most, 4 * law.points.back().y);
    const double ceiling = 1 / (1 - fraction);
    const double idealEnd = std::max(std::min(top, 1.1 * ceiling), 2.0);
    const ChartSeries ideal{
        Tr::tr("Ideal", "a speed-up equal to the cores"), DashedLine, Tone::Doubt, {{1, 1}, {idealEnd, idealEnd}}};
    ChartSeries limit{Tr::tr("Ceiling", "of the speed-up"), DashedLine, Tone::Limit};
    if (ceiling <= 4 * law.points.back().y)
        limit.points = {{1, ceiling}, {most, ceiling}};
    if (fraction < 1)
        chart.note = Tr::tr("No number of cores makes it more than %L1 times as fast as one.").arg(ceiling, 0, 'f', 1);
    for (const auto &[cores, way] : soonest)
        tried.points.push_back({static_cast<double>(cores), ways.scaling.speedUp(cores)});
    chart.series = {ideal, limit, law, tried};
    chart.frame();
    return chart;
}

ChartData waitAndRunChart(const JobVariants &ways)
{
    ChartData chart{Tr::tr("Wait time plus run time"), {}, {Tr::tr("Cores"), Label}, {Tr::tr("Total time"), Duration}};
    ChartSeries waits{Tr::tr("Wait"), Bars, Tone::OtherUse};
    ChartSeries runs{Tr::tr("Run", "the time spent running"), Bars};
    for (const auto &[cores, way] : soonestByCores(ways)) {
        const auto place = static_cast<double>(chart.x.labels.size());
        chart.x.labels.append(QString::number(cores));
        waits.points.push_back({place, static_cast<double>((way->outlook.start->likely - ways.now).count())});
        runs.points.push_back(
            {place, static_cast<double>((way->outlook.finish->likely - way->outlook.start->likely).count())});
    }
    chart.series = {waits, runs};
    chart.stacksBars = true;
    chart.frame();
    return chart;
}

} // namespace slipway
