#pragma once

#include "async/LatestWork.h"
#include "history/HistorySummary.h"
#include "ui/Workspace.h"
#include "ui/history/HistoryExport.h"

#include <QWidget>

class QButtonGroup;
class QComboBox;
class QStackedWidget;

namespace slipway::ui {

class ChartPanel;
class FilterBar;
class HistoryBar;
class HistoryTiles;
class PastJobPanel;
class Placeholder;
class RunList;
class WasteView;

/// What past jobs asked for and used. It needs no connection, and works only while it is on view.
class HistoryPage : public QWidget
{
    Q_OBJECT

public:
    explicit HistoryPage(Workspace &workspace);

signals:
    /// What there is to show is on view.
    void filled();

protected:
    void showEvent(QShowEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    enum class View { Memory, Efficiency, Usage, Waits, Waste, Family, Array, Job };

    struct Summary
    {
        std::weak_ptr<const History> history;
        RunFilter filter;
        HistorySummary totals;
        std::vector<const Run *> selected; ///< On the chart.
    };

    QWidget *makeContent();
    [[nodiscard]] View view() const;
    void open(View view, const RunKey &run);
    void openJobWithId(const QString &id);
    [[nodiscard]] const Run &chosenRun();
    /// With what is selected on the chart.
    [[nodiscard]] RunFilter selection() const;
    /// Of the cluster whose history it is, if its nodes are known.
    [[nodiscard]] std::optional<Totals> capacity() const;
    void connectExports();

    void refresh();
    void showEmpty();
    void updateSummary();
    void showSummary();
    void showOverview();
    void showRelatives();
    void showJob();

    Workspace &m_workspace;
    HistoryBar *m_bar;
    FilterBar *m_filter;
    HistoryTiles *m_tiles;
    QButtonGroup *m_views;
    QComboBox *m_measure;
    QComboBox *m_split;
    QComboBox *m_waits;
    ChartPanel *m_chart;
    ChartPanel *m_stepChart;
    WasteView *m_waste;
    QStackedWidget *m_side = nullptr;
    RunList *m_list;
    PastJobPanel *m_job;
    QStackedWidget *m_contentOrEmpty = nullptr;
    Placeholder *m_empty;

    QString m_source;
    HistoryPtr m_history;
    Summary m_summary;
    RunKey m_chosen;
    bool m_isBrushed = false;
    HistoryExport m_export;
    LatestWork m_summaryWork;
    LatestWork m_sideWork;
};

} // namespace slipway::ui
