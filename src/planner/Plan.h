#pragma once

#include "planner/Campaign.h"
#include "planner/JobVariants.h"
#include "planner/Scenario.h"

namespace slipway {

/// What the user has asked the planner. The answers are worked out anew, for whichever snapshot it is opened on.
struct Plan
{
    static constexpr int formatVersion = 1;
    static constexpr qsizetype maxSteps = 100;
    static constexpr qsizetype maxScenarios = 8;

    VariantQuery question;
    QList<CampaignStep> steps;
    std::optional<Instant> deadline;
    QList<Scenario> scenarios;
    WorkloadChoice workload;

    bool operator==(const Plan &) const = default;
};

Result<> savePlan(const Plan &plan, const QString &path);
Result<Plan> readPlan(const QString &path);

} // namespace slipway
