#include "ui/planner/Report.h"

#include "core/Files.h"
#include "forecast/ForecastText.h"
#include "planner/PlanTables.h"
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
    if (planner.ways() && *planner.ways())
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

} // namespace

Result<> exportCsv(const PlannerModel &planner, const QString &path)
{
    return writeFile(path, csvOf(tablesOf(planner, Audience::Spreadsheet)));
}

Result<> exportPdf(const PlannerModel &planner, const QString &title, const QString &basis, const QString &path)
{
    QTextDocument document;
    QString html = element("h1", title) + element("p", basis);
    if (const ForecastPtr forecast = forecastOn(planner)) {
        if (const std::optional<double> chance = planner.chanceOfMeetingDeadline())
            html += element("p", describeChance(*chance) + ' ' + describeEnd(*forecast));
        document.addResource(QTextDocument::ImageResource, QUrl("timeline"), pictureOf(forecast));
        html += R"(<p><img src="timeline" width="610"></p>)";
    }
    for (const PlanTable &table : tablesOf(planner, Audience::People))
        html += htmlOf(table);
    document.setDefaultFont(QFont(document.defaultFont().family(), 8));
    document.setHtml(html + element("h2", Tr::tr("The job")) + element("pre", planner.plan().question.script));
    return writeFile(path, [&](QIODevice &file) {
        QPdfWriter writer(&file);
        writer.setTitle(title);
        writer.setPageMargins({});
        document.print(&writer);
    });
}

} // namespace slipway::ui
