#include "ui/widgets/PipelineGraph.h"

#include "ui/theme/Theme.h"
#include "ui/widgets/WidgetFactory.h"

#include <QPainter>
#include <QPainterPath>
#include <QScrollBar>

namespace slipway::ui {
namespace {

QIcon dotOf(JobState state)
{
    constexpr int side = 32;
    QPixmap dot(side, side);
    dot.fill(Qt::transparent);
    QPainter painter(&dot);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colourOf(state));
    painter.drawEllipse(dot.rect().marginsRemoved({6, 6, 6, 6}));
    painter.end();
    return dot;
}

} // namespace

PipelineGraph::PipelineGraph()
{
    named(this, "pipeline", tr("The pipeline's steps"));
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
}

void PipelineGraph::setSteps(const QList<Step> &steps, int current)
{
    if (!std::ranges::equal(steps, m_steps, {}, &Step::after, &Step::after))
        layOut(steps);
    for (qsizetype index = 0; index < steps.size(); ++index) {
        const Step &step = steps[index];
        QPushButton *made = m_buttons[index];
        QString text = fontMetrics().elidedText(step.name, Qt::ElideRight, 20 * fontMetrics().averageCharWidth());
        made->setText(text.replace('&', "&&") + (step.detail.isEmpty() ? QString() : " · " + step.detail));
        made->setIcon(step.state ? dotOf(*step.state) : QIcon());
        made->setChecked(index == current);
    }
    m_steps = steps;
}

/// A step stands to the right of all that it follows.
void PipelineGraph::layOut(const QList<Step> &steps)
{
    constexpr int tallest = 3;
    auto *grid = new QGridLayout;
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(2 * space::large);
    grid->setVerticalSpacing(space::tight);
    m_buttons.clear();
    QList<int> depths;
    for (const Step &step : steps) {
        const auto index = static_cast<int>(depths.size());
        int depth = 0;
        for (const int earlier : step.after)
            depth = std::max(depth, depths[earlier] + 1);
        QPushButton *made = m_buttons.emplaceBack(button({}, qPrintable("pipelineStep" + QString::number(index + 1))));
        made->setCheckable(true);
        connect(made, &QPushButton::clicked, this, [this, made, index] {
            made->setChecked(!made->isChecked()); // Whoever shows the step chooses it.
            emit stepClicked(index);
        });
        grid->addWidget(made, static_cast<int>(depths.count(depth)), depth);
        depths.append(depth);
    }
    grid->setColumnStretch(grid->columnCount(), 1);
    grid->setRowStretch(grid->rowCount(), 1);
    discard(takeWidget());
    setWidget(widgetOf(grid));
    paintWith(widget(), [this](QPainter &painter) { paintLines(painter); });
    const int rowHeight = steps.isEmpty() ? 0 : m_buttons.first()->sizeHint().height() + space::tight;
    setFixedHeight(std::min(grid->rowCount() - 1, tallest) * rowHeight + horizontalScrollBar()->sizeHint().height());
}

void PipelineGraph::paintLines(QPainter &painter) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colours().muted, 1.5));
    for (qsizetype index = 0; index < m_steps.size(); ++index) {
        const QRectF later = m_buttons[index]->geometry();
        const QPointF end(later.left() - 2, later.center().y());
        for (const int earlier : std::as_const(m_steps[index].after)) {
            const QRectF box = m_buttons[earlier]->geometry();
            const QPointF start(box.right(), box.center().y());
            const QPointF bend(space::large, 0);
            QPainterPath line(start);
            line.cubicTo(start + bend, end - bend, end);
            painter.drawPath(line);
            painter.drawPolyline(QPolygonF{end + QPointF(-5, -4), end, end + QPointF(-5, 4)});
        }
    }
}

} // namespace slipway::ui
