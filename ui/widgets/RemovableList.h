#pragma once

#include <QWidget>

namespace slipway::ui {

/// A few lines of text, each with a button to take it away. Hidden while there are none.
class RemovableList : public QWidget
{
    Q_OBJECT

public:
    explicit RemovableList(const char *objectName);

    void setItems(const QStringList &items);

signals:
    void removeClicked(qsizetype index);

private:
    QStringList m_items;
    QWidget *m_rows = nullptr;
};

} // namespace slipway::ui
