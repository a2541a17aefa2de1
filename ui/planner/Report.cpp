#include "ui/planner/Report.h"

#include "core/Files.h"
#include "services/plan/ForecastText.h"
#include "services/plan/PlanTables.h"
#include "ui/planner/TimelineCanvas.h"

#include <QPdfWriter>
#include <QTextDocument>

namespace slipway::ui {
namespace {

ForecastPtr forecastOn(const Desk &desk)
{
    return desk.forecast() ? desk.forecast()->value_or(nullptr) : nullptr;
}

QList<PlanTable> tablesOf(const Desk &desk, Audience audience)
{
    QList<PlanTable> tables;
    if (desk.ways() && *desk.ways())
        tables.append(waysTable(**desk.ways(), audience));
    if (!desk.plan().steps.isEmpty())
        tables.append(campaignTable(desk.plan().steps, forecastOn(desk).get(), *desk.basis().snapshot, audience));
    if (const auto chance = desk.chanceOfMeetingDeadline(); chance && audience == Audience::Spreadsheet)
        tables.append(deadlineTable(*desk.plan().deadline, *chance));
    if (desk.replays() && *desk.replays())
        tables.append(scenarioTable(desk.plan().scenarios, **desk.replays(), audience));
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

Result<> exportCsv(const Desk &desk, const QString &path)
{
    return writeFile(path, csvOf(tablesOf(desk, Audience::Spreadsheet)));
}

Result<> exportPdf(const Desk &desk, const QString &title, const QString &basis, const QString &path)
{
    QTextDocument document;
    QString html = element("h1", title) + element("p", basis);
    if (const ForecastPtr forecast = forecastOn(desk)) {
        if (const std::optional<double> chance = desk.chanceOfMeetingDeadline())
            html += element("p", describeChance(*chance) + ' ' + describeEnd(*forecast));
        document.addResource(QTextDocument::ImageResource, QUrl("timeline"), pictureOf(forecast));
        html += R"(<p><img src="timeline" width="610"></p>)";
    }
    for (const PlanTable &table : tablesOf(desk, Audience::People))
        html += htmlOf(table);
    document.setDefaultFont(QFont(document.defaultFont().family(), 8));
    document.setHtml(html + element("h2", Tr::tr("The job")) + element("pre", desk.plan().question.script));
    return writeFile(path, [&](QIODevice &file) {
        QPdfWriter writer(&file);
        writer.setTitle(title);
        writer.setPageMargins({});
        document.print(&writer);
    });
}

} // namespace slipway::ui
