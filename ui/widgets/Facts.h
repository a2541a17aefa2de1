#pragma once

#include <QWidget>

class QGridLayout;

namespace slipway::ui {

/// Names and values in two columns. Rows are reused, so a refresh does not disturb a selection in them.
class Facts : public QWidget
{
    Q_OBJECT

public:
    Facts();

    /// Those without a value are left out.
    void setFacts(QList<std::pair<QString, QString>> facts);

private:
    QGridLayout *m_grid;
};

} // namespace slipway::ui
