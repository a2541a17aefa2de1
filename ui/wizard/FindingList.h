#pragma once

#include "core/Finding.h"

#include <QScrollArea>

namespace slipway::ui {

/// The checker's findings, each with a link to its line and a button for its fix. As tall as they need, up to a limit.
class FindingList : public QScrollArea
{
    Q_OBJECT

public:
    FindingList();

    void setFindings(const QList<Finding> &findings);

signals:
    void lineClicked(int line);
    void fixClicked(const slipway::Fix &fix);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    QLayout *makeRow(qsizetype index);
    void fitHeight();

    QList<Finding> m_findings;
};

} // namespace slipway::ui
