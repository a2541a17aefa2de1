#pragma once

#include "async/LatestWork.h"
#include "history/RunFilter.h"

#include <QWidget>

class QComboBox;
class QDateEdit;
class QLineEdit;

namespace slipway::ui {

/// Which of a history's jobs count. A list that would have only one choice is hidden.
class FilterBar : public QWidget
{
    Q_OBJECT

public:
    FilterBar();

    /// What was chosen stays, as long as the source is the same.
    void setHistory(const QString &source, const HistoryPtr &history);
    [[nodiscard]] RunFilter filter() const;
    /// In words, for a report.
    [[nodiscard]] QString description() const;
    void clearText();
    /// Choosing it again lets all through.
    void toggle(Grouping grouping, const QString &key);

signals:
    void changed();
    /// Enter was pressed in the search field.
    void textEntered(const QString &text);

private:
    void showKeys();

    QMap<Grouping, QComboBox *> m_boxes;
    QComboBox *m_period;
    QDateEdit *m_firstDay;
    QDateEdit *m_lastDay;
    QLineEdit *m_search;
    QString m_source;
    HistoryPtr m_history;
    QMap<Grouping, QStringList> m_choices;
    QMap<Grouping, QString> m_keys;
    LatestWork m_work;
};

} // namespace slipway::ui
