#include "apps/App.h"

#include "apps/Diagnosis.h"
#include "apps/TerminalStream.h"
#include "apps/Tunnel.h"
#include "core/Units.h"

namespace slipway {
namespace {

using namespace std::chrono_literals;

constexpr qsizetype keptOutputBytes = 4096;

} // namespace

App::App(ClusterSession &session, LaunchPlan plan)
    : QObject(&session)
    , m_session(session)
    , m_plan(std::move(plan))
{
    m_endpointTimer.setSingleShot(true);
    m_endpointTimer.setInterval(2s);
    connect(&m_endpointTimer, &QTimer::timeout, this, &App::lookForEndpoint);
    connect(&session, &ClusterSession::snapshotChanged, this, &App::followJob);
    followJob();
}

App::~App() = default;

void App::start()
{
    m_wasStartedHere = true;
    m_hasTerminal = m_plan.order.launcher.needsTerminal() && isReal();
    if (m_hasTerminal)
        openTerminal();
    else if (m_plan.jobName.isEmpty())
        end(Error{ErrorKind::Refused, tr("A simulated cluster has no login node.")});
    else
        submit();
}

void App::openTerminal()
{
    using enum Transport::X11;
    const LaunchOrder &order = m_plan.order;
    const Transport::X11 x11 = order.launcher.kind != Launcher::Kind::X11 ? No
                               : order.isUnprotected                      ? Trusted
                                                                          : Untrusted;
    m_activity = m_session.beginActivity(tr("%1 is running, and ends with Slipway.").arg(order.launcher.recipe.title));
    const auto open = [script = m_plan.terminalScript(), x11](ClusterBackend &backend) {
        return backend.loginNode().and_then([&](Transport *node) { return node->openTerminal(script, x11); });
    };
    m_session.ask(Lane::Apps, open, this, [this](const Result<RemoteTerminalPtr> &terminal) {
        if (!terminal)
            end(terminal.error());
        else if (!m_wasStopped)
            attach(*terminal);
    });
}

void App::attach(const RemoteTerminalPtr &terminal)
{
    m_terminal = std::make_unique<TerminalStream>(terminal);
    m_terminal->resize(m_size);
    connect(m_terminal.get(), &TerminalStream::received, this, [this](const QByteArray &bytes) {
        m_lastOutput = (m_lastOutput + bytes).right(keptOutputBytes);
        emit printed(bytes);
    });
    connect(m_terminal.get(), &TerminalStream::closed, this, [this] {
        m_terminal.release()->deleteLater();
        m_session.pollSoon();
        if (!m_lastOutput.contains(endMarker))
            end(Error{ErrorKind::Unreachable, tr("The connection was lost, and the program with it.")});
        else
            end(m_lastOutput.contains(endMarker + QByteArray("0]")) ? std::nullopt
                                                                    : diagnoseApp(QString::fromUtf8(m_lastOutput)));
    });
    // The job is in the queue only a moment later.
    if (!m_plan.jobName.isEmpty())
        QTimer::singleShot(1s, &m_session, &ClusterSession::pollSoon);
    emit changed();
}

void App::submit()
{
    const auto done = [this](const Result<QString> &jobId) {
        if (!jobId)
            end(jobId.error());
        else if (m_wasStopped)
            m_session.control(JobAction::Cancel, {*jobId}, this, [](const Result<> &) {});
    };
    m_session.submit({m_plan.script.toUtf8()}, this, done, [this](const Error &unconfirmed) {
        m_problem = unconfirmed;
        emit changed();
    });
}

void App::stop()
{
    m_wasStopped = true;
    m_terminal.reset();
    m_activity.reset();
    m_tunnel.reset();
    followJob();
    if (!m_job)
        end({});
    m_session.pollSoon();
}

void App::followJob()
{
    const SnapshotPtr snapshot = m_session.snapshot();
    if (m_plan.jobName.isEmpty())
        return;
    const auto found = std::ranges::find_if(
        snapshot->jobs, [&](const Job &job) { return job.name == m_plan.jobName && job.user == snapshot->user; });
    if (found == snapshot->jobs.end())
        return;
    if (!m_job && !m_isOver)
        m_problem.reset();
    m_job = *found;

    // An allocation whose terminal has gone would only sit idle.
    if (isActive(m_job->state) && m_job->waitReason != WaitReason::Completing &&
        (m_wasStopped || (m_hasTerminal && m_isOver))) {
        m_session.control(JobAction::Cancel, {m_job->id}, this, [this](const Result<> &done) {
            if (!done && !m_isOver)
                m_problem = done.error();
        });
    } else if (!isActive(m_job->state) && !m_isOver && !m_terminal) {
        end({});
        if (hasFailed(m_job->state) && !m_wasStopped)
            readEndOfLog();
    } else if (m_job->state == JobState::Running && m_plan.order.launcher.kind == Launcher::Kind::Web && isReal() &&
               !m_tunnel && !m_endpointTimer.isActive()) {
        lookForEndpoint();
    }
    emit changed();
}

void App::lookForEndpoint()
{
    if (m_isOver || m_wasStopped || m_tunnel)
        return;
    m_session.ask(
        Lane::Probes, [name = m_plan.jobName](ClusterBackend &backend) { return findEndpoint(backend, name); }, this,
        [this](const Result<std::optional<Endpoint>> &endpoint) {
            if (!endpoint || !*endpoint)
                m_endpointTimer.start();
            if (!endpoint || !*endpoint || m_isOver || m_wasStopped || m_tunnel)
                return;
            m_tunnel = std::make_unique<Tunnel>(m_session, **endpoint);
            connect(m_tunnel.get(), &Tunnel::failed, this, [this](const Error &error) {
                m_problem = error;
                emit changed();
            });
            emit changed();
            if (m_wasStartedHere)
                emit becameReachable();
        });
}

void App::readEndOfLog()
{
    m_session.readLog({m_job->id, LogStream::Output, {}, keptOutputBytes}, this, [this](const Result<LogChunk> &chunk) {
        m_lastOutput = chunk.value_or(LogChunk()).bytes;
        m_problem = diagnoseApp(QString::fromUtf8(m_lastOutput));
        emit changed();
    });
}

void App::end(const std::optional<Error> &problem)
{
    m_isOver = true;
    m_problem = problem;
    m_activity.reset();
    m_tunnel.reset();
    emit changed();
}

QString App::status() const
{
    if (m_wasStopped)
        return m_job && isActive(m_job->state) ? tr("Stopping…") : tr("Stopped");
    if (m_isOver)
        return m_job && !isActive(m_job->state) ? displayName(m_job->state) : tr("Ended");
    if (!m_job)
        return m_terminal && m_plan.jobName.isEmpty() ? tr("Running on the login node") : tr("Starting…");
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
    return m_isOver && m_plan.order.launcher.usesContainer && !m_plan.order.unpacksImage &&
           needsUnpacking(QString::fromUtf8(m_lastOutput));
}

bool App::mayWorkUnprotected() const
{
    return m_isOver && m_wasStartedHere && m_problem && m_problem->kind == ErrorKind::NeedsConsent &&
           m_plan.order.launcher.isProtected() && !m_plan.order.isUnprotected;
}

QUrl App::newLink()
{
    return m_tunnel ? m_tunnel->newEntrance() : QUrl();
}

void App::type(const QByteArray &bytes)
{
    if (m_terminal)
        m_terminal->write(bytes);
}

void App::resize(QSize size)
{
    m_size = size;
    if (m_terminal)
        m_terminal->resize(size);
}

} // namespace slipway
