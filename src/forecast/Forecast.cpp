#include "forecast/Forecast.h"

#include "async/Pool.h"
#include "core/Tr.h"
#include "forecast/Corrector.h"
#include "platform/System.h"

#include <QSet>

namespace slipway {
namespace {

using Spans = std::vector<Trial::Span>;

Result<QueuedJob> queuedJobOf(ForecastBuilder &stage, const PlannedJob &planned)
{
    return stage.jobFor(planned.request).and_then([&](QueuedJob job) -> Result<QueuedJob> {
        if (planned.waitsForALimit && !Trial(stage.scene(), 0).isUnderALimit(job))
            return fail(ErrorKind::Refused,
                        Tr::tr("It must wait for a limit that Slipway cannot simulate, or whose holders are hidden."));
        if (planned.runtime)
            std::tie(job.runtime, job.spread) = std::tuple(planned.runtime->count(), planned.spread);
        else if (!job.runtime && job.limit < engine::unlimited)
            std::tie(job.runtime, job.spread) = std::tuple(job.limit, 0);
        StartConditions conditions = *job.conditions;
        for (const qsizetype earlier : planned.after)
            conditions.after.emplace_back(
                engine::Dependency::Kind::AfterAny,
                std::make_shared<const std::vector<std::size_t>>(1, stage.scene().running.size() +
                                                                        stage.scene().waiting.size() + earlier));
        job.conditions = std::move(conditions);
        return job;
    });
}

/// All that the trials need, and a forecast that lacks only what they find.
struct Preparation
{
    QueueState scene;
    std::vector<QueuedJob> planned;
    Forecast result;
};

Result<Preparation> prepare(const ForecastInput &basis, const QList<PlannedJob> &planned, Effort effort)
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
    Snapshot kept = *basis.snapshot;
    kept.jobs = kept.ownJobs();
    Forecast result{
        .snapshot = share(std::move(kept)), .effort = effort, .trials = stage->trials(), .caveats = stage->caveats()};
    result.jobs.reserve(basis.snapshot->jobs.size());
    for (const Job &job : basis.snapshot->jobs)
        result.jobs.append({job.id, job.name, job.user});
    return Preparation{std::move(*stage).takeScene(), std::move(own), std::move(result)};
}

JobEstimate plannedEstimateOf(const QueuedJob &job, const Spans &spans, engine::Time now)
{
    using enum JobEstimate::Runtime;
    JobEstimate estimate = jobEstimateOf(spans, now);
    if (!job.runtime || job.spread == 0)
        estimate.runtime = !job.runtime || job.mayOutlastLimit ? Unknown : AtMostItsLimit;
    return estimate;
}

/// Enough numbers of tasks for a smooth line, and the last of them all.
std::vector<int> milestonesOf(const std::vector<QueuedJob> &jobs)
{
    constexpr int most = 50;
    qint64 tasks = 0;
    for (const QueuedJob &job : jobs)
        tasks += std::max(job.tasks, 1);
    std::vector<int> counts;
    for (qint64 step = 1, steps = std::min<qint64>(tasks, most); step <= steps; ++step)
        counts.push_back(static_cast<int>(tasks * step / steps));
    return counts;
}

/// In order, of the jobs from that position on.
std::vector<engine::Time> endsIn(const Trial &trial, std::size_t first)
{
    std::vector<engine::Time> ends;
    for (std::size_t position = first; position < trial.jobCount(); ++position) {
        for (const engine::JobStatus &run : trial.runsOf(position)) {
            if (run.state != engine::JobState::Preempted)
                ends.push_back(*run.ended);
        }
    }
    std::ranges::sort(ends);
    return ends;
}

void addWaiting(Forecast &result, const QueueState &scene, const Corrector &corrector,
                const QList<JobEstimate> &estimates, bool hasHistory)
{
    result.waiting.reserve(std::ssize(scene.waiting));
    for (qsizetype position = 0; const QueuedJob &job : scene.waiting) {
        const JobLabel &listed = result.jobs.at(job.listed);
        const bool isOwn = listed.user == result.snapshot->user;
        JobEstimate &estimate = result.waiting[listed.id] = estimates[position++];
        if (isOwn)
            result.evidence.insert(listed.id, corrector.correctStart(job, estimate));
        // The user's own are judged by their names, as they were before they were submitted.
        if (!job.runtime && ((isOwn && hasHistory) || !scene.runtimes->knows(job.kind())))
            Corrector::boundFinish(job, estimate);
    }
}

/// Moves each of the sorted ends as far as a correction has moved the percentiles around it.
void shiftEnds(QList<Instant> &ends, const Estimate &before, const Estimate &after)
{
    const Seconds middle = after.likely - before.likely;
    double rank = 0.5;
    for (Instant &end : ends) {
        const double side = std::clamp((rank++ / static_cast<double>(ends.size()) - 0.5) / 0.4, -1.0, 1.0);
        const Seconds outer = side < 0 ? after.low - before.low : after.high - before.high;
        end += middle + std::chrono::round<Seconds>(std::abs(side) * (outer - middle));
    }
    std::ranges::sort(ends);
}

/// A series of jobs is left as it was simulated.
void addPlanned(Forecast &result, const std::vector<QueuedJob> &jobs, std::span<const Spans> spans,
                const Corrector &corrector)
{
    for (std::size_t job = 0; job < jobs.size(); ++job)
        result.planned.append(plannedEstimateOf(jobs[job], spans[job], toEpoch(result.snapshot->time)));
    for (int trial = 0; trial < result.trials && !jobs.empty(); ++trial) {
        engine::Time end = 0;
        for (const Spans &ofJob : spans)
            end = std::max(end, ofJob[trial].end);
        if (end != engine::never)
            result.plannedEnds.append(fromEpoch(end));
    }
    std::ranges::sort(result.plannedEnds);
    if (jobs.size() != 1)
        return;
    JobEstimate &estimate = result.planned.first();
    const std::optional<Estimate> simulated = estimate.finish;
    corrector.correctStart(jobs.front(), estimate);
    if (simulated && estimate.finish != simulated) {
        shiftEnds(result.plannedEnds, *simulated, *estimate.finish);
        result.progress = {{1, *estimate.finish}};
    }
}

QList<NodeAllocation> allocationsIn(const Trial &trial, const QueueState &scene)
{
    QList<NodeAllocation> stays;
    stays.reserve(static_cast<qsizetype>(trial.jobCount()));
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
        const auto &[start, finish, runtime] = outlooks[static_cast<qsizetype>(job)];
        for (std::size_t trial = 0; start && finish && trial < distances.size(); ++trial) {
            const Trial::Span span = spans[job][trial];
            distances[trial] += (job < waiting ? 1 : static_cast<double>(waiting + 1)) *
                                (std::abs(static_cast<double>(span.start - toEpoch(start->likely))) +
                                 std::abs(static_cast<double>(span.end - toEpoch(finish->likely))));
        }
    }
    return static_cast<int>(std::ranges::min_element(distances) - distances.begin());
}

} // namespace

Result<ForecastPtr> forecast(ForecastInput basis, const QList<PlannedJob> &planned, Effort effort,
                             const std::stop_token &stop)
{
    Result<Preparation> prepared = prepare(basis, planned, effort);
    if (!prepared)
        return fail(prepared.error());
    // The trials run on other threads, which cannot use what this one has freed.
    if (std::exchange(basis.snapshot, nullptr)->isLarge())
        releaseFreedMemory();
    const QueueState &scene = prepared->scene;
    const std::vector<QueuedJob> &own = prepared->planned;
    Forecast &result = prepared->result;
    const auto runTrial = [&](int seed) {
        Trial trial(scene, seed);
        for (const QueuedJob &job : own)
            trial.submit(job);
        trial.run(scene.running.size(), stop);
        return trial;
    };

    const std::vector<int> milestones = milestonesOf(own);
    std::vector<Spans> progress(milestones.size(), Spans(result.trials));
    std::vector<Spans> spans(scene.waiting.size() + own.size(), Spans(result.trials));
    const auto tryOnce = [&](int seed) {
        const Trial trial = runTrial(seed);
        for (std::size_t job = 0; job < spans.size(); ++job)
            spans[job][seed] = trial.spanOf(scene.running.size() + job);
        const std::vector<engine::Time> ends = endsIn(trial, trial.jobCount() - own.size());
        for (std::size_t step = 0; step < milestones.size() && milestones[step] <= std::ssize(ends); ++step)
            progress[step][seed].end = ends[milestones[step] - 1];
        if (seed == 0)
            result.stays = allocationsIn(trial, scene);
    };
    inParallel(result.trials, stop, tryOnce, scene.maxTrialsAtOnce());
    if (stop.stop_requested())
        return fail(ErrorKind::Cancelled, {});

    QList<JobEstimate> outlooks;
    outlooks.reserve(std::ssize(spans));
    for (const Spans &ofJob : spans)
        outlooks.append(jobEstimateOf(ofJob, scene.empty.now()));
    const Corrector corrector(scene, basis.history.get());
    addWaiting(result, scene, corrector, outlooks, basis.history != nullptr);
    for (std::size_t step = 0; step < milestones.size(); ++step) {
        if (const std::optional<Estimate> end = jobEstimateOf(progress[step], scene.empty.now()).finish)
            result.progress.append({milestones[step], *end});
    }
    addPlanned(result, own, std::span(spans).last(own.size()), corrector);
    if (const int typical = mostTypicalTrial(spans, outlooks, scene.waiting.size()); typical != 0 && result.trials > 2)
        result.stays = allocationsIn(runTrial(typical), scene);
    addReservations(result.snapshot->layout, result.stays);
    if (stop.stop_requested())
        return fail(ErrorKind::Cancelled, {});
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
    const auto tryEach = [&](int seed) {
        const Trial before(stage->scene(), seed);
        for (int job = 0; job < count; ++job) {
            if (!own[job])
                continue;
            Trial trial = before;
            trial.submit(*own[job]);
            trial.run(before.jobCount(), stop);
            spans[job][seed] = trial.spanOf(before.jobCount());
        }
    };
    inParallel(trials, stop, tryEach, stage->scene().maxTrialsAtOnce());
    if (stop.stop_requested())
        return fail(ErrorKind::Cancelled, {});
    QList<JobEstimate> outlooks;
    const Corrector corrector(stage->scene(), basis.history.get());
    for (int job = 0; job < count; ++job) {
        JobEstimate &estimate = outlooks.emplaceBack();
        if (own[job]) {
            estimate = plannedEstimateOf(*own[job], spans[job], stage->scene().empty.now());
            corrector.correctStart(*own[job], estimate);
        }
    }
    return outlooks;
}

QList<JobLabel> Forecast::blockersOf(NodeAllocation::Kind kind, qsizetype job) const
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
    QMultiMap<Instant, qsizetype> leaving;
    for (const NodeAllocation &stay : stays) {
        if (stay.kind <= NodeAllocation::Kind::Forecast && stay.job >= 0 && stay.end <= start &&
            nodes.contains(stay.node))
            leaving.insert(stay.end, stay.job);
    }
    QList<JobLabel> found;
    for (auto next = leaving.cend(); next != leaving.cbegin() && found.size() < maxListed;) {
        if (const JobLabel &label = jobs[*--next]; std::ranges::count(found, label.id, &JobLabel::id) == 0)
            found.append(label);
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
