#include "charts/ChartData.h"

namespace slipway {

std::optional<std::size_t> ChartGrid::cellAt(QPointF position) const
{
    const double across = (position.x() - positions.left()) / positions.width();
    const double up = (position.y() - positions.top()) / positions.height();
    if (const bool isInside = across >= 0 && across < 1 && up >= 0 && up < 1; !isInside)
        return {};
    return static_cast<std::size_t>(up * rows()) * columns + static_cast<std::size_t>(across * columns);
}

QRectF ChartGrid::positionsOf(std::size_t cell) const
{
    const QSizeF size(positions.width() / columns, positions.height() / rows());
    const auto [row, column] = std::div(static_cast<int>(cell), columns);
    return {positions.topLeft() + QPointF(size.width() * column, size.height() * row), size};
}

QList<double> ChartGrid::thresholds() const
{
    if (scale.unit == ChartAxis::Unit::Duration)
        return {0, 60, 600, 3600, 6 * 3600};
    const double most = std::ranges::max(values).value_or(1);
    const double factor = most > 2500 ? 10 : most > 250 ? 5 : most > 40 ? 3 : 2;
    QList<double> found{1};
    while (found.size() < shades && found.last() * factor <= most)
        found.append(found.last() * factor);
    return found;
}

} // namespace slipway
