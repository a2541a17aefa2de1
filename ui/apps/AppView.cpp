#include "ui/apps/AppView.h"

#include "apps/LocalPrograms.h"
#include "core/ShellQuote.h"
#include "ui/Workspace.h"
#include "ui/dialogs/Confirm.h"
#include "ui/terminal/TerminalView.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/LogView.h"
#include "ui/widgets/Notice.h"
#include "ui/widgets/ScriptEditor.h"
#include "ui/widgets/WidgetFactory.h"

#include <QClipboard>
#include <QDesktopServices>
#include <QGuiApplication>

namespace slipway::ui {

using Kind = Launcher::Kind;

AppView::AppView(Workspace &workspace, App &app)
    : m_app(app)
    , m_batch(qobject_cast<BatchApp *>(&app))
    , m_terminal(qobject_cast<TerminalApp *>(&app))
    , m_status(named(paragraph({}, "muted"), "appStatus"))
    , m_notice(new Notice("appNotice", false))
    , m_buttons(row(space::small))
{
    auto *command = named(new ScriptEditor, "appCommand", tr("Command"));
    command->setReadOnly(true);
    command->setPlainText(app.commandText());
    command->setFixedHeight(170);
    QVBoxLayout *title = column(0, paragraph(app.order().title(), "heading"), m_status);
    m_body = m_terminal ? new QWidget : m_log = new LogView;
    setLayout(
        column(space::small, row(space::small, Stretched{title}, m_buttons), m_notice, command, Stretched{m_body}));
    command->hide();
    addRetries();
    addWaysIn();
    addAction(
        tr("Command"), "showCommand", nullptr, [this] { return !m_app.commandText().isEmpty(); },
        [command] { command->setVisible(command->isHidden()); })
        ->setCheckable(true);
    addJobActions(workspace);

    connect(&app, &App::changed, this, &AppView::showState);
    if (m_terminal) {
        replaceTerminal();
        connect(m_terminal, &TerminalApp::reattached, this, &AppView::replaceTerminal);
    } else if (!app.commandText().isEmpty()) {
        connect(m_batch, &BatchApp::becameReachable, this, &AppView::open);
    }
    showState();
}

QPushButton *AppView::addAction(const QString &text, const char *objectName, const char *role,
                                std::function<bool()> applies, const std::function<void()> &act)
{
    QPushButton *added = m_actions.emplaceBack(Action{button(text, objectName, role), std::move(applies)}).button;
    m_buttons->addWidget(added);
    connect(added, &QPushButton::clicked, this, act);
    return added;
}

void AppView::addRetries()
{
    const auto retry = [this](const std::function<void(LaunchOrder &)> &change) {
        return [this, change] {
            LaunchOrder order = m_app.order();
            change(order);
            emit relaunchRequested(order);
        };
    };
    addAction(
        tr("Try again, unpacking the image"), "retryUnpacked", "primary", [this] { return m_app.mayWorkUnpacked(); },
        retry([](LaunchOrder &order) { order.container.unpacks = true; }));
    addAction(
        m_app.order().forwardsDisplay() ? tr("Try again with full access…") : tr("Start it unprotected…"),
        "retryUnprotected", nullptr, [this] { return m_app.mayWorkUnprotected(); },
        retry([](LaunchOrder &order) { order.isUnprotected = true; }));
    addAction(
        tr("Launch again"), "launchAgain", nullptr,
        [this] {
            return m_app.isOver() && !m_app.order().resources.isEmpty() && !m_app.mayWorkUnpacked() &&
                   !m_app.mayWorkUnprotected();
        },
        retry([](LaunchOrder &) {}));
}

void AppView::addWaysIn()
{
    const auto open = [this] { this->open(); };
    const auto answers = [this] { return tunnel() && (m_app.order().kind() != Kind::Ssh || m_batch->hostEntry()); };
    const auto addCopying = [=, this](const QString &text, const std::function<QString()> &content) {
        return addAction(text, "copyLink", nullptr, answers,
                         [content] { QGuiApplication::clipboard()->setText(content()); });
    };
    if (m_terminal) {
        addAction(tr("Attach here"), "attachApp", "primary", [this] { return m_terminal->isDetached(); }, open);
    } else if (m_app.order().kind() == Kind::Ssh) {
        addAction(tr("Open VS Code"), "openEditor", "primary", answers, open);
        addCopying(tr("Copy the ssh command"), [this] {
            const HostEntry &entry = *m_batch->hostEntry();
            return (entry.isIncluded() ? "ssh " : "ssh -F " + QString::fromUtf8(shellQuote(entry.configPath())) + ' ') +
                   entry.host();
        });
    } else if (m_app.order().kind() == Kind::Desktop) {
        addAction(tr("Open the desktop"), "openViewer", "primary", answers, open);
        addCopying(tr("Copy the password"), [this] { return tunnel()->endpoint().details["password"]; });
    } else {
        addAction(tr("Open in the browser"), "openInBrowser", "primary", answers, open);
        addCopying(tr("Copy the link"), [this] {
            return tunnel()->newEntrance(Tunnel::Use::Once).toString();
        })->setToolTip(tr("For another browser. Each link works once."));
    }
}

void AppView::addJobActions(Workspace &workspace)
{
    const auto runs = [this] {
        return !m_app.isOver() && m_app.job() && m_app.job()->state == JobState::Running &&
               m_app.session().source().provenance() == Provenance::Live;
    };
    addAction(tr("Shell"), "appShell", nullptr, runs, [this, &workspace] {
        emit workspace.shellRequested(*m_app.job(), false);
    })->setToolTip(tr("Open a shell in this job"));
    addAction(
        tr("Job"), "showAppJob", nullptr, [this] { return m_app.job().has_value(); },
        [this, &workspace] { emit workspace.jobRequested(m_app.job()->id); });
    addAction(tr("Stop"), "stopApp", nullptr, [this] { return !m_app.isOver(); }, [this] { stop(); });
    addAction(tr("Close"), "closeAppView", nullptr, [this] { return m_app.isOver(); }, [this] { m_app.deleteLater(); });
}

void AppView::open()
{
    if (m_terminal) {
        m_terminal->attach();
    } else if (m_app.order().kind() == Kind::Ssh) {
        openEditorInJob();
    } else if (m_app.order().kind() == Kind::Desktop) {
        report(openViewer(tunnel()->serverPort(), tunnel()->endpoint().details));
    } else if (!QDesktopServices::openUrl(tunnel()->newEntrance(Tunnel::Use::Once))) {
        report(fail(ErrorKind::Refused, tr("No browser could be started."), tr("Use Copy the link.")));
    }
}

void AppView::openEditorInJob()
{
    const HostEntry *entry = m_batch->hostEntry();
    if (!entry)
        return;
    if (entry->isIncluded())
        return report(openEditor(entry->host(), tunnel()->endpoint().details["folder"]));
    report(fail(ErrorKind::NeedsConsent,
                tr("VS Code cannot see this job until your ssh configuration starts with this line:"),
                entry->includeLine()));
    const auto include = [this] {
        const Result<> added = m_batch->hostEntry() ? m_batch->hostEntry()->include() : Result<>();
        added ? openEditorInJob() : report(added);
    };
    confirm(this,
            tr("Add one line at the top of %1?").arg(HostEntry::userConfigPath()) + "\n\n" + entry->includeLine() +
                "\n\n" +
                tr("It lets VS Code and ssh find your jobs. Nothing else in the file changes, and you are not asked "
                   "again."),
            tr("Add the line"), include, tr("Not now"));
}

void AppView::report(const Result<> &opened)
{
    m_localProblem = opened ? std::nullopt : std::optional(opened.error());
    showState();
    if (!opened)
        emit attentionNeeded();
}

void AppView::stop()
{
    confirmIf(m_app.mayHoldWork() && m_app.session().source().provenance() == Provenance::Live, this,
              tr("Stop %1? What you have not saved in it is lost.").arg(m_app.order().title()), tr("Stop"),
              [this] { m_app.stop(); });
}

void AppView::replaceTerminal()
{
    auto *terminal = new TerminalView;
    connect(m_terminal, &TerminalApp::printed, terminal, &TerminalView::receive);
    connect(terminal, &TerminalView::typed, m_terminal, &TerminalApp::type);
    connect(terminal, &TerminalView::resized, m_terminal, &TerminalApp::resize);
    const bool hadFocus = m_body->hasFocus();
    delete layout()->replaceWidget(m_body, terminal);
    delete std::exchange(m_body, terminal);
    setFocusProxy(terminal);
    if (hadFocus)
        terminal->setFocus();
    // What it held comes at once, and is laid out for the size that it has then.
    terminal->show();
    layout()->activate();
}

void AppView::showEvent(QShowEvent * /*event*/)
{
    showState();
}

void AppView::hideEvent(QHideEvent * /*event*/)
{
    if (m_log)
        m_log->follow(nullptr, {});
}

void AppView::showState()
{
    m_status->setText(m_app.status());
    for (const auto &[button, applies] : std::as_const(m_actions))
        button->setVisible(applies());
    const bool isReal = m_app.session().source().provenance() == Provenance::Live;
    const bool isOthers = m_batch && m_app.order().needsTerminal() && isReal;
    if (m_app.problem())
        m_notice->say(*m_app.problem());
    else if (m_localProblem && tunnel())
        m_notice->say(Notice::Tone::Warning, m_localProblem->message, m_localProblem->advice);
    else if (!isReal)
        m_notice->say(Notice::Tone::Information,
                      tr("This cluster is simulated, so nothing is executed. To use the program, add a real cluster."));
    else if (!m_app.remark().isEmpty())
        m_notice->say(Notice::Tone::Information, m_app.remark());
    else if (isOthers && !m_app.isOver())
        m_notice->say(Notice::Tone::Information, tr("It was started elsewhere, and its terminal is there."));
    else
        m_notice->hide();
    if (m_log && !isOthers && isVisible() && m_app.job())
        m_log->follow(&m_app.session(), m_app.job()->id);
}

} // namespace slipway::ui
