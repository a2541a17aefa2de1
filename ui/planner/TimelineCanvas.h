#pragma once

#include "planner/Timeline.h"

#include <QAbstractScrollArea>

namespace slipway::ui {

/// Nodes down, time across.
class TimelineCanvas : public QAbstractScrollArea
{
    Q_OBJECT

public:
    TimelineCanvas();

    /// Null for none.
    void setTimeline(std::shared_ptr<const Timeline> timeline);
    /// Keeps the moment at that distance from the left edge where it is.
    void zoom(double factor, int anchor = 0);

    static void paintBar(QPainter &painter, const QRectF &area, NodeAllocation::Kind kind, bool isOwn);

signals:
    void jobChosen(const QString &jobId);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;

private:
    /// A bar, by its row and its place there.
    struct Cursor
    {
        qsizetype row = 0;
        qsizetype bar = 0;
    };

    void layOut();
    void stepAlongRow(int direction);
    void stepToRow(int direction);
    void choose(Cursor cursor);
    void open(const NodeAllocation *stay);
    void paintAxis(QPainter &painter) const;
    void paintRow(QPainter &painter, qsizetype row) const;
    [[nodiscard]] double xOf(Instant time) const;
    [[nodiscard]] QRectF areaOf(qsizetype row, const Timeline::Bar &bar) const;
    [[nodiscard]] const NodeAllocation *allocationAt(QPoint position) const;
    [[nodiscard]] const JobLabel *jobOf(const NodeAllocation &stay) const;
    [[nodiscard]] QString titleOf(const NodeAllocation &stay) const;
    [[nodiscard]] QString describe(const NodeAllocation &stay) const;
    [[nodiscard]] const Timeline::Bar &barAt(Cursor cursor) const;
    [[nodiscard]] const NodeAllocation &allocationOf(const Timeline::Bar &bar) const;

    std::shared_ptr<const Timeline> m_timeline;
    std::optional<Cursor> m_cursor; ///< Where the keyboard is.
    double m_zoom = 1;
    double m_pixelsPerSecond = 1;
    int m_rowHeight = 1;
    int m_labelWidth = 0;
    int m_axisHeight = 0;
};

} // namespace slipway::ui
