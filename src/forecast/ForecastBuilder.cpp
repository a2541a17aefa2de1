#include "forecast/ForecastBuilder.h"

#include "core/ArrayIndices.h"
#include "core/Tr.h"
#include "forecast/Calibration.h"
#include "forecast/Placement.h"
#include "forecast/Scaling.h"
#include "forecast/Trial.h"
#include "policy/Preemption.h"
#include "schedulers/Registry.h"
#include "simulation/EngineCluster.h"
#include "simulation/EngineJob.h"

namespace slipway {
namespace {

constexpr int maxTasks = 20'000;
/// The position of a job that is not in the scene.
constexpr std::size_t leftOut = std::numeric_limits<std::size_t>::max() - 1;
constexpr std::size_t notLookedAt = leftOut + 1;

/// On a long queue nearly all of a trial's time goes to keeping room for waiting jobs. Making passes rarer instead
/// would slow the queue down, since each looks only so far into it.
int backfillPlansFor(const Snapshot &snapshot, Effort effort)
{
    constexpr qsizetype longQueue = 100;
    if (std::ranges::count(snapshot.jobs, JobState::Pending, &Job::state) < longQueue)
        return engine::noLimit;
    return effort == Effort::First ? 4 : 60;
}

/// The scheduler has accepted the listed jobs, so what would refuse them here is taken out.
ClusterLayout layoutFor(const Snapshot &snapshot)
{
    ClusterLayout layout = snapshot.layout;
    for (Partition &partition : layout.partitions)
        partition.allowedAccounts.clear();
    layout.config.enforcesPartitionLimits = false;
    layout.config.maxArraySize = maxTasks + 1;
    return layout;
}

/// A running job counts for what it holds, and each new shape costs a look at every node.
Job termsOnly(const Job &job)
{
    Job least{.partition = job.partition, .memoryMiB = 1};
    least.qos = job.qos;
    least.extras.set(&JobExtras::licences, job.extras->licences);
    return least;
}

/// As squeue's default columns do.
bool lacksSizes(const Snapshot &snapshot)
{
    const auto isBare = [](const Job &job) { return !job.cpus && !job.timeLimit; };
    return !snapshot.jobs.isEmpty() && std::ranges::all_of(snapshot.jobs, isBare);
}

bool knowsEveryonesUsage(const Snapshot &snapshot)
{
    return std::ranges::all_of(snapshot.jobs, [&policy = snapshot.layout.policy](const Job &job) {
        const Association *own = policy.findAssociation(job.account, job.user);
        return own && own->usage;
    });
}

/// No job fails in a trial, so a condition on how it ends is only one on its end.
engine::Dependency::Kind conditionInTrial(const Dependency &dependency)
{
    using enum engine::Dependency::Kind;
    return dependency.kind == Dependency::Kind::After ? After : AfterAny;
}

/// The user's own jobs, from further back than a snapshot has them.
QList<Job> jobsOfHistory(const History *history, const Snapshot &snapshot)
{
    constexpr std::size_t maxRuns = 2000;
    Instant listedSince = snapshot.time;
    for (const Job &job : snapshot.jobs)
        listedSince = std::min(listedSince, job.ended.value_or(listedSince));
    QList<Job> jobs;
    const std::span<const Run> runs = history ? history->runs() : std::span<const Run>();
    for (const Run &run : runs.last(std::min(runs.size(), maxRuns))) {
        if (!run.seconds || run.ended() >= listedSince)
            continue;
        Job &job = jobs.emplaceBack(Job{.user = history->familyOf(run).user,
                                        .account = history->names().value(run.account),
                                        .state = run.state,
                                        .cpus = run.cpus,
                                        .submitted = run.submitted,
                                        .started = run.started(),
                                        .ended = run.ended()});
        if (run.limitSeconds)
            job.timeLimit = Seconds(*run.limitSeconds);
    }
    return jobs;
}

} // namespace

Result<ForecastBuilder> ForecastBuilder::of(const ForecastInput &basis, Effort effort)
{
    const Snapshot &snapshot = *basis.snapshot;
    const Result<engine::Simulator> exact = makeSimulator(layoutFor(snapshot), engine::Policy::Slurm, snapshot.time);
    if (!exact)
        return fail(exact.error());
    engine::Cluster cluster = exact->cluster();
    cluster.slurm.backfillPlans = backfillPlansFor(snapshot, effort);
    // Usage counts from the last time that priorities were worked out, so the engine starts there.
    engine::Time start = toEpoch(snapshot.time);
    if (std::optional<engine::PriorityRules> &rules = cluster.slurm.multifactor) {
        start -= ((start - rules->phase) % rules->period + rules->period) % rules->period;
        rules->ranksByAccount = !cluster.accounting || knowsEveryonesUsage(snapshot);
    }
    ForecastBuilder stage(basis, effort, engine::Simulator(std::move(cluster), engine::Policy::Slurm, start));

    const QList<Job> older = jobsOfHistory(basis.history.get(), snapshot);
    std::vector<const Job *> jobs;
    for (const QList<Job> *list : {&older, &snapshot.jobs})
        std::ranges::transform(*list, std::back_inserter(jobs), [](const Job &job) { return &job; });
    stage.learnFrom(jobs);
    stage.setUsage(jobs);
    stage.m_state.empty.runUntil(toEpoch(snapshot.time));
    stage.addRunning();
    if (!lacksSizes(snapshot))
        stage.addWaiting();
    return stage;
}

ForecastBuilder::ForecastBuilder(ForecastInput basis, Effort effort, engine::Simulator simulator)
    : m_input(std::move(basis))
    , m_effort(effort)
    , m_state{std::move(simulator)}
    , m_positions(m_input.snapshot->jobs.size(), notLookedAt)
{}

int ForecastBuilder::trials(int copies) const
{
    // By the size of the job, not by a clock, so that the answer does not depend on the machine.
    const auto jobs = static_cast<int>(m_state.running.size() / 4 + m_state.waiting.size()) + 50;
    return m_effort == Effort::First ? std::clamp(20'000 / jobs / copies, 2, 40)
                                     : std::clamp(400'000 / jobs / copies, 10, 400);
}

engine::OwnerId ForecastBuilder::ownerOf(const QString &user, const QString &account)
{
    if (const auto known = m_owners.constFind({user, account}); known != m_owners.cend())
        return *known;
    // With equal shares and no limits, an account makes no difference that could be known.
    const bool hasAccounts =
        m_state.empty.cluster().accounting ||
        std::ranges::count(m_input.snapshot->layout.limits, UsageLimit::Holder::Account, &UsageLimit::holder) > 0;
    return m_owners[{user, account}] =
               m_state.empty.owner(user.toStdString(), hasAccounts ? account.toStdString() : std::string());
}

std::optional<engine::ShapeId> ForecastBuilder::shapeOf(const Job &job)
{
    const std::pair key(
        QList<qint64>{job.nodeCount.value_or(1), job.cpus.value_or(1), job.gpus.value_or(0), job.memoryMiB.value_or(0)},
        QStringList{job.partition, job.extras->gpuModel, job.extras->constraint, job.qos, job.extras->reservation,
                    job.extras->licences});
    if (const auto known = m_shapes.constFind(key); known != m_shapes.cend())
        return *known;
    // A listing gives a lone node for a job that may spread, and features that we may not be able to read.
    JobRequest request = inferRequest(job);
    JobRequest spread{.partition = job.partition, .tasks = job.cpus, .gpus = request.gpus};
    spread.memory = {std::max<qint64>(job.memoryMiB.value_or(1) / std::max(job.cpus.value_or(1), 1), 1), Per::Cpu};
    for (JobRequest *attempt : {&request, &spread}) {
        attempt->qos = job.qos;
        attempt->reservation = job.extras->reservation;
        attempt->licences = job.extras->licences;
        if (const auto answer = m_state.empty.shape(engineRequest(*attempt)); answer.index() == 0)
            return m_shapes[key] = std::get<engine::ShapeId>(answer);
    }
    return m_shapes[key] = std::nullopt;
}

std::optional<QueuedJob> ForecastBuilder::queuedJobOf(const Job &job, std::optional<engine::ShapeId> shape)
{
    if (!shape)
        return {};
    return QueuedJob{ownerOf(job.user, job.account), *shape, job.timeLimit.value_or(Seconds(engine::unlimited)).count(),
                     toEpoch(job.submitted.value_or(job.started.value_or(m_input.snapshot->time))),
                     job.cpus.value_or(1)};
}

bool ForecastBuilder::mayOutlastLimit(const QString &partitions, const QString &qos)
{
    if (const auto known = m_mayOutlastLimit.constFind({partitions, qos}); known != m_mayOutlastLimit.cend())
        return *known;
    const auto survivesPreemption = [&](const QString &name) {
        const Preemption preemption = preemptionOf(JobTerms{.qos = qos, .partition = name}, m_input.snapshot->layout);
        return preemption.isPossible() && preemption.mode != "cancel";
    };
    return m_mayOutlastLimit[{partitions, qos}] = std::ranges::any_of(partitions.split(','), survivesPreemption);
}

void ForecastBuilder::setUsualRuntime(QueuedJob &job, const QString &name) const
{
    const History *history = m_input.history.get();
    if (const auto scaling = fitScaling(history, latestRunOf(history, name, m_input.snapshot->user), job.cpus)) {
        job.runtime = scaling->runtimeOn(job.cpus).count();
        job.spread = scaling->spread;
    }
}

void ForecastBuilder::addRunning()
{
    const Snapshot &snapshot = *m_input.snapshot;

    std::optional<engine::ShapeId> anyShape;
    for (const Partition &partition : snapshot.layout.partitions)
        anyShape = anyShape ? anyShape : shapeOf({.partition = partition.name, .memoryMiB = 1});
    Placement placement(m_state.empty.cluster());
    m_state.running.reserve(std::ranges::count_if(snapshot.jobs, holdsNodes, &Job::state));
    const auto add = [&](const Job &job, qsizetype listed) {
        const std::optional<engine::ShapeId> own =
            snapshot.layout.limits.isEmpty() ? shapeOf(termsOnly(job)) : shapeOf(job);
        std::optional<QueuedJob> made = queuedJobOf(job, own ? own : anyShape);
        if (made)
            made->shares = placement.place(job);
        if (!made || made->shares.empty())
            return;
        made->listed = listed;
        made->started = toEpoch(snapshot.time - job.elapsed(snapshot.time).value_or(Seconds(0)));
        if (listed >= 0)
            m_positions[listed] = m_state.running.size();
        m_state.running.push_back(std::move(*made));
    };
    for (qsizetype listed = 0; listed < snapshot.jobs.size(); ++listed) {
        if (holdsNodes(snapshot.jobs[listed].state) && !snapshot.jobs[listed].isElsewhere())
            add(snapshot.jobs[listed], listed);
    }
    for (const Node &node : snapshot.layout.nodes) {
        Job hidden = placement.unexplained(node);
        const Partition *partition = snapshot.layout.findPartition(node.partitions.value(0));
        hidden.timeLimit = std::min<Seconds>(partition ? partition->maxTime.value_or(Seconds::max()) : Seconds::max(),
                                             std::chrono::days(1));
        m_hiddenCpus += std::max(*hidden.cpus, 0);
        if (hidden.cpus > 0)
            add(hidden, -1);
    }
}

void ForecastBuilder::addWaiting()
{
    const QList<Job> &jobs = m_input.snapshot->jobs;
    std::vector<qsizetype> queue;
    for (qsizetype listed = 0; listed < jobs.size(); ++listed) {
        if (jobs[listed].state == JobState::Pending && !jobs[listed].isElsewhere())
            queue.push_back(listed);
    }
    std::ranges::stable_sort(queue, {}, [&jobs](qsizetype listed) {
        return std::tuple(-jobs[listed].priority.value_or(0), jobs[listed].submitted, jobs[listed].id.size(),
                          QStringView(jobs[listed].id));
    });
    leaveOutUnexplainedWaits(queue);
    m_state.waiting.reserve(queue.size());
    for (const qsizetype listed : queue)
        addWaiting(listed, 0);
}

/// The engine would start at once a job that waits for a limit which it does not know, or whose holders are hidden.
void ForecastBuilder::leaveOutUnexplainedWaits(const std::vector<qsizetype> &queue)
{
    std::vector<std::pair<qsizetype, QueuedJob>> limited;
    for (const qsizetype listed : queue) {
        const Job &job = m_input.snapshot->jobs[listed];
        if (const std::optional<QueuedJob> made = job.waitsForALimit() ? queuedJobOf(job, shapeOf(job)) : std::nullopt)
            limited.emplace_back(listed, *made);
    }
    if (limited.empty())
        return;
    Trial now(m_state, 0);
    for (const auto &[listed, job] : limited) {
        if (!now.isUnderALimit(job))
            m_positions[listed] = leftOut;
    }
}

std::vector<qsizetype> ForecastBuilder::listedAs(QStringView number)
{
    if (m_listedByNumber.empty()) {
        const QList<Job> &jobs = m_input.snapshot->jobs;
        for (qsizetype listed = 0; listed < jobs.size(); ++listed) {
            if (isActive(jobs[listed].state))
                m_listedByNumber.emplace_back(JobId(jobs[listed].id).number(), listed);
        }
        std::ranges::sort(m_listedByNumber, std::greater());
    }
    std::vector<qsizetype> found;
    for (const auto &[same, listed] :
         std::ranges::equal_range(m_listedByNumber, number, std::greater(), &std::pair<QStringView, qsizetype>::first))
        found.push_back(listed);
    return found;
}

/// Adds the jobs that it names. Null if one of them waits and has no forecast.
Positions ForecastBuilder::positionsOf(const Dependency &dependency, int depth)
{
    const QString number = JobId(dependency.jobId).number().toString();
    if (const auto known = m_awaited.constFind(number); known != m_awaited.cend())
        return *known;
    std::vector<std::size_t> positions;
    for (const qsizetype awaited : listedAs(number)) {
        addWaiting(awaited, depth);
        if (const std::size_t position = m_positions[awaited]; position < leftOut)
            positions.push_back(position);
        else if (isWaiting(m_input.snapshot->jobs[awaited].state))
            return m_awaited[number] = nullptr;
    }
    return m_awaited[number] = std::make_shared<const std::vector<std::size_t>>(std::move(positions));
}

/// A job that it waits for is added before it.
void ForecastBuilder::addWaiting(qsizetype listed, int depth)
{
    constexpr int deepest = 1000;
    const Job &job = m_input.snapshot->jobs[listed];
    if (m_positions[listed] != notLookedAt || job.state != JobState::Pending ||
        job.waitReason == WaitReason::DependencyNeverSatisfied)
        return;
    std::optional<QueuedJob> made = queuedJobOf(job, shapeOf(job));
    m_positions[listed] = leftOut;
    if (!made || depth > deepest)
        return;
    StartConditions conditions;
    for (const Dependency &dependency : job.extras->dependencies) {
        const Positions awaited = positionsOf(dependency, depth + 1);
        if (!awaited)
            return;
        conditions.after.emplace_back(conditionInTrial(dependency), awaited);
    }
    if (job.waitReason == WaitReason::BeginTime && job.extras->expectedStart)
        conditions.begin = toEpoch(*job.extras->expectedStart);
    if (const JobId id(job.id); id.isTaskSet()) {
        for (const qsizetype task : listedAs(id.number())) {
            if (m_positions[task] < m_state.running.size())
                conditions.runningTasks.push_back(m_positions[task]);
        }
        const auto running = static_cast<int>(conditions.runningTasks.size());
        conditions.throttle =
            parseArray(id.tasks())
                .value_or(ArrayRequest())
                .maxConcurrent.value_or(job.waitReason == WaitReason::ArrayThrottle ? running : engine::noLimit);
        conditions.throttle = conditions.throttle > 0 ? conditions.throttle : engine::noLimit;
        if (conditions.throttle == engine::noLimit)
            conditions.runningTasks.clear();
        const auto room = std::max<qint64>(maxTasks - std::ssize(conditions.runningTasks), 1);
        made->tasks = static_cast<int>(std::min<qint64>(job.taskCount(), room));
    }
    if (job.user == m_input.snapshot->user)
        setUsualRuntime(*made, job.name);
    made->conditions = std::move(conditions);
    made->mayOutlastLimit = mayOutlastLimit(job.partition, job.qos);
    made->listed = listed;
    m_positions[listed] = m_state.running.size() + m_state.waiting.size();
    m_state.waiting.push_back(std::move(*made));
}

Result<QueuedJob> ForecastBuilder::jobFor(const JobRequest &request)
{
    const Snapshot &snapshot = *m_input.snapshot;
    if (lacksSizes(snapshot))
        return fail(ErrorKind::BadInput, caveats().first());
    const engine::OrRefusal<engine::ShapeId> shape = m_state.empty.shape(engineRequest(request));
    if (const auto *refusal = std::get_if<engine::Refusal>(&shape))
        return fail(ErrorKind::Refused, refusalText(*refusal));
    const engine::Partition &partition =
        m_state.empty.cluster().partitions[m_state.empty.size(std::get<engine::ShapeId>(shape)).partition];
    QueuedJob job{ownerOf(snapshot.user, request.account.isEmpty() ? snapshot.accounts.value(0) : request.account),
                  std::get<engine::ShapeId>(shape),
                  request.timeLimit ? request.timeLimit->count() : partition.defaultTime.value_or(partition.maxTime),
                  toEpoch(snapshot.time), static_cast<int>(std::min<qint64>(request.totalCpus(), engine::noLimit))};
    setUsualRuntime(job, request.name);
    const QString partitions = request.partition.isEmpty() ? QString::fromStdString(partition.name) : request.partition;
    job.mayOutlastLimit = mayOutlastLimit(partitions, termsOf(request, partitions, snapshot).qos);
    SubmissionTerms terms(request);
    const engine::Submission submission = terms.submission(snapshot.time, [](const QString &) { return std::nullopt; });
    if (submission.arrayIndices.size() > maxTasks)
        return fail(ErrorKind::BadInput, Tr::tr("A forecast takes arrays of at most %L1 tasks.").arg(maxTasks));
    job.tasks = static_cast<int>(submission.arrayIndices.size());
    StartConditions conditions{.begin = submission.begin, .throttle = submission.arrayThrottle};
    for (const Dependency &dependency : request.dependencies) {
        const Positions awaited = positionsOf(dependency, 0);
        if (!awaited)
            return fail(ErrorKind::Refused,
                        Tr::tr("It waits for job %1, whose start is unknown.").arg(dependency.jobId));
        conditions.after.emplace_back(conditionInTrial(dependency), awaited);
    }
    job.conditions = std::move(conditions);
    return job;
}

QStringList ForecastBuilder::caveats() const
{
    const Snapshot &snapshot = *m_input.snapshot;
    QStringList caveats;
    if (lacksSizes(snapshot))
        return {Tr::tr("The listing has no CPUs and no time limits. Save scontrol show job, or squeue with the columns "
                       "CPUS and TIME_LIMIT.")};
    qint64 allocated = 0;
    for (const Node &node : snapshot.layout.nodes)
        allocated += node.cpusAllocated.value_or(0);
    if (m_hiddenCpus * 10 > allocated)
        caveats.append(Tr::tr("Other users' jobs seem to be hidden, so the real wait may be much longer."));
    const SchedulerTraits &scheduler = schedulerOf(snapshot.scheduler).traits();
    if (!scheduler.isSimulated && !snapshot.simulationSpeed)
        caveats.append(Tr::tr("%1's policy is only approximated, by Slurm's backfilling.").arg(scheduler.name));
    else if (!snapshot.simulationSpeed && snapshot.layout.config.stated.isEmpty())
        caveats.append(Tr::tr("The site's policy is not known, so Slurm's defaults stand in for it."));
    else if (!snapshot.simulationSpeed && m_state.empty.cluster().slurm.multifactor && !knowsEveryonesUsage(snapshot))
        caveats.append(Tr::tr("Other users' past usage is guessed from their jobs' priorities."));
    constexpr std::size_t fewJobs = 10;
    if (m_state.runtimes->endedJobs() < fewJobs)
        caveats.append(Tr::tr("Few jobs are known to have ended, so runtimes are mostly guessed from the limits."));
    if (!snapshot.simulationSpeed &&
        (!m_input.history || m_input.history->checkedForecasts().size() < Calibration::minCases))
        caveats.append(Tr::tr("Until %1 forecasts of your jobs have been checked here, the ranges are not corrected "
                              "and are often too narrow.")
                           .arg(Calibration::minCases));
    return caveats;
}

} // namespace slipway
