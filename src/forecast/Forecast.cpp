#include "forecast/Forecast.h"

#include "async/Pool.h"

#include <QSet>

namespace slipway {
namespace {

using Spans = std::vector<Trial::Span>;

Result<QueuedJob> queuedJobOf(ForecastBuilder &stage, const PlannedJob &planned)
{
    return stage.jobFor(planned.request).map([&](QueuedJob job) {
        if (planned.runtime)
            job.runtime = planned.runtime->count();
        for (const qsizetype earlier : planned.after)
            job.after.emplace_back(engine::Dependency::Kind::AfterAny,
                                   stage.scene().running.size() + stage.scene().waiting.size() + earlier);
        return job;
    });
}

QList<NodeAllocation> allocationsIn(const Trial &trial, const QueueState &scene)
{
    QList<NodeAllocation> stays;
    const std::size_t listed = scene.running.size() + scene.waiting.size();
    for (std::size_t position = 0; position < trial.jobCount(); ++position) {
        NodeAllocation stay{NodeAllocation::Kind::Planned,
                            static_cast<qsizetype>(position) - static_cast<qsizetype>(listed)};
        if (position < scene.running.size())
            stay = {NodeAllocation::Kind::Running, scene.running[position].listed};
        else if (position < listed)
            stay = {NodeAllocation::Kind::Forecast, scene.waiting[position - scene.running.size()].listed};
        for (const engine::JobStatus &run : trial.runsOf(position)) {
            for (const auto &[node, held] : run.shares)
                stays.append({stay.kind, stay.job, node, fromEpoch(*run.started), fromEpoch(*run.ended), held.cpus,
                              held.gpuCount()});
        }
    }
    return stays;
}

void addReservations(const ClusterLayout &layout, QList<NodeAllocation> &stays)
{
    for (qsizetype index = 0; index < layout.reservations.size(); ++index) {
        const Reservation &reservation = layout.reservations[index];
        const QSet<QString> names(reservation.nodes.begin(), reservation.nodes.end());
        for (qsizetype node = 0; node < layout.nodes.size(); ++node) {
            if (names.contains(layout.nodes[node].name))
                stays.append({NodeAllocation::Kind::Reserved, index, node, reservation.start, reservation.end,
                              layout.nodes[node].cpus, layout.nodes[node].gpuCount()});
        }
    }
}

/// The planned jobs weigh as much as all the others together.
int mostTypicalTrial(const std::vector<Spans> &spans, const QList<JobEstimate> &outlooks, std::size_t waiting)
{
    std::vector<double> distances(spans.empty() ? 1 : spans.front().size());
    for (std::size_t job = 0; job < spans.size(); ++job) {
        const auto &[start, finish] = outlooks[static_cast<qsizetype>(job)];
        for (std::size_t trial = 0; start && finish && trial < distances.size(); ++trial) {
            const Trial::Span span = spans[job][trial];
            distances[trial] += (job < waiting ? 1 : static_cast<double>(waiting + 1)) *
                                (std::abs(static_cast<double>(span.start - toEpoch(start->likely))) +
                                 std::abs(static_cast<double>(span.end - toEpoch(finish->likely))));
        }
    }
    return static_cast<int>(std::ranges::min_element(distances) - distances.begin());
}

tl::unexpected<Error> cancelled()
{
    return fail(ErrorKind::Cancelled, {});
}

} // namespace

Result<ForecastPtr> forecast(const ForecastInput &basis, const QList<PlannedJob> &planned, Effort effort,
                             const std::stop_token &stop)
{
    Result<ForecastBuilder> stage = ForecastBuilder::of(basis, effort);
    if (!stage)
        return fail(stage.error());
    std::vector<QueuedJob> own;
    for (const PlannedJob &job : planned) {
        const Result<QueuedJob> made = queuedJobOf(*stage, job);
        if (!made)
            return fail(made.error());
        own.push_back(*made);
    }
    const QueueState &scene = stage->scene();
    const auto runTrial = [&](int seed) {
        Trial trial(scene, seed);
        for (const QueuedJob &job : own)
            trial.submit(job);
        trial.run(scene.running.size(), stop);
        return trial;
    };

    Forecast result{basis.snapshot, effort, stage->trials(), {}, {}, {}, {}, stage->caveats()};
    std::vector<Spans> spans(scene.waiting.size() + own.size(), Spans(result.trials));
    inParallel(result.trials, stop, [&](int seed) {
        const Trial trial = runTrial(seed);
        for (std::size_t job = 0; job < spans.size(); ++job)
            spans[job][seed] = trial.spanOf(scene.running.size() + job);
        if (seed == 0)
            result.stays = allocationsIn(trial, scene);
    });
    if (stop.stop_requested())
        return cancelled();

    QList<JobEstimate> outlooks;
    for (const Spans &ofJob : spans)
        outlooks.append(jobEstimateOf(ofJob, scene.empty.now()));
    for (std::size_t job = 0; job < scene.waiting.size(); ++job)
        result.waiting.insert(basis.snapshot->jobs[scene.waiting[job].listed].id,
                              outlooks[static_cast<qsizetype>(job)]);
    result.planned = outlooks.last(planned.size());
    for (int trial = 0; trial < result.trials && !own.empty(); ++trial) {
        engine::Time end = 0;
        for (const Spans &ofJob : std::span(spans).last(own.size()))
            end = std::max(end, ofJob[trial].end);
        if (end != engine::never)
            result.plannedEnds.append(fromEpoch(end));
    }
    if (const int typical = mostTypicalTrial(spans, outlooks, scene.waiting.size()); typical != 0 && result.trials > 2)
        result.stays = allocationsIn(runTrial(typical), scene);
    addReservations(basis.snapshot->layout, result.stays);
    if (stop.stop_requested())
        return cancelled();
    return std::make_shared<const Forecast>(std::move(result));
}

Result<QList<JobEstimate>> forecastEachAlone(const ForecastInput &basis, const QList<PlannedJob> &jobs, Effort effort,
                                             const std::stop_token &stop)
{
    Result<ForecastBuilder> stage = ForecastBuilder::of(basis, effort);
    if (!stage)
        return fail(stage.error());
    std::vector<Result<QueuedJob>> own;
    for (const PlannedJob &job : jobs)
        own.push_back(queuedJobOf(*stage, job));
    const auto count = static_cast<int>(own.size());
    const int trials = stage->trials(std::max(count, 1));
    std::vector<Spans> spans(count, Spans(trials));
    inParallel(trials, stop, [&](int seed) {
        const Trial before(stage->scene(), seed);
        for (int job = 0; job < count; ++job) {
            if (!own[job])
                continue;
            Trial trial = before;
            trial.submit(*own[job]);
            trial.run(before.jobCount(), stop);
            spans[job][seed] = trial.spanOf(before.jobCount());
        }
    });
    if (stop.stop_requested())
        return cancelled();
    QList<JobEstimate> outlooks;
    for (const Spans &ofJob : spans)
        outlooks.append(jobEstimateOf(ofJob, stage->scene().empty.now()));
    return outlooks;
}

QList<const Job *> Forecast::blockersOf(NodeAllocation::Kind kind, qsizetype job) const
{
    constexpr qsizetype maxListed = 4;
    QSet<qsizetype> nodes;
    Instant start = Instant::max();
    for (const NodeAllocation &stay : stays) {
        if (stay.kind == kind && stay.job == job && stay.start <= start) {
            start = stay.start;
            nodes.insert(stay.node);
        }
    }
    QMultiMap<Instant, const Job *> leaving;
    for (const NodeAllocation &stay : stays) {
        if (stay.kind <= NodeAllocation::Kind::Forecast && stay.job >= 0 && stay.end <= start &&
            nodes.contains(stay.node))
            leaving.insert(stay.end, &snapshot->jobs[stay.job]);
    }
    QList<const Job *> found;
    for (auto next = leaving.cend(); next != leaving.cbegin() && found.size() < maxListed;) {
        if (!found.contains(*--next))
            found.append(*next);
    }
    return found;
}

double Forecast::chanceOfEndingBy(Instant deadline) const
{
    return static_cast<double>(
               std::ranges::count_if(plannedEnds, [deadline](Instant end) { return end <= deadline; })) /
           trials;
}

} // namespace slipway
