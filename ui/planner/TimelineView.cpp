#include "ui/planner/TimelineView.h"

#include "forecast/ForecastText.h"
#include "ui/planner/TimelineCanvas.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/Legend.h"
#include "ui/widgets/WidgetFactory.h"

#include <QButtonGroup>

namespace slipway::ui {

TimelineView::TimelineView(PlannerModel &planner)
    : m_planner(planner)
    , m_measure(new QButtonGroup(this))
    , m_summary(named(paragraph(), "timelineSummary"))
    , m_canvas(new TimelineCanvas)
{
    const auto swatch = [](NodeAllocation::Kind kind, bool isOwn = false) {
        return [=](QPainter &painter, const QRect &area) { TimelineCanvas::paintBar(painter, area, kind, isOwn); };
    };
    auto *legend = new Legend;
    legend->setEntries({{tr("Running"), swatch(NodeAllocation::Kind::Running)},
                        {tr("Forecast"), swatch(NodeAllocation::Kind::Forecast)},
                        {{}, swatch(NodeAllocation::Kind::Running, true)},
                        {tr("Yours"), swatch(NodeAllocation::Kind::Forecast, true)},
                        {tr("Planned"), swatch(NodeAllocation::Kind::Planned)},
                        {tr("Reserved"), swatch(NodeAllocation::Kind::Reserved)}});
    QToolButton *zoomIn = iconButton("add", tr("Zoom in"), "timelineZoomIn");
    QToolButton *zoomOut = iconButton("minus", tr("Zoom out"), "timelineZoomOut");
    QHBoxLayout *top =
        row(space::medium, choiceButtons(m_measure, {{tr("Cores"), "timelineCores"}, {tr("GPUs"), "timelineGpus"}}),
            Stretched{m_summary});
    setLayout(column(space::small, top, m_canvas, row(space::small, Stretched{legend}, zoomOut, zoomIn)));

    connect(zoomIn, &QToolButton::clicked, this, [this] { m_canvas->zoom(2); });
    connect(zoomOut, &QToolButton::clicked, this, [this] { m_canvas->zoom(0.5); });
    connect(m_measure, &QButtonGroup::idClicked, this, &TimelineView::showForecast);
    connect(&planner, &PlannerModel::forecastChanged, this, &TimelineView::showForecast);
    connect(&planner, &PlannerModel::inputChanged, this, [this] { m_canvas->setTimeline(nullptr); });
    connect(m_canvas, &TimelineCanvas::jobChosen, this, &TimelineView::jobChosen);
}

void TimelineView::showForecast()
{
    const PlannerModel::Answer<ForecastPtr> &answer = m_planner.forecast();
    if (!answer || !*answer) {
        m_summary->setText(answer ? answer->error().fullText().simplified() : tr("Simulating the queue…"));
        m_work.cancel();
        if (answer) {
            m_canvas->setTimeline(nullptr);
            emit drawn();
        }
        return;
    }
    const ForecastPtr forecast = **answer;
    const auto work = [forecast, measure = static_cast<Timeline::Measure>(m_measure->checkedId())] {
        return std::pair(std::make_shared<const Timeline>(timelineOf(forecast, measure)),
                         describeBlockers(forecast->blockersOf(NodeAllocation::Kind::Planned, 0)));
    };
    m_work.request(work, [this, forecast](const auto &made) {
        QStringList parts{tr("One likely future.")};
        if (made.first->rows.empty())
            parts = {tr("This cluster has no GPUs.")};
        else if (forecast->planned.size() == 1)
            parts += {
                tr("The planned job: %1").arg(describeJobEstimate(forecast->planned.first(), forecast->snapshot->time)),
                made.second};
        m_summary->setText(parts.join(' ').trimmed());
        m_canvas->setTimeline(made.first);
        emit drawn();
    });
}

} // namespace slipway::ui
