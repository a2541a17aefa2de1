#include "apps/TerminalApp.h"

#include "apps/Diagnosis.h"
#include "apps/TerminalScripts.h"
#include "apps/TerminalStream.h"
#include "core/Token.h"

namespace slipway {

using namespace std::chrono_literals;

TerminalApp::TerminalApp(ClusterSession &session, LaunchOrder order, QObject *parent)
    : App(session, std::move(order), parent)
    , m_key("shell-" + QString::fromLatin1(randomToken().first(12)))
{
    // Not sooner, since each try of its own would be a login.
    connect(&session, &ClusterSession::snapshotChanged, this, [this] {
        if (m_link == Link::Lost && holdsTerminal())
            open(keeperScript(KeeperAction::Attach, m_key), false);
    });
}

TerminalApp::~TerminalApp() = default;

void TerminalApp::start(const LaunchPlan &plan)
{
    prepare(plan.commandText(), [this, script = launchScript(plan, m_key)] { begin(script); });
}

void TerminalApp::visit(const Job &job)
{
    setJobId(job.id, true);
    begin(visitScript(job, session().capabilities().dialect->traits().entry, order().hasDisplay));
}

void TerminalApp::adopt(const Remembered::Terminal &terminal)
{
    m_key = terminal.key;
    m_link = Link::Detached;
    m_isKept = true;
    m_wasUsed = true;
    setJobId(terminal.jobId, terminal.isVisit);
}

void TerminalApp::attach()
{
    if (isDetached())
        open(keeperScript(KeeperAction::Attach, m_key), false);
}

void TerminalApp::begin(const QByteArray &script)
{
    const bool holdsJob = !order().launcher.isOnLoginNode && !isVisit();
    if (!lasts() || holdsJob)
        m_activity = session().beginActivity((lasts() ? tr("%1 goes on without Slipway, and keeps its allocation.")
                                                      : tr("%1 is running, and ends with Slipway."))
                                                 .arg(order().title()));
    if (!holdsJob)
        m_sinceProgramBegan.start();
    if (lasts())
        keep();
    open(lasts() ? lastingScript(script, m_key, holdsJob) : script, true);
}

void TerminalApp::keep()
{
    m_isKept = true;
    remember([this](Remembered &remembered) {
        remembered.terminals.removeIf([this](const Remembered::Terminal &kept) { return kept.key == m_key; });
        remembered.terminals.append({m_key, jobId(), isVisit(), order()});
    });
}

void TerminalApp::open(const QByteArray &script, bool isFirst)
{
    using enum Transport::X11;
    const Transport::X11 x11 = !isFirst || !order().forwardsDisplay() ? No
                               : order().isUnprotected                ? Trusted
                                                                      : Untrusted;
    const auto work = [script, x11](ClusterBackend &backend) {
        return backend.loginNode().and_then([&](Transport *node) { return node->openTerminal(script, x11); });
    };
    m_link = Link::Opening;
    session().ask(Lane::Apps, work, this, [this, isFirst](const Result<RemoteTerminalPtr> &terminal) {
        if (!terminal && isFirst) {
            end(terminal.error());
        } else if (!terminal) {
            m_link = terminal.error().kind == ErrorKind::Refused ? Link::Detached : Link::Lost;
            setProblem(terminal.error());
        } else if (holdsTerminal()) {
            m_link = Link::Open;
            clearOutput();
            if (!isFirst)
                emit reattached();
            m_terminal = std::make_unique<TerminalStream>(*terminal);
            m_terminal->resize(m_size);
            connect(m_terminal.get(), &TerminalStream::received, this, &TerminalApp::receive);
            connect(m_terminal.get(), &TerminalStream::closed, this, &TerminalApp::noteClosed);
            setProblem({});
        } else if (isFirst && lasts()) {
            // Stop came too early to find it, and it needs a moment to be there.
            m_isKept = true;
            QTimer::singleShot(2s, this, [this, held = *terminal] { release(); });
        }
    });
}

void TerminalApp::receive(const QByteArray &bytes)
{
    noteOutput(bytes);
    emit printed(bytes);
    if (m_wasUsed && (!jobId().isEmpty() || order().launcher.isOnLoginNode))
        return;
    const QString output = lastOutput();
    if (const QString remark = remarkOn(output); !remark.isEmpty())
        setRemark(remark);
    if (!m_sinceProgramBegan.isValid() && output.contains(jobMarker)) {
        m_sinceProgramBegan.start();
        session().pollSoon();
    }
    if (!jobId().isEmpty() || order().launcher.isOnLoginNode)
        return;
    const QRegularExpression id(session().capabilities().dialect->traits().entry.queuedNotice + '|' +
                                QRegularExpression::escape(jobMarker) + R"((\S+)\])");
    if (const QRegularExpressionMatch match = id.match(output); match.hasMatch()) {
        setJobId(match.captured(match.lastCapturedIndex()));
        session().pollSoon();
        if (lasts())
            keep();
    }
}

void TerminalApp::noteClosed()
{
    m_terminal.release()->deleteLater();
    session().pollSoon();
    // ssh and srun may add lines of their own.
    const QString ending = lastOutput().trimmed().section('\n', -4);
    if (const qsizetype marker = ending.lastIndexOf(endMarker); marker >= 0) {
        m_exitStatus = ending.sliced(marker + qstrlen(endMarker)).section(']', 0, 0).toInt();
        end(problemAtEnd());
    } else if (!lasts()) {
        end(Error{ErrorKind::Unreachable, tr("The connection was lost, and the program with it."),
                  tr("On a desktop of its own, it would have gone on.")});
    } else if (ending.contains(goneMarker)) {
        end(Error{ErrorKind::Refused, tr("The shell ended while Slipway was not connected to it.")});
    } else if (ending.contains(elsewhereMarker)) {
        m_link = Link::Detached;
        setProblem(Error{ErrorKind::Refused,
                         tr("The shell is on the login node %1, which this one cannot reach by ssh.")
                             .arg(ending.section(elsewhereMarker, -1).section(']', 0, 0)),
                         tr("Add that node as a cluster, or open another shell in the job.")});
    } else {
        m_link = ending.contains(takenMarker) ? Link::Detached : Link::Lost;
        emit changed();
    }
}

std::optional<Error> TerminalApp::problemAtEnd() const
{
    // A shell's status is only that of the user's last command.
    if (m_wasUsed && lasts())
        return {};
    if (m_exitStatus != 0)
        return diagnoseFailure(lastOutput(), tr("It ended with status %1.").arg(*m_exitStatus));
    constexpr int atOnceMs = 3000;
    if (!lasts() && m_sinceProgramBegan.isValid() && !m_sinceProgramBegan.hasExpired(atOnceMs))
        return diagnoseFailure(lastOutput(), tr("The program ended at once, without an error."));
    return {};
}

void TerminalApp::release()
{
    m_terminal.reset();
    m_activity.reset();
    if (!std::exchange(m_isKept, false))
        return;
    remember([this](Remembered &remembered) {
        remembered.terminals.removeIf([this](const Remembered::Terminal &kept) { return kept.key == m_key; });
    });
    if (m_exitStatus)
        return;
    const auto stopKeeper = [script = keeperScript(KeeperAction::Stop, m_key)](ClusterBackend &backend) {
        return backend.loginNode().and_then([&script](Transport *node) { return node->run(script, 30s); });
    };
    session().perform(Lane::Apps, stopKeeper, this, [](const Result<CommandOutput> &) {});
}

void TerminalApp::followJob(const Job &job)
{
    if (!isActive(job.state) && (m_link == Link::Detached || m_link == Link::Lost))
        end({});
}

bool TerminalApp::mayHoldWork() const
{
    return !isOver() && !wasStopped() && (App::mayHoldWork() || m_wasUsed || m_sinceProgramBegan.isValid());
}

QString TerminalApp::status() const
{
    if (holdsTerminal() && m_link == Link::Lost)
        return tr("Waiting for the connection. The shell goes on.");
    if (!order().launcher.isOnLoginNode || isOver())
        return App::status();
    return isDetached() ? tr("It was left on the login node") : tr("Running on the login node");
}

void TerminalApp::type(const QByteArray &bytes)
{
    if (!m_terminal)
        return;
    m_wasUsed = m_wasUsed || (m_sinceProgramBegan.isValid() && (bytes.contains('\r') || bytes.contains('\n')));
    m_terminal->write(bytes);
}

void TerminalApp::resize(QSize size)
{
    m_size = size;
    if (m_terminal)
        m_terminal->resize(size);
}

} // namespace slipway
