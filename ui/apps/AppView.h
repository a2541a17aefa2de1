#pragma once

#include "apps/BatchApp.h"
#include "apps/TerminalApp.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;
class QPushButton;

namespace slipway::ui {

class LogView;
class Notice;
class Workspace;

/// One app: its state, its command, and its terminal or its output.
class AppView : public QWidget
{
    Q_OBJECT

public:
    AppView(Workspace &workspace, App &app);

    void showState();
    /// In the user's browser, editor or viewer. A terminal is attached.
    void open();

signals:
    void relaunchRequested(const slipway::LaunchOrder &order);
    /// It has something to say that the user is waiting for.
    void attentionNeeded();

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    struct Action
    {
        QPushButton *button;
        std::function<bool()> applies;
    };

    QPushButton *addAction(const QString &text, const char *objectName, const char *role, std::function<bool()> applies,
                           const std::function<void()> &act);
    void addRetries();
    void addWaysIn();
    void addJobActions(Workspace &workspace);
    void replaceTerminal();
    void openEditorInJob();
    void report(const Result<> &opened);
    void stop();
    [[nodiscard]] Tunnel *tunnel() const { return m_batch ? m_batch->tunnel() : nullptr; }

    App &m_app;
    BatchApp *m_batch;       ///< The same app. Either this is null,
    TerminalApp *m_terminal; ///< or this.
    QLabel *m_status;
    Notice *m_notice;
    QHBoxLayout *m_buttons;
    QList<Action> m_actions;
    QWidget *m_body = nullptr;
    LogView *m_log = nullptr;
    std::optional<Error> m_localProblem;
};

} // namespace slipway::ui
