#include "apps/App.h"

#include "apps/Diagnosis.h"
#include "apps/Surroundings.h"
#include "core/JobId.h"
#include "core/Units.h"

namespace slipway {

App::App(ClusterSession &session, LaunchOrder order, QObject *parent)
    : QObject(parent)
    , m_session(session)
    , m_order(std::move(order))
{
    connect(&session, &ClusterSession::snapshotChanged, this, &App::lookAtJob);
}

void App::prepare(QString commandText, std::function<void()> begin)
{
    m_commandText = std::move(commandText);
    const auto check = [order = m_order](ClusterBackend &backend) {
        return backend.loginNode() ? checkPaths(backend, order) : Result<>();
    };
    m_session.ask(Lane::Apps, check, this, [this, begin = std::move(begin)](const Result<> &checked) {
        if (!checked)
            end(checked.error());
        else if (!m_wasStopped)
            begin();
    });
}

void App::stop()
{
    m_wasStopped = true;
    release();
    if (isBeingSubmitted())
        emit changed(); // It is cancelled when its id comes.
    else if (m_jobId.isEmpty() || m_isVisit)
        end({});
    else if (!m_job)
        setJobId(m_jobId);
    else
        lookAtJob();
    m_session.pollSoon();
}

void App::setJobId(const QString &id, bool isVisit)
{
    m_jobId = id;
    m_isVisit = isVisit;
    // At once, since no poll may ever list it.
    if (m_wasStopped && !isVisit)
        m_session.control(JobAction::Cancel, {id}, this, [this](const Result<> &) { end({}); });
    else
        lookAtJob();
    emit changed();
}

void App::lookAtJob()
{
    const SnapshotPtr snapshot = m_session.snapshot();
    if (m_jobId.isEmpty() || (m_job && !isActive(m_job->state) && m_isOver))
        return;
    // The name too, since an id that was kept here may have been given out again.
    const auto found = std::ranges::find_if(snapshot->jobs, [&, own = JobId(m_jobId).withoutServer()](const Job &job) {
        return job.user == snapshot->user && (m_isVisit || job.name == m_order.jobName()) &&
               JobId(job.id).withoutServer() == own;
    });
    if (found == snapshot->jobs.end())
        return;
    m_job = *found;

    // An allocation whose program has gone would only sit idle.
    if (isActive(m_job->state) && m_job->waitReason != WaitReason::Completing && (m_wasStopped || m_isOver) &&
        !m_isVisit) {
        m_session.control(JobAction::Cancel, {m_job->id}, this, [this](const Result<> &done) {
            if (!done && !m_isOver)
                setProblem(done.error());
        });
    } else if (m_wasStopped && !m_isOver && !isActive(m_job->state)) {
        end({});
    } else if (!m_isOver && !m_wasStopped) {
        followJob(*m_job);
    }
    emit changed();
}

void App::setProblem(std::optional<Error> problem)
{
    m_problem = std::move(problem);
    emit changed();
}

void App::setRemark(const QString &remark)
{
    if (std::exchange(m_remark, remark) != remark)
        emit changed();
}

void App::noteOutput(const QByteArray &bytes)
{
    m_lastOutput = (m_lastOutput + bytes).right(keptOutputBytes);
}

void App::end(std::optional<Error> problem)
{
    m_isOver = true;
    m_remark.clear();
    release();
    setProblem(std::move(problem));
}

void App::remember(const std::function<void(Remembered &)> &change)
{
    if (const Result<> stored = AppMemory(m_session.kept()).change(change); !stored)
        setRemark(stored.error().fullText().simplified());
}

bool App::mayHoldWork() const
{
    return !m_isOver && !m_wasStopped && m_job && holdsNodes(m_job->state);
}

QString App::status() const
{
    const bool hasOwnJob = m_job && !m_isVisit;
    if (m_wasStopped)
        return !m_isOver || (hasOwnJob && isActive(m_job->state)) ? tr("Stopping…") : tr("Stopped");
    if (m_isOver)
        return hasOwnJob && !isActive(m_job->state) ? displayName(m_job->state) : tr("Ended");
    if (!m_job)
        return tr("Starting…");
    const Instant now = m_session.clusterTime();
    const QString wait =
        displayDuration(std::max(m_job->started.value_or(now) - m_job->submitted.value_or(now), Seconds(0)));
    if (isWaiting(m_job->state))
        return tr("In the queue for %1").arg(wait) + (m_job->reason.isEmpty() ? QString() : " · " + m_job->reason);
    QStringList parts{tr("On %1").arg(m_job->hostList), tr("waited %1").arg(wait)};
    if (m_job->timeLimit)
        parts.prepend(tr("%1 left").arg(
            displayDuration(std::max(*m_job->timeLimit - m_job->elapsed(now).value_or(Seconds(0)), Seconds(0)))));
    return parts.join(" · ");
}

bool App::mayWorkUnpacked() const
{
    return m_isOver && !m_order.container.image.isEmpty() && !m_order.container.unpacks && needsUnpacking(lastOutput());
}

bool App::mayWorkUnprotected() const
{
    return m_isOver && !m_commandText.isEmpty() && m_problem && m_problem->kind == ErrorKind::NeedsConsent &&
           m_order.isProtected() && !m_order.isUnprotected && !m_order.launcher.usesSocketOnly;
}

} // namespace slipway
