#pragma once

#include "services/plan/Campaign.h"
#include "services/plan/Scenario.h"
#include "services/plan/Ways.h"

namespace slipway {

/// What the user has asked the planner. The answers are worked out anew, for whichever snapshot it is opened on.
struct Plan
{
    static constexpr int formatVersion = 1;
    static constexpr qsizetype mostSteps = 100;
    static constexpr qsizetype mostScenarios = 8;

    Question question;
    QList<CampaignStep> steps;
    std::optional<Instant> deadline;
    QList<Scenario> scenarios;
    WorkloadChoice workload;

    bool operator==(const Plan &) const = default;
};

Result<> savePlan(const Plan &plan, const QString &path);
Result<Plan> readPlan(const QString &path);

} // namespace slipway
