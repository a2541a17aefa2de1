#include "charts/ChartData.h"

#include "core/Csv.h"
#include "core/Tr.h"

namespace slipway {
namespace {

using Shape = ChartSeries::Shape;

struct Extent
{
    double low = std::numeric_limits<double>::max();
    double high = std::numeric_limits<double>::lowest();

    void add(double value)
    {
        low = std::min(low, value);
        high = std::max(high, value);
    }
};

void fit(ChartAxis &axis, Extent extent, bool startsAtZero)
{
    if (axis.unit == ChartAxis::Unit::Label) {
        axis.low = -0.5;
        axis.high = static_cast<double>(axis.labels.size()) - 0.5;
        return;
    }
    const bool isAnchored = startsAtZero && !axis.isLogarithmic;
    const double low = isAnchored ? 0 : axis.positionOf(extent.low);
    const double high = axis.positionOf(extent.high);
    const double room = std::max((high - low) / 25, high > low && !axis.isLogarithmic ? 0 : 0.5);
    axis.low = isAnchored ? 0 : low - room;
    axis.high = high + room;
}

/// -1 and `cells` are the two sides beyond the axis.
int cellOf(const ChartAxis &axis, double value, int cells)
{
    return static_cast<int>(std::clamp<double>((axis.positionOf(value) - axis.low) / (axis.high - axis.low) * cells + 1,
                                               0, cells + 1)) -
           1;
}

/// Of its dots. Squares stay marks of their own, since each matters.
ChartGrid densityOf(const ChartData &chart)
{
    constexpr int columns = 48;
    constexpr int rows = 32;
    std::vector<int> counts(std::size_t{columns} * rows);
    for (const ChartSeries &one : chart.series) {
        if (one.shape != Shape::Dots)
            continue;
        for (const ChartPoint &point : one.points) {
            const int column = cellOf(chart.x, point.x, columns);
            const int row = cellOf(chart.y, point.y, rows);
            if (column >= 0 && column < columns && row >= 0 && row < rows)
                ++counts[row * columns + column];
        }
    }
    ChartGrid grid{QRectF(QPointF(chart.x.low, chart.y.low), QPointF(chart.x.high, chart.y.high)),
                   columns,
                   {Tr::tr("Jobs"), ChartAxis::Unit::Count}};
    for (const int count : counts)
        grid.values.push_back(count > 0 ? std::optional<double>(count) : std::nullopt);
    return grid;
}

QString csvCell(const ChartAxis &axis, double value)
{
    if (axis.unit == ChartAxis::Unit::Label)
        return csvText(axis.describe(value));
    return QString::number(value, 'g', 12);
}

QString csvTitle(const ChartAxis &axis)
{
    return csvText(axis.title + (axis.unit == ChartAxis::Unit::MiB        ? " (MiB)"
                                 : axis.unit == ChartAxis::Unit::Duration ? " (s)"
                                                                          : ""));
}

} // namespace

void ChartData::frame()
{
    series.removeIf([](const ChartSeries &one) { return one.points.empty(); });
    Extent across;
    Extent up;
    std::vector<double> stacks(x.labels.size());
    for (const ChartSeries &one : std::as_const(series)) {
        for (const ChartPoint &point : one.points) {
            across.add(point.x);
            up.add(stacksBars ? stacks.at(static_cast<std::size_t>(point.x)) += point.y : point.y);
        }
    }
    if (series.isEmpty())
        return;
    fit(x, across, x.unit == ChartAxis::Unit::Duration);
    fit(y, up, y.unit != ChartAxis::Unit::Figure);
}

void ChartData::zoomTo(const QRectF &positions)
{
    x.low = positions.left();
    x.high = positions.right();
    y.low = positions.top();
    y.high = positions.bottom();
}

void ChartData::thin()
{
    // Qt Charts takes most of a second to place 10,000 dots.
    constexpr std::size_t maxUnthinned = 300;
    constexpr int rows = 28;
    if (showsDensity) {
        constexpr double maxDots = 1000;
        grid = densityOf(*this);
        const auto plus = [](double sum, std::optional<double> count) { return sum + count.value_or(0); };
        if (std::accumulate(grid->values.begin(), grid->values.end(), 0.0, plus) > maxDots)
            series.removeIf([](const ChartSeries &one) { return one.shape == Shape::Dots; });
        else
            grid.reset();
    }
    bool hasCrowds = false;
    for (ChartSeries &one : series) {
        if (one.shape == Shape::Bars || one.shape == Shape::Area || one.points.size() <= maxUnthinned)
            continue;
        const bool isLine = one.shape == Shape::Line || one.shape == Shape::DashedLine;
        const int columns = isLine ? 150 : 50;
        std::vector<ChartPoint> cells(static_cast<std::size_t>(columns + 2) * (rows + 2), ChartPoint{.count = 0});
        for (const ChartPoint &point : one.points) {
            const int column = cellOf(x, point.x, columns);
            const int row = isLine ? 0 : cellOf(y, point.y, rows);
            if (!isLine && (column < 0 || column == columns || row < 0 || row == rows))
                continue;
            ChartPoint &kept = cells[(column + 1) * (rows + 2) + row + 1];
            // Beyond the view, a line needs only its nearest point.
            const bool isBetter = kept.count == 0 || column < 0 || (column < columns && point.y > kept.y);
            const qint32 count = kept.count + 1;
            kept = isBetter ? point : kept;
            kept.count = isLine ? 1 : count;
        }
        std::erase_if(cells, [](const ChartPoint &cell) { return cell.count == 0; });
        one.points = std::move(cells);
        hasCrowds |= std::ranges::any_of(one.points, [](const ChartPoint &point) { return point.count > 1; });
    }
    if (hasCrowds)
        note = (note + ' ' + Tr::tr("A larger mark stands for more jobs.")).trimmed();
}

QByteArray ChartData::csv(const std::function<QString(qint32)> &idOf) const
{
    QByteArray text =
        "\xef\xbb\xbf" + QString("series,job_id,%1,%2\r\n").arg(csvTitle(x), csvTitle(grid ? grid->scale : y)).toUtf8();
    for (std::size_t cell = 0; grid && cell < grid->values.size(); ++cell) {
        // A cell that spans several labels goes by its first.
        const QPointF middle = grid->positionsOf(cell).topLeft() + QPointF(0.5, 0.5);
        if (const std::optional<double> value = grid->values[cell])
            text +=
                QStringList{csvText(y.describe(middle.y())), {}, csvCell(x, middle.x()), csvCell(grid->scale, *value)}
                    .join(',')
                    .toUtf8() +
                "\r\n";
    }
    for (const ChartSeries &one : series) {
        if (one.isGuide)
            continue;
        for (const ChartPoint &point : one.points)
            text += QStringList{csvText(one.name), point.run < 0 ? QString() : csvText(idOf(point.run)),
                                csvCell(x, point.x), csvCell(y, point.y)}
                        .join(',')
                        .toUtf8() +
                    "\r\n";
    }
    return text;
}

} // namespace slipway
