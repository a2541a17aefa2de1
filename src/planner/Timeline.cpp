#include "planner/Timeline.h"

#include <QCollator>

#include <numeric>

namespace slipway {
namespace {

/// A stay takes the lanes that are free, which need not lie side by side.
void addBars(Timeline::Row &row, std::vector<Instant> &freeAt, const NodeAllocation &stay, qsizetype index,
             double share)
{
    const std::size_t lanes = freeAt.size();
    auto wanted = std::max<std::size_t>(std::lround(share * static_cast<double>(lanes)), 1);
    const std::size_t before = row.bars.size();
    const float laneHeight = 1.0F / static_cast<float>(lanes);
    for (std::size_t lane = 0, lastTaken = lanes; lane < lanes && wanted > 0; ++lane) {
        // On a node that is drawn with fewer lanes than it has cores, jobs may have to overlap.
        const bool isLastChance = lane + 1 == lanes && row.bars.size() == before;
        if (freeAt[lane] > stay.start && !isLastChance)
            continue;
        freeAt[lane] = stay.end;
        --wanted;
        if (std::exchange(lastTaken, lane) + 1 == lane)
            row.bars.back().height += laneHeight;
        else
            row.bars.push_back({index, static_cast<float>(lane) * laneHeight, laneHeight});
    }
}

Instant endOfInterest(const Forecast &forecast)
{
    std::vector<Instant> ends;
    Instant planned;
    for (const NodeAllocation &stay : forecast.stays) {
        if (stay.kind == NodeAllocation::Kind::Planned)
            planned = std::max(planned, stay.end);
        else if (stay.kind != NodeAllocation::Kind::Reserved)
            ends.push_back(stay.end);
    }
    std::ranges::sort(ends);
    const Instant now = forecast.snapshot->time;
    const Instant end =
        std::max({planned, ends.empty() ? now : ends[ends.size() * 3 / 4], now + std::chrono::minutes(5)});
    return end + (end - now) / 10;
}

} // namespace

Timeline timelineOf(const ForecastPtr &forecast, Timeline::Measure measure)
{
    constexpr int maxLanes = 32;
    const bool ofGpus = measure == Timeline::Measure::Gpus;
    const QList<Node> &nodes = forecast->snapshot->layout.nodes;
    const QList<NodeAllocation> &stays = forecast->stays;
    std::vector<std::vector<qsizetype>> byNode(nodes.size());
    for (qsizetype index = 0; index < stays.size(); ++index) {
        if (!ofGpus || stays[index].gpus > 0)
            byNode[stays[index].node].push_back(index);
    }

    Timeline timeline{forecast, {}, endOfInterest(*forecast)};
    for (qsizetype node = 0; node < nodes.size(); ++node) {
        const int capacity = ofGpus ? nodes[node].gpuCount() : nodes[node].cpus;
        if (capacity == 0)
            continue;
        Timeline::Row &row = timeline.rows.emplace_back(node);
        std::vector<Instant> freeAt(std::min(capacity, maxLanes));
        std::ranges::stable_sort(byNode[node], {}, [&stays](qsizetype index) { return stays[index].start; });
        for (const qsizetype index : byNode[node]) {
            if (const NodeAllocation &stay = stays[index]; stay.kind == NodeAllocation::Kind::Reserved)
                row.bars.push_back({index});
            else
                addBars(row, freeAt, stay, index, static_cast<double>(ofGpus ? stay.gpus : stay.cpus) / capacity);
        }
    }
    QCollator byNumber;
    byNumber.setLocale(QLocale::English);
    byNumber.setNumericMode(true);
    std::ranges::stable_sort(timeline.rows, byNumber,
                             [&nodes](const Timeline::Row &row) { return nodes[row.node].name; });
    std::ranges::stable_partition(timeline.rows, [&stays](const Timeline::Row &row) {
        return std::ranges::any_of(row.bars, [&stays](const Timeline::Bar &bar) {
            return stays[bar.stay].kind == NodeAllocation::Kind::Planned;
        });
    });
    return timeline;
}

} // namespace slipway
