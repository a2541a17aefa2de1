#include "ui/pages/JobForecast.h"

#include "core/Units.h"
#include "services/plan/ForecastText.h"

namespace slipway::ui {

JobForecast::JobForecast(Workspace &workspace)
    : Notice("jobForecast", false)
    , m_workspace(workspace)
{
    connect(&workspace, &Workspace::forecastChanged, this, &JobForecast::showForecast);
}

void JobForecast::showJob(const Job *job)
{
    m_job = job && job->state == JobState::Pending ? std::optional(*job) : std::nullopt;
    if (m_job)
        m_workspace.forecastKeeper()->want(m_job->id);
    showForecast();
}

void JobForecast::showForecast()
{
    const ForecastPtr forecast = m_job ? m_workspace.forecastKeeper()->forecast() : nullptr;
    if (!forecast || !forecast->waiting.contains(m_job->id)) {
        m_work.cancel();
        hide();
        return;
    }
    const auto findInTheWay = [forecast, id = m_job->id] {
        const qsizetype listed = forecast->snapshot->findJob(id) - forecast->snapshot->jobs.constData();
        return describeJobsInTheWay(forecast->inTheWayOf(Stay::Kind::Forecast, listed));
    };
    m_work.requestFor(forecast->snapshot, findInTheWay, [this, forecast](const QString &inTheWay) {
        const Instant now = m_workspace.session()->clusterTime();
        const QString own = m_job->expectedStart
                                ? tr("The scheduler's own estimate is %1.")
                                      .arg(displayDuration(std::max(*m_job->expectedStart - now, Seconds(0))))
                                : tr("The scheduler gives no estimate.");
        say(Tone::Information, describeOutlook(forecast->waiting[m_job->id], now),
            QStringList{own, inTheWay, describeBasis(*forecast, now - forecast->snapshot->time)}
                .join(' ')
                .simplified());
    });
}

} // namespace slipway::ui
