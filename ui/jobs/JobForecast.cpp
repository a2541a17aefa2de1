#include "ui/jobs/JobForecast.h"

#include "core/Units.h"
#include "forecast/ForecastText.h"
#include "ui/planner/ForecastFigures.h"
#include "ui/widgets/WidgetFactory.h"

namespace slipway::ui {

JobForecast::JobForecast(Workspace &workspace)
    : Notice("jobForecast", false)
    , m_workspace(workspace)
    , m_ask(button(tr("Forecast its start"), "askForForecast", "link"))
    , m_figures(new ForecastFigures)
{
    addBelow(m_ask);
    addBelow(m_figures, {});
    connect(m_ask, &QPushButton::clicked, this, [this] {
        m_workspace.forecastUpdater()->refresh();
        m_ask->hide();
        say(Tone::Information, tr("Forecasting its start…"));
    });
    connect(&workspace, &Workspace::forecastChanged, this, &JobForecast::showForecast);
}

void JobForecast::showJob(const Job *job)
{
    m_job = job && job->state == JobState::Pending ? std::optional(*job) : std::nullopt;
    if (m_job)
        m_workspace.forecastUpdater()->want(m_job->id);
    showForecast();
}

void JobForecast::showForecast()
{
    const ForecastUpdater *updater = m_job ? m_workspace.forecastUpdater() : nullptr;
    const ForecastPtr forecast = updater ? updater->forecast() : nullptr;
    m_ask->setVisible(updater && updater->waitsToBeAsked());
    if (!forecast || !forecast->waiting.contains(m_job->id)) {
        m_work.cancel();
        m_figures->hide();
        if (m_ask->isHidden())
            hide();
        else
            say(Tone::Information, tr("The queue is very long, so a forecast is made only when you ask."));
        return;
    }
    const auto findBlockers = [forecast, id = m_job->id] {
        const qsizetype listed = std::ranges::find(forecast->jobs, id, &JobLabel::id) - forecast->jobs.begin();
        return describeBlockers(forecast->blockersOf(NodeAllocation::Kind::Forecast, listed));
    };
    m_work.requestFor(m_workspace.snapshot(), findBlockers, [this, forecast](const QString &blockers) {
        const Instant now = m_workspace.session()->clusterTime();
        const QString own = m_job->extras->expectedStart
                                ? tr("The scheduler's own estimate is %1.")
                                      .arg(displayDuration(std::max(*m_job->extras->expectedStart - now, Seconds(0))))
                                : tr("The scheduler gives no estimate.");
        say(Tone::Information, tr("Forecast"));
        m_figures->showEstimate(forecast->waiting[m_job->id], now,
                                QStringList{own, blockers, describeBasis(*forecast, now - forecast->snapshot->time)}
                                    .join(' ')
                                    .simplified());
    });
}

} // namespace slipway::ui
