#pragma once

#include "history/HistorySummary.h"

#include <QWidget>

class QLabel;

namespace slipway::ui {

class TextTable;

/// Beside a chart: the families to choose from, or the advice for one of them and its latest runs.
class RunList : public QWidget
{
    Q_OBJECT

public:
    RunList();

    void showFamilies(const History &history, const QList<FamilyTotal> &families);
    void showRuns(const History &history, const QString &title, const QStringList &advice,
                  const std::vector<const Run *> &runs);

signals:
    void familyChosen(const slipway::RunKey &latest);
    void runChosen(const slipway::RunKey &run);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void fitColumns();

    QLabel *m_title;
    QLabel *m_advice;
    TextTable *m_families;
    TextTable *m_runs;
    QList<RunKey> m_keys; ///< Of the rows on view.
    bool m_hasOneUser = true;
};

} // namespace slipway::ui
