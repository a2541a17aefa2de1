#include "planner/Plan.h"

#include "core/ArrayIndices.h"
#include "core/Files.h"
#include "core/JsonFields.h"
#include "core/Tr.h"

#include <QJsonDocument>

namespace slipway {

namespace engine {

static const auto &namesOf(Policy /*value*/)
{
    return policyName;
}

} // namespace engine

static void describe(CampaignStep &step, const auto &field)
{
    field("script", step.script);
    field("tasks", step.tasks);
    field("most_at_once", step.maxConcurrent);
    field("runtime_s", step.runtime);
    field("after", step.after);
}

static void describe(Scenario &scenario, const auto &field)
{
    field("name", scenario.name);
    field("partition", scenario.partition);
    field("new_nodes", scenario.newNodes);
    field("cpus_per_new_node", scenario.cpusPerNewNode);
    field("gib_per_new_node", scenario.gibPerNewNode);
    field("gpus_per_new_node", scenario.gpusPerNewNode);
    field("new_gpu_model", scenario.newGpuModel);
    field("drained_nodes", scenario.drainedNodes);
    field("max_hours", scenario.maxHours);
    field("max_jobs_per_user", scenario.maxJobsPerUser);
    field("max_cpus_per_user", scenario.maxCpusPerUser);
    field("policy", scenario.policy);
    field("fair_share", scenario.hasFairShare);
}

static void describe(Plan &plan, const auto &field)
{
    field("script", plan.question.script);
    field("runtime_s", plan.question.runtime);
    field("parallel_fraction", plan.question.parallelFraction);
    field("steps", plan.steps);
    field("deadline", plan.deadline);
    field("scenarios", plan.scenarios);
    field("workload_file", plan.workload.path);
    field("workload_days", plan.workload.days);
    field("workload_load_percent", plan.workload.loadPercent);
}

namespace {

constexpr auto versionKey = "slipway_plan";

/// The key of the first value that is out of its range.
std::optional<QString> findImpossible(const Plan &plan)
{
    QList<std::pair<bool, QString>> faults{{plan.question.parallelFraction > 1.0, "parallel_fraction"},
                                           {plan.steps.size() > Plan::maxSteps, "steps"},
                                           {plan.scenarios.size() > Plan::maxScenarios, "scenarios"},
                                           {plan.workload.days > 365, "workload_days"},
                                           {plan.workload.loadPercent > 200, "workload_load_percent"}};
    for (int index = 0; index < std::min<qsizetype>(plan.steps.size(), Plan::maxSteps); ++index) {
        const CampaignStep &step = plan.steps[index];
        const QString key = QString("steps[%1].").arg(index);
        faults += {{step.after >= index, key + "after"},
                   {step.tasks < 1 || step.tasks > largestArrayIndex, key + "tasks"},
                   {step.maxConcurrent == 0, key + "most_at_once"}};
    }
    for (int index = 0; index < std::min<qsizetype>(plan.scenarios.size(), Plan::maxScenarios); ++index) {
        const QString key = QString("scenarios[%1].").arg(index);
        faults += {{plan.scenarios[index].newNodes > 10'000, key + "new_nodes"},
                   {plan.scenarios[index].cpusPerNewNode < 1, key + "cpus_per_new_node"}};
    }
    const auto first = std::ranges::find(faults, true, &std::pair<bool, QString>::first);
    return first == faults.end() ? std::nullopt : std::optional(first->second);
}

} // namespace

Result<> savePlan(const Plan &plan, const QString &path)
{
    QJsonObject object = toJson(plan).toObject();
    object.insert(versionKey, Plan::formatVersion);
    return writeFile(path, QJsonDocument(object).toJson());
}

Result<Plan> readPlan(const QString &path)
{
    constexpr qint64 maxBytes = 64 << 20;
    return readTextFile(path, maxBytes).and_then([&path](const QString &text) -> Result<Plan> {
        QJsonParseError error{};
        const QJsonObject object = QJsonDocument::fromJson(text.toUtf8(), &error).object();
        Plan plan;
        if (error.error != QJsonParseError::NoError)
            return fail(ErrorKind::BadInput,
                        Tr::tr("%1 is not a plan, or is damaged: %2.").arg(path, describeFault(error, text.toUtf8())));
        if (object[versionKey].toInt() > Plan::formatVersion)
            return fail(ErrorKind::BadInput, Tr::tr("%1 is from a newer Slipway.").arg(path));
        if (!object.contains(versionKey))
            return fail(ErrorKind::BadInput, Tr::tr("%1 is not a plan: it lacks the key %2.").arg(path, versionKey));
        const std::optional<QString> mistyped = readFields(object, plan);
        if (const std::optional<QString> key = mistyped ? mistyped : findImpossible(plan))
            return fail(ErrorKind::BadInput, Tr::tr("In %1, the value of %2 is not allowed.").arg(path, *key));
        return plan;
    });
}

} // namespace slipway
