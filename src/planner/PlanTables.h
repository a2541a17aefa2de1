#pragma once

#include "planner/Plan.h"

/// The planner's answers as tables, which the page, the PDF and the CSV share.
namespace slipway {

struct PlanTable
{
    QString title;
    QStringList header;
    QList<QStringList> rows;
};

/// For a spreadsheet, times are seconds and numbers do not follow the locale.
enum class Audience { People, Spreadsheet };

PlanTable waysTable(const JobVariants &ways, Audience audience = Audience::People);
PlanTable campaignTable(const QList<CampaignStep> &steps, const Forecast *forecast, const Snapshot &snapshot,
                        Audience audience = Audience::People);
/// For a spreadsheet only; people get it as a sentence.
PlanTable deadlineTable(Instant deadline, double chance);
/// A column for each scenario.
PlanTable scenarioTable(const QList<Scenario> &scenarios, const Comparison &comparison,
                        Audience audience = Audience::People);

QByteArray csvOf(const QList<PlanTable> &tables);

} // namespace slipway
