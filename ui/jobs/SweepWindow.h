#pragma once

#include "sweep/SweepFollower.h"
#include "ui/Workspace.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QSortFilterProxyModel;
class QTableView;

namespace slipway::ui {

class ChartPanel;
class Notice;
class SweepModel;
class TextTable;

/// The tasks of a sweep side by side, with a chart and the causes of their failures. Deletes itself when it closes.
class SweepWindow : public QDialog
{
    Q_OBJECT

public:
    SweepWindow(Workspace &workspace, const QString &arrayId, QWidget *parent);

private:
    QLayout *makeTopBar();
    QLayout *makeActionBar(QPushButton *close);
    void showTable();
    void showChart();
    void showActions();
    void selectFailure(int row);
    void cancelSelected();
    void exportCsv();
    /// Without what follows the name, as in "loss=".
    [[nodiscard]] QString figureName() const;
    /// Positions in the table.
    [[nodiscard]] QList<qsizetype> selected(const std::function<bool(JobState)> &isWanted) const;
    /// The selected ones that failed, or else all that did.
    [[nodiscard]] QList<qsizetype> toRunAgain() const;
    [[nodiscard]] const Job *waitingRow() const;

    Workspace &m_workspace;
    SweepFollower *m_follower;
    SweepModel *m_model;
    QSortFilterProxyModel *m_sorted;
    QTableView *m_table;
    TextTable *m_failures;
    ChartPanel *m_chart;
    QLabel *m_summary;
    QLineEdit *m_label;
    QComboBox *m_against;
    Notice *m_notice;
    QPushButton *m_cancel;
    QPushButton *m_change;
    QPushButton *m_rerun;
    Worker m_exporter;
};

} // namespace slipway::ui
