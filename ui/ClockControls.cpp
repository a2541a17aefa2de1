#include "ui/ClockControls.h"

#include "core/Dates.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/WidgetFactory.h"

#include <QAbstractItemView>
#include <QComboBox>

namespace slipway::ui {

ClockControls::ClockControls(Workspace &workspace)
    : m_workspace(workspace)
    , m_time(plainLabel())
    , m_pause(iconButton("pause", tr("Pause"), "pause"))
    , m_speed(named(new QComboBox, "speed", tr("Speed of the clock")))
{
    m_time->setToolTip(tr("The simulated cluster's time"));
    for (const auto &[name, speed] : {std::pair(tr("Real time"), 1), std::pair(tr("10×"), 10), std::pair(tr("60×"), 60),
                                      std::pair(tr("600×"), 600), std::pair(tr("3600×"), 3600)})
        m_speed->addItem(name, speed);
    QToolButton *next = iconButton("next", tr("Skip to when one of your jobs starts or ends"), "nextEvent");
    setLayout(row(space::small, m_time, m_pause, next, m_speed));

    const auto setSpeed = [this](int speed) { m_workspace.session()->steer(steering::SetSpeed{speed}); };
    connect(m_speed, &QComboBox::activated, this, [this, setSpeed] { setSpeed(m_speed->currentData().toInt()); });
    connect(m_pause, &QToolButton::clicked, this, [this, setSpeed] {
        setSpeed(m_workspace.snapshot()->simulationSpeed == 0 ? m_speed->currentData().toInt() : 0);
    });
    connect(next, &QToolButton::clicked, this, [this] { m_workspace.session()->steer(steering::NextEvent()); });
    connect(&workspace, &Workspace::snapshotChanged, this, &ClockControls::showClock);
    hide();
}

void ClockControls::showClock()
{
    const SnapshotPtr snapshot = m_workspace.snapshot();
    setVisible(snapshot && snapshot->simulationSpeed);
    if (isHidden())
        return;
    const bool isPaused = snapshot->simulationSpeed == 0;
    const QString time = displayDate(snapshot->time, DateForm::ToTheSecond);
    m_time->setText(isPaused ? tr("Paused at %1").arg(time) : time);
    m_pause->setIcon(themedIcon(isPaused ? "play" : "pause"));
    m_pause->setToolTip(isPaused ? tr("Resume") : tr("Pause"));
    m_pause->setAccessibleName(m_pause->toolTip());
    if (!isPaused && !m_speed->view()->isVisible())
        m_speed->setCurrentIndex(m_speed->findData(*snapshot->simulationSpeed));
}

} // namespace slipway::ui
