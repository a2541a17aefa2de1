#include "ui/apps/AppView.h"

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

AppView::AppView(Workspace &workspace, App &app)
    : m_app(app)
    , m_status(named(paragraph({}, "muted"), "appStatus"))
    , m_notice(new Notice("appNotice", false))
    , m_unpack(button(tr("Try again, unpacking the image"), "retryUnpacked", "primary"))
    , m_unprotect(button(app.plan().order.launcher.kind == Launcher::Kind::X11 ? tr("Try again with full access…")
                                                                               : tr("Start it unprotected…"),
                         "retryUnprotected"))
    , m_open(button(tr("Open in the browser"), "openInBrowser", "primary"))
    , m_copyLink(button(tr("Copy the link"), "copyLink"))
    , m_showJob(button(tr("Job"), "showAppJob"))
    , m_stop(button({}, "stopApp"))
{
    m_copyLink->setToolTip(tr("For another browser. Each link works once."));
    auto *command = named(new ScriptEditor, "appCommand", tr("Command"));
    command->setReadOnly(true);
    command->setPlainText(app.plan().commandText());
    command->setFixedHeight(170);
    QPushButton *showCommand = button(tr("Command"), "showCommand");
    showCommand->setCheckable(true);
    QWidget *body = app.hasTerminal() ? makeTerminal() : m_log = new LogView;
    QVBoxLayout *title = column(0, plainLabel(app.plan().order.launcher.recipe.title, "heading"), m_status);
    QHBoxLayout *header =
        row(space::small, Stretched{title}, m_unpack, m_unprotect, m_open, m_copyLink, showCommand, m_showJob, m_stop);
    setLayout(column(space::small, header, m_notice, command, Stretched{body}));
    command->hide();
    showCommand->setHidden(app.plan().script.isEmpty());

    const auto openBrowser = [this] { QDesktopServices::openUrl(m_app.newLink()); };
    connect(showCommand, &QPushButton::toggled, command, &QWidget::setVisible);
    connect(m_open, &QPushButton::clicked, this, openBrowser);
    connect(&app, &App::becameReachable, this, openBrowser);
    connect(m_showJob, &QPushButton::clicked, this,
            [this, &workspace] { emit workspace.jobRequested(m_app.job()->id); });
    connect(m_copyLink, &QPushButton::clicked, this,
            [this] { QGuiApplication::clipboard()->setText(m_app.newLink().toString()); });
    connect(m_stop, &QPushButton::clicked, this, &AppView::stop);
    connect(m_unpack, &QPushButton::clicked, this, [this] {
        LaunchOrder order = m_app.plan().order;
        order.unpacksImage = true;
        m_app.deleteLater();
        emit relaunchRequested(order);
    });
    connect(m_unprotect, &QPushButton::clicked, this, [this] {
        LaunchOrder order = m_app.plan().order;
        order.isUnprotected = true;
        emit relaunchRequested(order);
    });
    connect(&app, &App::changed, this, &AppView::showState);
    showState();
}

void AppView::stop()
{
    if (m_app.isOver())
        m_app.deleteLater();
    else if (m_app.isReachable()) // Its unsaved work is out of sight, in the browser.
        confirm(this, tr("Stop it? What you have not saved in the browser is lost."), tr("Stop"),
                [this] { m_app.stop(); });
    else
        m_app.stop();
}

QWidget *AppView::makeTerminal()
{
    auto *terminal = new TerminalView;
    connect(&m_app, &App::printed, terminal, &TerminalView::receive);
    connect(terminal, &TerminalView::typed, &m_app, &App::type);
    connect(terminal, &TerminalView::resized, &m_app, &App::resize);
    setFocusProxy(terminal);
    return terminal;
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
    m_stop->setText(m_app.isOver() ? tr("Close") : tr("Stop"));
    m_showJob->setVisible(m_app.job().has_value());
    m_open->setVisible(m_app.isReachable());
    m_copyLink->setVisible(m_app.isReachable());
    m_unpack->setVisible(m_app.mayWorkUnpacked());
    m_unprotect->setVisible(m_app.mayWorkUnprotected());
    if (m_app.problem())
        m_notice->say(*m_app.problem());
    else if (!m_app.isReal())
        m_notice->say(Notice::Tone::Information,
                      tr("This cluster is simulated, so nothing is executed. To use the program, add a real cluster."));
    else
        m_notice->hide();
    if (m_log && isVisible() && m_app.job())
        m_log->follow(&m_app.session(), m_app.job()->id);
}

} // namespace slipway::ui
