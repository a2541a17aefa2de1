#include "ui/planner/Report.h"

#include "core/Files.h"
#include "forecast/ForecastText.h"
#include "planner/ClockTicks.h"
#include "planner/PlanTables.h"
#include "ui/charts/PdfDocument.h"
#include "ui/planner/TimelineCanvas.h"

namespace slipway::ui {
namespace {

QList<PlanTable> tablesOf(const PlannerModel &planner, Audience audience)
{
    QList<PlanTable> tables;
    if (planner.ways() && *planner.ways() && !planner.showsExample())
        tables.append(waysTable(**planner.ways(), audience));
    if (!planner.plan().steps.isEmpty())
        tables.append(
            campaignTable(planner.plan().steps, planner.readyForecast().get(), *planner.basis().snapshot, audience));
    if (const auto chance = planner.chanceOfMeetingDeadline(); chance && audience == Audience::Spreadsheet)
        tables.append(deadlineTable(*planner.plan().deadline, *chance));
    if (planner.replays() && *planner.replays())
        tables.append(scenarioTable(planner.plan().scenarios, **planner.replays(), audience));
    return tables;
}

QImage pictureOf(const ForecastPtr &forecast)
{
    TimelineCanvas canvas;
    canvas.resize(1300, 520);
    canvas.setTimeline(std::make_shared<const Timeline>(timelineOf(forecast, Timeline::Measure::Cpus)));
    const QPixmap whole = canvas.grab(); // Also lays it out.
    const QRect view = canvas.viewport()->geometry();
    return whole.copy({view.topLeft() * whole.devicePixelRatio(), view.size() * whole.devicePixelRatio()}).toImage();
}

} // namespace

Result<> exportCsv(const PlannerModel &planner, const QString &path)
{
    return writeFile(path, csvOf(tablesOf(planner, Audience::Spreadsheet)));
}

Result<> exportPdf(const PlannerModel &planner, const QString &title, const QString &basis, const QString &path)
{
    PdfDocument document(title);
    const Plan &plan = planner.plan();
    const ForecastPtr forecast = planner.readyForecast();
    document.addParagraph(Tr::tr("It rests on the queue of %1. Times such as \"5 min (3 min to 9 min)\" count "
                                 "from then, and give the likely value and the range that holds 80% of outcomes.")
                              .arg(displayDateTime(planner.basis().snapshot->time)));
    if (forecast && !plan.steps.isEmpty()) {
        QStringList answer{describeEnd(*forecast), planner.deadlineAdvice()};
        if (const std::optional<double> chance = planner.chanceOfMeetingDeadline())
            answer = QStringList{Tr::tr("The deadline is %1.").arg(displayDateTime(*plan.deadline)),
                                 describeChance(*chance)} +
                     answer;
        document.addEmphasis(answer.join(' '));
        document.addChart(planner.progress());
    }
    for (const PlanTable &table : tablesOf(planner, Audience::People))
        document.addTable(table.title, QList<QStringList>{table.header} + table.rows);
    if (forecast) {
        document.addHeading(Tr::tr("One likely future of the nodes"));
        document.addParagraph(Tr::tr("Solid bars are running jobs, pale ones are waiting jobs, and the brightest are "
                                     "those of this plan."));
        document.addPicture(pictureOf(forecast));
    }
    document.addHeading(Tr::tr("What this rests on"));
    document.addParagraph(basis);
    for (qsizetype step = 0; step < plan.steps.size(); ++step) {
        document.addHeading(Tr::tr("The script of step %1").arg(step + 1));
        document.addCode(plan.steps[step].script);
    }
    if (plan.steps.isEmpty() && !planner.showsExample()) {
        document.addHeading(Tr::tr("The job"));
        document.addCode(plan.question.script);
    }
    return document.write(path);
}

} // namespace slipway::ui
