#pragma once

#include <QWidget>

namespace slipway::ui {

/// Cells in titled groups, wrapped to the width, small groups side by side, with a cursor, tool tips and zoom. Cells
/// are numbered through all the groups. Their places are computed, not stored, so only those in view cost anything.
/// Goes in a scroll area.
class CellGrid : public QWidget
{
    Q_OBJECT

public:
    static constexpr int maxZoom = 4;

    CellGrid();

    /// In steps from the size that suits the number of cells.
    void zoomBy(int steps);
    [[nodiscard]] qsizetype cellCount() const { return m_cellCount; }
    /// Empty for a cell that does not exist.
    [[nodiscard]] QRect rectOf(qsizetype cell) const;

signals:
    void cellChosen(qsizetype cell);

protected:
    struct Group
    {
        QString title; ///< Without one the group has no heading.
        QString summary;
        qsizetype count = 0;
    };

    void setGroups(const QList<Group> &groups);
    /// -1 for none.
    [[nodiscard]] qsizetype cursorCell() const { return m_cursor; }
    void setCursorCell(qsizetype cell);
    /// Moves the cursor there, scrolls to it and emits cellChosen(). Does nothing for a cell that does not exist.
    void choose(qsizetype cell);
    /// The side of a square cell at the present zoom, given the side that suits the cells.
    [[nodiscard]] int zoomed(int side) const;
    [[nodiscard]] int zoom() const { return m_zoom; }
    /// Whether all the cells would be in view at that size.
    [[nodiscard]] bool fits(QSize size) const;

    [[nodiscard]] virtual QSize cellSize() const = 0;
    /// For a grid whose groups differ in that.
    [[nodiscard]] virtual int cellWidth(qsizetype /*group*/, QSize size) const { return size.width(); }
    virtual void paintCell(QPainter &painter, const QRect &rect, qsizetype cell) const = 0;
    [[nodiscard]] virtual QString describe(qsizetype cell) const = 0;

    bool event(QEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;

private:
    struct Placed
    {
        Group group;
        qsizetype firstCell = 0;
        int textWidth = 0; ///< Of its title and summary.
        QRect first;       ///< Its first cell.
        int headingWidth = 0;
        int gap = 0;
        int columns = 1;

        [[nodiscard]] QRect rectOf(qsizetype index) const;
    };

    void arrange();
    /// Gives the height that they take.
    int place(QList<Placed> &groups, QSize size) const;
    [[nodiscard]] qsizetype cellAt(QPoint position) const;
    [[nodiscard]] qsizetype cellInNextRow(int direction) const;
    void paintHeading(QPainter &painter, const Placed &placed) const;

    QList<Placed> m_groups;
    qsizetype m_cellCount = 0;
    qsizetype m_cursor = -1;
    int m_zoom = 0;
};

/// Rounded only where it is large enough to show, since that is many times slower to draw.
void fillCell(QPainter &painter, const QRectF &rect, const QBrush &brush, const QPen &pen);
void fillCell(QPainter &painter, const QRect &rect, const QColor &colour);
/// Stripes, or for `isCrossed` a lattice, on a wash of the same colour.
void hatchCell(QPainter &painter, const QRect &rect, const QColor &colour, bool isCrossed, bool isFaint = false);

} // namespace slipway::ui
