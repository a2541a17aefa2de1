#pragma once

#include "ui/Workspace.h"

#include <QWidget>

class QComboBox;
class QPushButton;

namespace slipway::ui {

class Notice;
class ProgressLine;

/// Which history is on view, and the ways to fill it: a sync, or an import.
class HistoryBar : public QWidget
{
    Q_OBJECT

public:
    explicit HistoryBar(Workspace &workspace);

    /// See ClusterSource::key(). Empty until a cluster is open.
    [[nodiscard]] const QString &source() const { return m_source; }
    /// Whether it is that of the cluster on view.
    [[nodiscard]] bool showsOpenCluster() const;
    [[nodiscard]] QString title() const;
    /// Whether jobs are still on their way into it.
    [[nodiscard]] bool isFilling() const;

    void setExportable(bool isExportable);
    void showOpenCluster();
    void chooseImport();
    [[nodiscard]] Notice &notice() const { return *m_notice; }

signals:
    void changed();
    void reportClicked();
    void csvClicked();

protected:
    void showEvent(QShowEvent *event) override;

private:
    QPushButton *makeMenuButton();
    void followRepository();
    void choose(const QString &source);
    void listSources();
    void showSync();
    void importSavedOutput();

    Workspace &m_workspace;
    QComboBox *m_sources;

    QPushButton *m_sync;
    QPushButton *m_report;
    QPushButton *m_csv;
    QAction *m_goBack = nullptr;
    QAction *m_forget = nullptr;
    ProgressLine *m_progress;
    Notice *m_syncNotice;
    Notice *m_notice;
    QString m_source;
    bool m_hasImportedSaved = false;
};

} // namespace slipway::ui
