#include "planner/JobVariants.h"

#include "core/ArrayIndices.h"
#include "core/Language.h"
#include "core/Units.h"
#include "history/Recommendation.h"
#include "policy/Preemption.h"
#include "schedulers/Registry.h"
#include "script/ScriptFile.h"

namespace slipway {
namespace {

using namespace std::chrono_literals;

Seconds limitOf(const JobRequest &request, const ClusterLayout &layout)
{
    const Partition *partition = layout.findPartition(request.partition.section(',', 0, 0));
    return request.timeLimit.value_or(partition ? partition->defaultTime.value_or(partition->maxTime.value_or(24h))
                                                : 24h);
}

double hoursOfAllTasks(const JobVariant &way)
{
    const qint64 tasks = way.request.array ? taskCount(*way.request.array) : 1;
    return static_cast<double>(tasks * way.runtime.count()) / 3600;
}

class VariantFinder
{
public:
    VariantFinder(const ForecastInput &basis, const Site &site, const VariantQuery &question)
        : m_input(basis)
        , m_script(plainScript(question.script))
        , m_checker(dialectFor(m_script, *basis.snapshot), site)
        , m_asked(m_checker.dialect().inspect(m_script).request)
    {
        m_checker.setSnapshot(basis.snapshot);
        m_latest = latestRunOf(basis.history.get(), m_asked.name, basis.snapshot->user);
        chooseScaling(question);
    }

    Result<JobVariants> candidates()
    {
        if (const Result<JobRequest> read = m_checker.dialect().read(m_script); !read)
            return fail(read.error());
        // Those nearest to the script come first, in case there are too many.
        for (const double factor : {1.0, 2.0, 0.5, 4.0, 0.25, 8.0}) {
            if (factor != 1 && !m_found.scaling.parallelFraction)
                break;
            for (const bool isTrimmed : {false, true}) {
                if (const std::optional<JobVariant> way = sized(factor, isTrimmed))
                    addPlacesFor(*way);
            }
        }
        if (m_found.ways.isEmpty()) {
            const QList<Finding> findings = m_checker.check(m_script).findings;
            const auto error = std::ranges::find(findings, Severity::Error, &Finding::severity);
            return fail(ErrorKind::Refused, Tr::tr("This cluster cannot run the job in any of the options tried."),
                        error == findings.end() ? QString() : error->message);
        }
        return m_found;
    }

private:
    void chooseScaling(const VariantQuery &question)
    {
        const qint64 cpus = m_asked.totalCpus();
        const std::optional<Scaling> fitted = fitScaling(m_input.history.get(), m_latest, cpus);
        Scaling &scaling = m_found.scaling = fitted.value_or(Scaling{limitOf(m_asked, m_input.snapshot->layout), cpus});
        m_knowsRuntime = fitted || question.runtime;
        m_found.now = m_input.snapshot->time;
        if (question.parallelFraction)
            scaling.parallelFraction = question.parallelFraction;
        scaling.runtime = question.runtime.value_or(scaling.runtimeOn(cpus));
        scaling.cpus = cpus;
        if (question.runtime)
            scaling.spread = QueuedJob::spreadOfAStatedRuntime;
        if (!question.runtime)
            m_found.note = fitted
                               ? Tr::tr("It takes %1, by your %Ln finished run(s).", nullptr, pluralCount(fitted->runs))
                                     .arg(displayDuration(scaling.runtime))
                               : Tr::tr("Without a runtime or earlier runs, it is taken to run until its time limit.");
        if (!scaling.parallelFraction)
            m_found.note += ' ' + Tr::tr("Give the parallel fraction to try other numbers of cores.");
        else if (!question.parallelFraction)
            m_found.note += ' ' + Tr::tr("Your earlier runs suggest that %L1% of it runs in parallel.")
                                      .arg(qRound(100 * *scaling.parallelFraction));
        m_found.note = m_found.note.trimmed();
    }

    /// Empty where that gives nothing new.
    [[nodiscard]] std::optional<JobVariant> sized(double factor, bool isTrimmed) const
    {
        JobVariant way{.request = m_asked, .isTrimmed = isTrimmed, .isRuntimeKnown = m_knowsRuntime};
        JobRequest &request = way.request;
        if (isTrimmed && !trim(way))
            return {};
        if (factor != 1) {
            std::optional<int> &count = request.totalTasks() == 1 ? request.cpusPerTask
                                        : request.tasksPerNode    ? request.tasksPerNode
                                                                  : request.tasks;
            const double scaled = count.value_or(static_cast<int>(request.totalTasks())) * factor;
            const std::optional<qint64> memory = request.totalMemoryMiB();
            if (scaled < 1 || scaled > 1e6)
                return {};
            count = static_cast<int>(scaled);
            if (request.tasksPerNode && request.tasks)
                request.tasks = m_asked.minNodes() * *request.tasksPerNode;
            if (request.memory && request.memory->per == Per::Cpu)
                request.memory->mib = (*memory + request.totalCpus() - 1) / request.totalCpus();
            const double slower =
                m_found.scaling.speedUp(m_asked.totalCpus()) / m_found.scaling.speedUp(request.totalCpus());
            request.timeLimit =
                std::chrono::ceil<std::chrono::minutes>(limitOf(request, m_input.snapshot->layout) * slower);
            way.changes.prepend(Tr::tr("%Ln core(s)", nullptr, pluralCount(request.totalCpus())));
        }
        way.runtime = m_found.scaling.runtimeOn(request.totalCpus());
        if (const auto memory = request.totalMemoryMiB(); memory && memory != m_asked.totalMemoryMiB())
            way.changes.append(Tr::tr("memory: %1").arg(displayMemory(*memory)));
        if (request.timeLimit != m_asked.timeLimit)
            way.changes.append(Tr::tr("time limit: %1").arg(displayDuration(*request.timeLimit)));
        return way;
    }

    bool trim(JobVariant &way) const
    {
        if (!m_latest)
            return false;
        JobRequest &request = way.request;
        const Seconds limit = limitOf(request, m_input.snapshot->layout);
        const std::optional<qint64> asked = request.totalMemoryMiB();
        const auto [memory, time, cpus] =
            recommend(comparableRuns(*m_input.history, m_latest, request.totalCpus(), request.totalGpus()),
                      {asked, limit.count()});
        if (memory && memory->amount < asked)
            request.memory->mib = (request.memory->mib * memory->amount + *asked - 1) / *asked;
        if (time && Seconds(time->amount) < limit)
            request.timeLimit = Seconds(time->amount);
        return request != m_asked;
    }

    /// Those that the job might be given.
    [[nodiscard]] QSet<QString> gpuModelsFor(const JobRequest &request) const
    {
        const ClusterLayout &layout = m_input.snapshot->layout;
        const Partition *partition = layout.findPartition(request.partition);
        if (!request.gpus || !request.gpus->model.isEmpty() || !partition)
            return {request.gpus.value_or(GpuRequest()).model};
        const QStringList models = layout.gpuModelsIn(*partition);
        return {models.begin(), models.end()};
    }

    /// A job without GPUs would leave those of its node without cores.
    [[nodiscard]] bool isForGpus(const Partition &partition) const
    {
        const auto withGpus = std::ranges::count_if(m_input.snapshot->layout.nodes, [&partition](const Node &node) {
            return !node.gpus.isEmpty() && node.partitions.contains(partition.name);
        });
        return 2 * withGpus > partition.nodes.size();
    }

    [[nodiscard]] QStringList modelsIn(const Partition &partition) const
    {
        QStringList models{m_asked.gpus ? m_asked.gpus->model : QString()};
        for (const QString &model : m_asked.gpus ? m_input.snapshot->layout.gpuModelsIn(partition) : QStringList()) {
            // A slice has a fraction of a GPU's memory, so it is no stand-in for one.
            if (!models.contains(model) && !isMigSlice(model))
                models.append(model);
        }
        return models.size() == 2 && models.first().isEmpty() ? QStringList{QString()} : models;
    }

    [[nodiscard]] QString describeMove(const JobRequest &request) const
    {
        const Snapshot &snapshot = *m_input.snapshot;
        return preemptionOf(termsOf(request, request.partition, snapshot), snapshot.layout).isPossible()
                   ? Tr::tr("partition: %1 (may be preempted)").arg(request.partition)
                   : Tr::tr("partition: %1").arg(request.partition);
    }

    void addPlacesFor(const JobVariant &sized)
    {
        const Partition *usual = m_input.snapshot->layout.findPartition(m_asked.partition);
        JobRequest anyModel = sized.request;
        if (anyModel.gpus)
            anyModel.gpus->model.clear();
        QStringList partitions = m_checker.partitionsFor(anyModel);
        if (usual && partitions.removeOne(usual->name))
            partitions.prepend(usual->name);
        for (const QString &name : std::as_const(partitions)) {
            const Partition &partition = *m_input.snapshot->layout.findPartition(name);
            const bool isAnother = &partition != usual;
            if (isAnother && !m_asked.gpus && isForGpus(partition))
                continue;
            for (const QString &model : modelsIn(partition)) {
                JobVariant way = sized;
                if (way.request.gpus && std::exchange(way.request.gpus->model, model) != model)
                    way.changes.prepend(Tr::tr("GPU: %1").arg(model));
                if (isAnother) {
                    way.request.partition = name;
                    way.changes.prepend(describeMove(way.request));
                }
                // Without --time the job would get another partition's default.
                if (!way.request.timeLimit &&
                    limitOf(way.request, m_input.snapshot->layout) != limitOf(m_asked, m_input.snapshot->layout)) {
                    way.request.timeLimit = limitOf(m_asked, m_input.snapshot->layout);
                    way.changes.append(Tr::tr("time limit: %1").arg(displayDuration(*way.request.timeLimit)));
                }
                way.hasOtherGpus = m_asked.gpus && gpuModelsFor(way.request) != gpuModelsFor(m_asked);
                add(way);
            }
        }
    }

    void add(JobVariant way)
    {
        if (m_found.ways.size() == maxVariants || way.runtime > limitOf(way.request, m_input.snapshot->layout))
            return;
        way.script = m_checker.dialect().edit(m_script, way.request).value_or(QString());
        const CheckReport report = m_checker.check(way.script);
        way.waitsForALimit = report.nodes && report.nodes->waitsForALimit;
        way.isRuntimeKnown &= !way.hasOtherGpus;
        if (!way.isRuntimeKnown)
            way.runtime = limitOf(way.request, m_input.snapshot->layout);
        // Other faults of the script are for the wizard to show.
        const auto isOfTheRequest = [](const Finding &finding) {
            return finding.severity == Severity::Error && finding.field != RequestField::None &&
                   finding.field < RequestField::Output;
        };
        if (!way.script.isEmpty() && std::ranges::none_of(report.findings, isOfTheRequest))
            m_found.ways.append(way);
    }

    const ForecastInput &m_input;
    QString m_script;
    Checker m_checker;
    JobRequest m_asked;
    const Run *m_latest = nullptr;
    bool m_knowsRuntime = false;
    JobVariants m_found;
};

} // namespace

double JobVariant::coreHours() const
{
    return static_cast<double>(request.totalCpus()) * hoursOfAllTasks(*this);
}

double JobVariant::gpuHours() const
{
    return static_cast<double>(request.totalGpus()) * hoursOfAllTasks(*this);
}

const ScriptDialect &dialectFor(const QString &script, const Snapshot &snapshot)
{
    const ScriptDialect *written = dialectOfScript(script, snapshot.scheduler);
    return written ? *written : dialectOf(snapshot.scheduler);
}

PlannedJob plannedJobOf(const ForecastInput &basis, const VariantQuery &question)
{
    const QString script = plainScript(question.script);
    return {dialectFor(script, *basis.snapshot).inspect(script).request, question.runtime};
}

VariantQuery exampleQuery(const Snapshot &snapshot)
{
    const JobRequest example{.name = "example",
                             .cpusPerTask = 8,
                             .memory = MemoryRequest{16 << 10},
                             .timeLimit = 4h,
                             .commands = "./my_program"};
    return {dialectFor({}, snapshot).write(example).value_or(QString())};
}

Result<JobVariants> findVariants(const ForecastInput &basis, const Site &site, const VariantQuery &question,
                                 Effort effort, const std::stop_token &stop)
{
    const ScriptReading reading = dialectFor(question.script, *basis.snapshot).inspect(plainScript(question.script));
    if (reading.mayGoElsewhere(basis.snapshot->layout.config.clusterName))
        return fail(ErrorKind::Refused,
                    Tr::tr("There is no forecast, because Slipway does not see the queue of the cluster %1.")
                        .arg(reading.clusters.join(", ")));
    return VariantFinder(basis, site, question).candidates().and_then([&](JobVariants found) {
        QList<PlannedJob> jobs;
        for (const JobVariant &way : std::as_const(found.ways))
            jobs.append(
                {way.request, way.runtime, {}, way.isRuntimeKnown ? found.scaling.spread : 0, way.waitsForALimit});
        return forecastEachAlone(basis, jobs, effort, stop).map([&found](const QList<JobEstimate> &outlooks) {
            for (qsizetype index = 0; index < outlooks.size(); ++index)
                found.ways[index].outlook = outlooks[index];
            found.ways.removeIf([](const JobVariant &way) { return !way.outlook.finish; });
            const bool gpusDiffer = std::ranges::any_of(found.ways, &JobVariant::hasOtherGpus);
            if (gpusDiffer)
                found.note +=
                    ' ' +
                    Tr::tr("Its speed on other GPUs is unknown, so the options are in the order of their starts.");
            std::ranges::stable_sort(found.ways, {}, [gpusDiffer](const JobVariant &way) {
                return std::tuple(gpusDiffer ? way.outlook.start->likely : Instant(), way.outlook.finish->likely,
                                  way.coreHours());
            });
            return found;
        });
    });
}

} // namespace slipway
