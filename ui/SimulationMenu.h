#pragma once

#include "ui/Workspace.h"

#include <QMenu>

namespace slipway::ui {

/// Making and changing simulated clusters.
class SimulationMenu : public QMenu
{
    Q_OBJECT

public:
    /// Its questions belong to the parent.
    SimulationMenu(Workspace &workspace, QWidget *parent);

private:
    [[nodiscard]] ClusterSource source() const { return m_workspace.session()->source(); }
    void openEditor(const std::optional<ClusterSource> &changed, const QString &name, const QString &text);
    void edit();
    void copy();
    void rename();
    void reset();
    void remove();

    Workspace &m_workspace;
};

} // namespace slipway::ui
