#include "planner/JobVariants.h"

namespace slipway {
namespace {

using enum ChartAxis::Unit;
using enum ChartSeries::Shape;
using Tone = ChartSeries::Tone;

std::map<qint64, const JobVariant *> soonestByCores(const JobVariants &ways)
{
    std::map<qint64, const JobVariant *> soonest;
    for (const JobVariant &way : ways.ways)
        soonest.try_emplace(way.request.totalCpus(), &way);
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
    constexpr qint64 maxPoints = 64;
    const qint64 most = std::max<qint64>(soonest.rbegin()->first, 2);
    ChartSeries law{Tr::tr("Amdahl's law"), Line};
    ChartSeries tried{Tr::tr("Options"), Dots, Tone::OtherUse};
    for (qint64 cores = 1; cores <= most; cores += (most + maxPoints - 1) / maxPoints)
        law.points.push_back({static_cast<double>(cores), ways.scaling.speedUp(cores)});
    for (const auto &[cores, way] : soonest)
        tried.points.push_back({static_cast<double>(cores), ways.scaling.speedUp(cores)});
    chart.series = {law, tried};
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
