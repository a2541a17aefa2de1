#include "planner/PlanTables.h"

#include "core/Csv.h"
#include "planner/ClockTicks.h"
#include "planner/PlanCells.h"

namespace slipway {

PlanTable waysTable(const JobVariants &ways, Audience audience)
{
    const PlanCells cells(audience);
    PlanTable table{Tr::tr("Options for the job"), QStringList{Tr::tr("Change")} + cells.estimateTitles() +
                                                       QStringList{Tr::tr("Core-hours"), Tr::tr("GPU-hours")}};
    for (const JobVariant &way : ways.ways) {
        const QString cost = way.isRuntimeKnown || audience == Audience::Spreadsheet ? "%1" : "≤ %1";
        table.rows.append(QStringList{way.changes.isEmpty() ? Tr::tr("Unchanged") : way.changes.join(", ")} +
                          cells.outlook(way.outlook, ways.now) +
                          QStringList{cost.arg(cells.number(way.coreHours(), 1)),
                                      way.request.gpus ? cost.arg(cells.number(way.gpuHours(), 1)) : QString()});
    }
    return table;
}

PlanTable campaignTable(const QList<CampaignStep> &steps, const Forecast *forecast, const Snapshot &snapshot,
                        Audience audience)
{
    const PlanCells cells(audience);
    PlanTable table{Tr::tr("Campaign"),
                    QStringList{Tr::tr("Step"), Tr::tr("Name"), Tr::tr("Tasks"), Tr::tr("Max concurrent"),
                                cells.timeTitle(Tr::tr("Runtime per task")), Tr::tr("After")} +
                        cells.estimateTitles()};
    for (const CampaignStep &step : steps) {
        const qsizetype index = table.rows.size();
        table.rows.append({QString::number(index + 1),
                           dialectFor(step.script, snapshot).inspect(step.script).request.name,
                           cells.number(step.tasks), cells.number(step.maxConcurrent), cells.duration(step.runtime),
                           step.after ? QString::number(*step.after + 1) : QString()});
        if (forecast && forecast->planned.size() == steps.size())
            table.rows.last() += cells.outlook(forecast->planned[index], snapshot.time);
    }
    return table;
}

PlanTable deadlineTable(Instant deadline, double chance)
{
    return {Tr::tr("The deadline"),
            {Tr::tr("Deadline"), Tr::tr("Chance, %")},
            {{displayDateTime(deadline), QString::number(qRound(100 * chance))}}};
}

QByteArray csvOf(const QList<PlanTable> &tables)
{
    QString text = QChar(QChar::ByteOrderMark);
    for (const PlanTable &table : tables) {
        for (QStringList row : QList<QStringList>{{table.title}, table.header} + table.rows + QList<QStringList>(1)) {
            std::ranges::transform(row, row.begin(), csvText);
            text += row.join(',') + "\r\n";
        }
    }
    return text.toUtf8();
}

} // namespace slipway
