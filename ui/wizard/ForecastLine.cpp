#include "ui/wizard/ForecastLine.h"

#include "forecast/ForecastText.h"
#include "ui/planner/ForecastFigures.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/WidgetFactory.h"

namespace slipway::ui {

using namespace std::chrono_literals;

ForecastLine::ForecastLine(Draft &draft, Planner planner)
    : m_draft(draft)
    , m_status(paragraph())
    , m_figures(new ForecastFigures)
{
    setObjectName("draftForecast");
    QPushButton *plan = button(tr("Find a faster way"), "planDraft", "link");
    setLayout(column(0, m_figures, row(space::small, Stretched{m_status, 100}, Stretch(), plan)));
    plan->setVisible(planner == Planner::Offered);
    hide();
    m_pause.setSingleShot(true);
    m_pause.setInterval(200ms);
    connect(&m_pause, &QTimer::timeout, this, &ForecastLine::forecastNow);
    connect(&draft, &Draft::checked, this, &ForecastLine::follow);
    connect(plan, &QPushButton::clicked, this, &ForecastLine::planClicked);
}

void ForecastLine::follow()
{
    const CheckReport &report = m_draft.report();
    JobRequest request = report.request;
    request.commands.clear();
    setVisible(report.nodes && !report.nodes->matching.isEmpty() && !m_draft.foreignDialect() &&
               std::ranges::count(report.findings, Severity::Error, &Finding::severity) == 0);
    if (isHidden()) {
        m_work.cancel();
        m_pause.stop();
        m_checker = nullptr;
        return;
    }
    const bool isNew = (std::exchange(m_request, request) != request) |
                       (std::exchange(m_checker, m_draft.checker()) != m_draft.checker());
    if (isNew) {
        m_work.cancel();
        showOrHide(m_status, tr("Forecasting its start…"));
        m_figures->hide();
    }
    // A simulated cluster has a new snapshot every second.
    const std::chrono::milliseconds freshFor = m_draft.checker()->snapshot()->isLarge() ? 300s : 30s;
    if (isNew || (!m_pause.isActive() && m_sinceForecast.hasExpired(freshFor.count())))
        m_pause.start();
}

void ForecastLine::forecastNow()
{
    m_sinceForecast.start();
    const auto work = [basis = ForecastInput{m_draft.checker()->snapshot(), m_draft.history()},
                       job =
                           PlannedJob{.request = m_request, .waitsForALimit = m_draft.report().nodes->waitsForALimit}](
                          Effort effort, const std::stop_token &stop) {
        return forecast(basis, {job}, effort, stop).map([](const ForecastPtr &made) {
            return std::pair(made, describeBlockers(made->blockersOf(NodeAllocation::Kind::Planned, 0)));
        });
    };
    m_work.request(work, [this](const auto &result, Effort) {
        if (!result) {
            showOrHide(m_status, tr("There is no forecast: %1").arg(result.error().message));
            m_figures->hide();
            return;
        }
        const auto &[made, blockers] = *result;
        m_status->hide();
        const Seconds age = m_draft.checker()->snapshot()->simulationSpeed ? 0s : systemTime() - made->snapshot->time;
        m_figures->showEstimate(made->planned.first(), made->snapshot->time,
                                (blockers + ' ' + describeBasis(*made, age)).trimmed());
    });
}

} // namespace slipway::ui
