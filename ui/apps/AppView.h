#pragma once

#include "apps/App.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace slipway::ui {

class LogView;
class Notice;

class Workspace;

/// One app: its state, its command, and its terminal or its output. It goes when the app does.
class AppView : public QWidget
{
    Q_OBJECT

public:
    AppView(Workspace &workspace, App &app);

    [[nodiscard]] App &app() const { return m_app; }

    void showState();
    void stop();

signals:
    void relaunchRequested(const slipway::LaunchOrder &order);

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    QWidget *makeTerminal();

    App &m_app;
    QLabel *m_status;
    Notice *m_notice;
    QPushButton *m_unpack;
    QPushButton *m_unprotect;
    QPushButton *m_open;
    QPushButton *m_copyLink;
    QPushButton *m_showJob;
    QPushButton *m_stop;
    LogView *m_log = nullptr;
};

} // namespace slipway::ui
