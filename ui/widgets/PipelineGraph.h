#pragma once

#include "core/Job.h"

#include <QScrollArea>

class QPushButton;

namespace slipway::ui {

/// A pipeline's steps from left to right, each a button with a line from those that it follows.
class PipelineGraph : public QScrollArea
{
    Q_OBJECT

public:
    struct Step
    {
        QString name;
        QString detail;
        std::optional<JobState> state;
        QList<int> after; ///< Earlier steps.

        bool operator==(const Step &) const = default;
    };

    PipelineGraph();

    void setSteps(const QList<Step> &steps, int current);

signals:
    void stepClicked(int step);

private:
    void layOut(const QList<Step> &steps);
    void paintLines(QPainter &painter) const;

    QList<Step> m_steps;
    QList<QPushButton *> m_buttons;
};

} // namespace slipway::ui
