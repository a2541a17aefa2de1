#pragma once

#include "check/Checker.h"

#include <QWidget>

namespace slipway::ui {

/// A small map of the cluster: which nodes could run the request, and which of them have room now.
class MatchMap : public QWidget
{
    Q_OBJECT

public:
    MatchMap();

    void setMatch(SnapshotPtr snapshot, const NodeMatch &match);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    enum class Standing : std::uint8_t { Unsuited, Busy, Free };

    void arrange();
    [[nodiscard]] static QString describe(Standing standing);
    static void paintCell(QPainter &painter, const QRect &cell, Standing standing);

    SnapshotPtr m_snapshot;
    QList<Standing> m_standings;
    int m_pitch = 1;
    int m_columns = 1;
};

} // namespace slipway::ui
