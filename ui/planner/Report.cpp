#include "ui/planner/Report.h"

#include "core/Files.h"
#include "forecast/ForecastText.h"
#include "planner/ClockTicks.h"
#include "planner/PlanTables.h"
#include "ui/charts/ChartCanvas.h"
#include "ui/planner/TimelineCanvas.h"

#include <QPdfWriter>
#include <QTextDocument>

namespace slipway::ui {
namespace {

ForecastPtr forecastOn(const PlannerModel &planner)
{
    return planner.forecast() ? planner.forecast()->value_or(nullptr) : nullptr;
}

QList<PlanTable> tablesOf(const PlannerModel &planner, Audience audience)
{
    QList<PlanTable> tables;
    if (planner.ways() && *planner.ways() && !planner.showsExample())
        tables.append(waysTable(**planner.ways(), audience));
    if (!planner.plan().steps.isEmpty())
        tables.append(
            campaignTable(planner.plan().steps, forecastOn(planner).get(), *planner.basis().snapshot, audience));
    if (const auto chance = planner.chanceOfMeetingDeadline(); chance && audience == Audience::Spreadsheet)
        tables.append(deadlineTable(*planner.plan().deadline, *chance));
    if (planner.replays() && *planner.replays())
        tables.append(scenarioTable(planner.plan().scenarios, **planner.replays(), audience));
    return tables;
}

QString element(const QString &tag, const QString &text)
{
    return '<' + tag + '>' + text.toHtmlEscaped() + "</" + tag + '>';
}

QString htmlOf(const PlanTable &table)
{
    QString html = element("h2", table.title) + R"(<table width="100%" border="0.5" cellspacing="0" cellpadding="3">)";
    for (QString tag = "th"; const QStringList &row : QList<QStringList>{table.header} + table.rows) {
        html += "<tr>";
        for (const QString &cell : row)
            html += element(tag, cell);
        html += "</tr>";
        tag = "td";
    }
    return html + "</table>";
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

QImage pictureOf(const ChartData &chart)
{
    ChartCanvas canvas;
    canvas.resize(900, 340);
    canvas.setChart(chart, {});
    canvas.setAttribute(Qt::WA_DontShowOnScreen);
    canvas.show();
    return QImage::fromData(canvas.png());
}

} // namespace

Result<> exportCsv(const PlannerModel &planner, const QString &path)
{
    return writeFile(path, csvOf(tablesOf(planner, Audience::Spreadsheet)));
}

Result<> exportPdf(const PlannerModel &planner, const QString &title, const QString &basis, const QString &path)
{
    QTextDocument document;
    const auto picture = [&document](const QString &name, const QImage &image) {
        document.addResource(QTextDocument::ImageResource, QUrl(name), image);
        return R"(<p><img src=")" + name + R"(" width="610"></p>)";
    };
    const Plan &plan = planner.plan();
    const ForecastPtr forecast = forecastOn(planner);
    QString html = element("h1", title) +
                   element("p", Tr::tr("It rests on the queue of %1. Times such as \"5 min (3 min to 9 min)\" count "
                                       "from then, and give the likely value and the range that holds 80% of outcomes.")
                                    .arg(displayDateTime(planner.basis().snapshot->time)));
    if (forecast && !plan.steps.isEmpty()) {
        QStringList answer{describeEnd(*forecast), planner.deadlineAdvice()};
        if (const std::optional<double> chance = planner.chanceOfMeetingDeadline())
            answer = QStringList{Tr::tr("The deadline is %1.").arg(displayDateTime(*plan.deadline)),
                                 describeChance(*chance)} +
                     answer;
        html += "<p>" + element("b", answer.join(' ')) + "</p>" + picture("progress", pictureOf(planner.progress()));
    }
    for (const PlanTable &table : tablesOf(planner, Audience::People))
        html += htmlOf(table);
    if (forecast) {
        html += element("h2", Tr::tr("One likely future of the nodes")) +
                element("p", Tr::tr("Solid bars are running jobs, pale ones are waiting jobs, and the brightest are "
                                    "those of this plan.")) +
                picture("timeline", pictureOf(forecast));
    }
    html += element("h2", Tr::tr("What this rests on")) + element("p", basis);
    for (qsizetype step = 0; step < plan.steps.size(); ++step)
        html += element("h2", Tr::tr("The script of step %1").arg(step + 1)) + element("pre", plan.steps[step].script);
    if (plan.steps.isEmpty() && !planner.showsExample())
        html += element("h2", Tr::tr("The job")) + element("pre", plan.question.script);
    document.setDefaultFont(QFont(document.defaultFont().family(), 8));
    document.setHtml(html);
    return writeFile(path, [&](QIODevice &file) {
        QPdfWriter writer(&file);
        writer.setTitle(title);
        writer.setPageMargins({});
        document.print(&writer);
    });
}

} // namespace slipway::ui
