#pragma once

#include "async/LatestWork.h"
#include "ui/Workspace.h"

#include <QWidget>

class QButtonGroup;
class QLabel;
class QStackedWidget;

namespace slipway::ui {

class Legend;
class MapBar;
class NodeHeatmap;
class Placeholder;
class TimeHeatmap;

/// The nodes over a day or a week, beside the map of the moment that the scrubber is at. It reads the past only while
/// it is on view.
class TimeView : public QWidget
{
    Q_OBJECT

public:
    TimeView(Workspace &workspace, const MapBar &bar);

    /// What a picture of it shows, from the top.
    [[nodiscard]] QWidgetList pictured() const;

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    [[nodiscard]] Seconds span() const;
    void load();
    void tabulate();
    void showMoment();

    Workspace &m_workspace;
    const MapBar &m_bar;
    QButtonGroup *m_spans;
    TimeHeatmap *m_heatmap;
    Placeholder *m_empty;
    QStackedWidget *m_stack;
    Legend *m_legend;
    QLabel *m_origin;
    QLabel *m_moment;
    NodeHeatmap *m_nodes;
    OccupancyPtr m_map;
    std::unique_ptr<QObject> m_loading; ///< Receives the answer, so that it goes with it.
    bool m_isOutdated = false;          ///< More is known than the load under way will give.
    LatestWork m_tableWork;
    LatestWork m_momentWork;
};

} // namespace slipway::ui
