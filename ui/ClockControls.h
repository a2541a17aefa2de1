#pragma once

#include "ui/Workspace.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QToolButton;

namespace slipway::ui {

/// A simulated cluster's clock: its time, pause, speed and next event. Hidden for any other cluster.
class ClockControls : public QWidget
{
    Q_OBJECT

public:
    explicit ClockControls(Workspace &workspace);

private:
    void showClock();

    Workspace &m_workspace;
    QLabel *m_time;
    QToolButton *m_pause;
    QComboBox *m_speed;
};

} // namespace slipway::ui
