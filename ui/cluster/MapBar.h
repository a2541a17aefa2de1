#pragma once

#include "monitor/NodeGroups.h"
#include "ui/Workspace.h"

#include <QWidget>

class QButtonGroup;
class QComboBox;
class QLineEdit;

namespace slipway::ui {

/// Which view of the cluster is shown, and of which nodes.
class MapBar : public QWidget
{
    Q_OBJECT

public:
    using View = ClusterView;

    MapBar();

    [[nodiscard]] View view() const;
    [[nodiscard]] NodeResource resource() const;
    [[nodiscard]] NodeGrouping grouping() const;
    [[nodiscard]] NodeQuery query() const;
    /// Of the resource.
    [[nodiscard]] QString resourceName() const;

    void suit(const Snapshot &snapshot);
    void search(const QString &text);
    void showAllNodes();
    void showView(View view);

signals:
    void changed();
    void exportClicked();

private:
    QButtonGroup *m_views;
    QComboBox *m_resource;
    QComboBox *m_grouping;
    QComboBox *m_filter;
    QLineEdit *m_search;
};

} // namespace slipway::ui
