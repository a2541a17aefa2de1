#include "apps/BatchApp.h"

#include "apps/Diagnosis.h"
#include "core/JobId.h"

namespace slipway {

using namespace std::chrono_literals;

BatchApp::BatchApp(ClusterSession &session, LaunchOrder order, QObject *parent)
    : App(session, std::move(order), parent)
{
    m_probeTimer.setSingleShot(true);
    connect(&m_probeTimer, &QTimer::timeout, this, &BatchApp::lookForEndpoint);
}

void BatchApp::start(const LaunchPlan &plan)
{
    const auto submitted = [this](const Result<QString> &id) {
        if (!id)
            return end(id.error());
        setProblem({});
        setJobId(*id);
    };
    prepare(plan.commandText(), [this, submitted, script = plan.script.toUtf8()] {
        m_wasSent = true;
        session().submit({script}, this, submitted, [this](const Error &unconfirmed) { setProblem(unconfirmed); });
    });
}

bool BatchApp::serves() const
{
    return !order().needsTerminal() && order().kind() != Launcher::Kind::Batch &&
           session().source().provenance() == Provenance::Live;
}

void BatchApp::release()
{
    m_probeTimer.stop();
    m_activity.reset();
    m_hostEntry.reset();
    m_tunnel.reset();
}

void BatchApp::followJob(const Job &job)
{
    if (!isActive(job.state)) {
        const bool wasMute = serves() && !m_hasAnswered && job.state == JobState::Completed;
        m_readsLog = wasMute || job.state == JobState::Failed;
        const QString outcome = wasMute ? tr("The program ended before it answered.")
                                : job.state == JobState::Failed && job.exitCode
                                    ? tr("It ended with status %1.").arg(*job.exitCode)
                                    : tr("The job has ended: %1.").arg(displayName(job.state));
        end(wasMute || hasFailed(job.state) ? std::optional(Error{ErrorKind::Refused, outcome}) : std::nullopt);
        if (m_readsLog)
            explainEnd(outcome, 3);
    } else if (isWaiting(job.state) || std::exchange(m_runStart, job.started) != job.started) {
        // A job that was requeued has another gate.
        release();
        m_sinceRunning.invalidate();
    }
    if (job.state == JobState::Running && serves() && !m_tunnel && !m_isProbing && !m_probeTimer.isActive())
        lookForEndpoint();
    // The first seconds are when most jobs start, and the user is watching.
    else if (isWaiting(job.state) && job.submitted > session().clusterTime() - 30s)
        session().pollSoon();
}

void BatchApp::lookForEndpoint()
{
    if (!m_sinceRunning.isValid())
        m_sinceRunning.start();
    m_isProbing = true;
    const auto work = [note = noteOf(*job())](ClusterBackend &backend) { return findEndpoint(backend, note); };
    session().ask(Lane::Apps, work, this, [this](const Result<std::optional<Endpoint>> &endpoint) {
        m_isProbing = false;
        if (isOver() || wasStopped() || job()->state != JobState::Running)
            return;
        if (endpoint && *endpoint)
            return openTunnel(**endpoint);
        const std::chrono::milliseconds waited(m_sinceRunning.elapsed());
        m_probeTimer.start(waited < 1min ? 1s : 15s);
        if (waited < 1min)
            session().pollSoon(); // It may have failed.
        if (!endpoint && endpoint.error().kind == ErrorKind::Refused)
            setProblem(endpoint.error());
        else if (endpoint && waited > 15s)
            setRemark(tr("The job runs, but its program has not begun to listen. Its output may say why."));
    });
}

void BatchApp::openTunnel(const Endpoint &endpoint)
{
    const QString name = order().jobName();
    const quint16 lastPort = AppMemory(session().kept()).load().value_or(Remembered()).ports.value(name).toUShort();
    m_tunnel = std::make_unique<Tunnel>(
        session(), endpoint, order().kind() == Launcher::Kind::Web ? Tunnel::Protocol::Http : Tunnel::Protocol::Other,
        lastPort);
    m_hasAnswered = true;
    const QString stray = endpoint.details["port"];
    setRemark(stray.isEmpty()
                  ? QString()
                  : tr("The program listens on port %1, not on $PORT. Slipway has followed it there.").arg(stray));
    if (lastPort == 0)
        remember([&](Remembered &remembered) { remembered.ports[name] = QString::number(m_tunnel->serverPort()); });
    connect(m_tunnel.get(), &Tunnel::joined, this, &BatchApp::setProblem);
    if (order().kind() == Launcher::Kind::Ssh) {
        auto entry = HostEntry::create(session().dataFolder() + "/ssh", name + '-' + session().source().name,
                                       JobId(jobId()).number().toString(), m_tunnel->serverPort(), endpoint.details);
        if (!entry)
            return setProblem(entry.error());
        m_hostEntry = std::move(*entry);
        m_activity = session().beginActivity(
            tr("%1 is reached through Slipway, and is cut off until it runs again.").arg(order().title()));
    }
    setProblem({});
    emit becameReachable();
}

void BatchApp::explainEnd(const QString &outcome, int triesLeft)
{
    session().readLog({job()->id, LogStream::Output, {}, keptOutputBytes}, this,
                      [=, this](const Result<LogChunk> &chunk) {
                          // PBS delivers the log a little after the end.
                          if (chunk && !chunk->size && triesLeft > 0)
                              return QTimer::singleShot(2s, this, [=, this] { explainEnd(outcome, triesLeft - 1); });
                          noteOutput(chunk.value_or(LogChunk()).bytes);
                          m_readsLog = false;
                          setProblem(diagnoseFailure(lastOutput(), outcome));
                      });
}

} // namespace slipway
