#pragma once

#include "core/PastJob.h"

#include <QRectF>

namespace slipway {

struct ChartAxis
{
    enum class Unit {
        MiB,
        Duration, ///< Seconds.
        Number,
        Figure, ///< A program's own, which may be negative or differ only in a late digit.
        Count,  ///< A whole number.
        Label,  ///< A position in `labels`.
    };

    QString title;
    Unit unit = Unit::Number;
    bool isLogarithmic = false;
    QStringList labels;
    /// What is on view, as positions.
    double low = 0;
    double high = 1;

    /// Where a value lies along the axis, and back.
    [[nodiscard]] double positionOf(double value) const
    {
        return isLogarithmic ? std::log2(std::max(value, 1.0)) : value;
    }
    [[nodiscard]] double valueAt(double position) const { return isLogarithmic ? std::exp2(position) : position; }

    [[nodiscard]] QString describe(double value) const;
    /// At most about that many round positions, with their captions.
    [[nodiscard]] QList<std::pair<double, QString>> ticks(int most) const;
};

struct ChartPoint
{
    double x = 0;
    double y = 0;
    qint32 run = -1;  ///< Its position in the History, if it is a job.
    qint32 count = 1; ///< How many it stands for, once the chart has been thinned.
};

struct ChartSeries
{
    /// An area's points go along its lower edge, and back along its upper one.
    enum class Shape { Dots, Squares, Line, DashedLine, Bars, Area };
    /// What its colour should say. Kinds are only to be told apart.
    enum class Tone { Use, OtherUse, Limit, Fault, Doubt, Advice, Kind };

    QString name;
    Shape shape = Shape::Dots;
    Tone tone = Tone::Use;
    std::vector<ChartPoint> points; ///< Bars have one for each label.
    bool isGuide = false;           ///< It helps to read the others, and is no data of its own.
};

/// Equal cells, each shaded by a value, behind a chart's series.
struct ChartGrid
{
    static constexpr int shades = 5;

    QRectF positions; ///< What it covers.
    int columns = 0;
    ChartAxis scale;
    std::vector<std::optional<double>> values; ///< Row by row, from the lowest.

    [[nodiscard]] int rows() const { return static_cast<int>(values.size()) / columns; }
    [[nodiscard]] std::optional<std::size_t> cellAt(QPointF position) const;
    [[nodiscard]] QRectF positionsOf(std::size_t cell) const;
    /// The least value of each shade, rising. They are round, and a like factor apart.
    [[nodiscard]] QList<double> thresholds() const;
};

/// All that a chart shows, and nothing of how it is drawn.
struct ChartData
{
    QString title;
    QString note; ///< How to read it or, if it is empty, why.
    ChartAxis x;
    ChartAxis y;
    QList<ChartSeries> series;
    bool stacksBars = false;
    bool showsDensity = false; ///< Where its dots are too many, thin() makes a grid of them.
    std::optional<ChartGrid> grid;

    [[nodiscard]] bool isEmpty() const { return series.isEmpty() && !grid; }

    /// Drops the series without points, and sets the axes to show the rest.
    void frame();
    /// Shows only these positions.
    void zoomTo(const QRectF &positions);
    /// Of the points on view that would cover each other, keeps the highest.
    void thin();
    /// A row for each point, in the axes' own units. `idOf` names a point's run.
    [[nodiscard]] QByteArray csv(const std::function<QString(qint32 run)> &idOf) const;
};

} // namespace slipway
