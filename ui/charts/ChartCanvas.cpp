#include "ui/charts/ChartCanvas.h"

#include "core/Language.h"
#include "ui/charts/ChartBackdrop.h"
#include "ui/charts/ChartStyle.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/WidgetFactory.h"

#include <QBarSeries>
#include <QBarSet>
#include <QBuffer>
#include <QCategoryAxis>
#include <QChartView>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QMouseEvent>
#include <QRubberBand>
#include <QScatterSeries>
#include <QStackedBarSeries>
#include <QSvgGenerator>

namespace slipway::ui {
namespace {

using Shape = ChartSeries::Shape;

constexpr int reachPixels = 12;

/// Qt Charts gives all the marks of a series one size, so each size is a series of its own.
void addSeries(QChart &chart, const ChartData &data, qsizetype index)
{
    const ChartSeries &series = data.series[index];
    const bool isCrowded = std::ranges::any_of(series.points, [](const ChartPoint &point) { return point.count > 1; });
    QMap<int, QList<QPointF>> bySize;
    for (const ChartPoint &point : series.points) {
        const int size = isCrowded || series.points.size() > 100
                             ? 6 + 3 * std::min(static_cast<int>(std::log10(point.count)), 3)
                             : 9;
        bySize[size].emplaceBack(data.x.positionOf(point.x), data.y.positionOf(point.y));
    }
    for (const auto &[size, positions] : bySize.asKeyValueRange()) {
        QXYSeries *made = nullptr;
        if (series.shape == Shape::Dots || series.shape == Shape::Squares) {
            auto *dots = new QScatterSeries;
            dots->setMarkerShape(series.shape == Shape::Dots ? QScatterSeries::MarkerShapeCircle
                                                             : QScatterSeries::MarkerShapeRectangle);
            dots->setMarkerSize(size);
            dots->setBrush(colourOf(series, index));
            // An outline takes longer to paint than its mark, and a thinned crowd barely overlaps.
            dots->setPen(isCrowded ? QPen(Qt::NoPen) : QPen(colours().surface, 0.5));
            made = dots;
        } else {
            made = new QLineSeries;
            made->setPen(penOf(series, index));
        }
        chart.addSeries(made);
        for (QAbstractAxis *axis : chart.axes())
            made->attachAxis(axis);
        made->replace(positions); // Last, since each of the steps above would place every mark anew.
    }
}

void setTicks(QAbstractAxis *shown, const ChartAxis &axis, int most)
{
    auto *categories = static_cast<QCategoryAxis *>(shown);
    for (const QString &label : categories->categoriesLabels())
        categories->remove(label);
    categories->setStartValue(axis.low - 1);
    for (auto [position, caption] : axis.ticks(most)) {
        // Qt Charts reads captions as HTML, and drops one that it already has.
        caption = caption.toHtmlEscaped();
        while (categories->categoriesLabels().contains(caption))
            caption += QChar(0x200b);
        categories->append(caption, position);
    }
}

} // namespace

ChartCanvas::ChartCanvas()
    : m_title(plainLabel({}, "caption"))
    , m_note(named(paragraph({}, "muted"), "chartNote"))
    , m_legend(new Legend)
    , m_view(makeChartView())
    , m_backdrop(new ChartBackdrop(*m_view->chart(), m_data))
    , m_band(new QRubberBand(QRubberBand::Rectangle, m_view->viewport()))
{
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_view->chart()->setMargins({0, space::small, 2 * space::large, 0}); // Room for the captions of the last ticks.
    m_view->viewport()->installEventFilter(this);
    m_view->viewport()->setMouseTracking(true);
    m_view->installEventFilter(this);
    setToolTips(plot(), [this](QPoint place) { return describeAt(place); });
    connect(m_view->chart(), &QChart::plotAreaChanged, this, [this] { m_backdrop->refresh(); });
    setLayout(column(space::tight, m_title, m_legend, Stretched{m_view}, m_note));
}

QWidget *ChartCanvas::plot() const
{
    return m_view->viewport();
}

void ChartCanvas::setChart(ChartData chart, std::function<QString(qint32)> describeRun)
{
    m_data = std::move(chart);
    m_describeRun = std::move(describeRun);
    draw();
}

void ChartCanvas::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange)
        draw();
    QWidget::changeEvent(event);
}

void ChartCanvas::draw()
{
    QChart *chart = m_view->chart();
    chart->removeAllSeries();
    for (QAbstractAxis *axis : chart->axes()) {
        chart->removeAxis(axis);
        delete axis;
    }
    const bool isEmpty = m_data.isEmpty();
    m_title->setText(m_data.title);
    showOrHide(m_note, m_data.note);
    m_note->setAlignment(isEmpty ? Qt::AlignCenter : Qt::AlignLeft);
    static_cast<QBoxLayout *>(layout())->setStretchFactor(m_note, isEmpty ? 1 : 0);
    m_view->setAccessibleName(m_data.title);
    m_view->setHidden(isEmpty);
    m_legend->setHidden(isEmpty);
    if (isEmpty)
        return;

    addBars();
    addAxes();
    QList<Legend::Entry> entries = m_backdrop->legend();
    for (qsizetype index = 0; index < m_data.series.size(); ++index) {
        const ChartSeries &series = m_data.series[index];
        if (index == 0 || series.name != m_data.series[index - 1].name)
            entries.append(legendEntry(series, index));
        if (series.shape != Shape::Bars && series.shape != Shape::Area)
            addSeries(*chart, m_data, index);
    }
    m_legend->setEntries(entries);
    m_backdrop->refresh();
    placeTicks();
}

void ChartCanvas::addAxes()
{
    QChart *chart = m_view->chart();
    for (const auto &[source, side] : {std::pair(&m_data.x, Qt::AlignBottom), std::pair(&m_data.y, Qt::AlignLeft)}) {
        auto *axis = new QCategoryAxis;
        axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
        axis->setTruncateLabels(false);
        axis->setTitleText(source->title.toHtmlEscaped());
        chart->addAxis(axis, side);
        styleAxis(axis, font(), source->unit != ChartAxis::Unit::Label);
        for (QAbstractSeries *series : chart->series())
            series->attachAxis(axis);
        axis->setRange(source->low, source->high);
    }
}

void ChartCanvas::addBars()
{
    std::unique_ptr<QAbstractBarSeries> bars(
        m_data.stacksBars ? static_cast<QAbstractBarSeries *>(new QStackedBarSeries) : new QBarSeries);
    bars->setBarWidth(m_data.x.labels.size() < 4 ? 0.5 : 0.8);
    for (qsizetype index = 0; index < m_data.series.size(); ++index) {
        const ChartSeries &series = m_data.series[index];
        if (series.shape != Shape::Bars)
            continue;
        QList<qreal> heights;
        for (const ChartPoint &point : series.points)
            heights.append(point.y);
        auto *set = new QBarSet(series.name);
        set->append(heights);
        set->setBrush(colourOf(series, index));
        set->setPen(QPen(Qt::NoPen));
        bars->append(set);
    }
    if (bars->count() > 0)
        m_view->chart()->addSeries(bars.release());
}

void ChartCanvas::placeTicks()
{
    if (m_view->chart()->axes().isEmpty())
        return;
    constexpr int besideThePlot = 90;
    int widest = 0;
    for (const auto &tick : m_data.x.ticks(12))
        widest = std::max(widest, fontMetrics().horizontalAdvance(tick.second));
    setTicks(m_view->chart()->axes(Qt::Horizontal).first(), m_data.x,
             std::clamp((m_view->width() - besideThePlot) / (widest + space::tight), 2, 12));
    setTicks(m_view->chart()->axes(Qt::Vertical).first(), m_data.y,
             std::clamp(m_view->height() / (m_data.y.unit == ChartAxis::Unit::Label ? 24 : 45), 2, 10));
}

QPoint ChartCanvas::placeOf(const ChartPoint &point) const
{
    const QRectF area = m_view->chart()->plotArea();
    const auto share = [](const ChartAxis &axis, double value) {
        return std::clamp((axis.positionOf(value) - axis.low) / (axis.high - axis.low), -1.0, 2.0);
    };
    return QPointF(area.left() + area.width() * share(m_data.x, point.x),
                   area.bottom() - area.height() * share(m_data.y, point.y))
        .toPoint();
}

QPointF ChartCanvas::positionAt(QPointF place) const
{
    const QRectF area = m_view->chart()->plotArea();
    return {std::lerp(m_data.x.low, m_data.x.high, (place.x() - area.left()) / area.width()),
            std::lerp(m_data.y.low, m_data.y.high, (area.bottom() - place.y()) / area.height())};
}

ChartCanvas::Hit ChartCanvas::pointAt(QPoint place) const
{
    Hit nearest;
    int distance = reachPixels;
    for (const ChartSeries &series : m_data.series) {
        if (series.shape == Shape::Area)
            continue;
        for (const ChartPoint &point : series.points) {
            // A job wins over a line that passes through it.
            if (const int own = (placeOf(point) - place).manhattanLength() + (point.run < 0 ? 3 : 0); own <= distance) {
                distance = own;
                nearest = {&series, &point};
            }
        }
    }
    return nearest;
}

QString ChartCanvas::describeAt(QPoint place) const
{
    const auto line = [](const QString &name, const QString &value) { return tr("%1: %2").arg(name, value); };
    QStringList lines;
    const auto [series, point] = pointAt(place);
    if (const auto cell = m_data.grid ? m_data.grid->cellAt(positionAt(place)) : std::nullopt;
        cell && (!point || point->run < 0)) {
        const QPointF middle = m_data.grid->positionsOf(*cell).center();
        for (const auto &[axis, position] : {std::pair(&m_data.y, middle.y()), std::pair(&m_data.x, middle.x())}) {
            const QString value = axis->describe(axis->valueAt(position));
            lines.append(axis->title.isEmpty() ? value : line(axis->title, value));
        }
        const std::optional<double> value = m_data.grid->values[*cell];
        return value ? lines.join('\n') + '\n' + line(m_data.grid->scale.title, m_data.grid->scale.describe(*value))
                     : QString();
    }
    if (m_data.x.unit == ChartAxis::Unit::Label) {
        const int index = qRound(positionAt(place).x());
        for (const ChartSeries &one : m_data.series) {
            if (const auto bar = std::ranges::find(one.points, index, &ChartPoint::x); bar != one.points.end())
                lines.append(line(one.name, m_data.y.describe(bar->y)));
        }
        return lines.isEmpty() ? QString() : line(m_data.x.title, m_data.x.describe(index)) + '\n' + lines.join('\n');
    }
    if (!point)
        return {};
    if (point->run >= 0)
        lines.append(m_describeRun(point->run));
    lines << line(m_data.x.title, m_data.x.describe(point->x)) << line(series->name, m_data.y.describe(point->y));
    if (point->count > 1)
        lines.append(tr("%Ln job(s) overlap here. Zoom in to separate them.", nullptr, pluralCount(point->count)));
    return lines.join('\n');
}

void ChartCanvas::release(QPoint place)
{
    const QRect band = QRect(*std::exchange(m_pressed, {}), place).normalized();
    m_band->hide();
    if (band.width() > reachPixels && band.height() > reachPixels)
        emit zoomRequested(QRectF(positionAt(band.bottomLeft()), positionAt(band.topRight())));
    else if (const ChartPoint *point = pointAt(place).second; point && point->run >= 0)
        emit runClicked(point->run);
    else if (const auto cell =
                 m_data.grid && m_data.showsDensity ? m_data.grid->cellAt(positionAt(place)) : std::nullopt;
             cell && m_data.grid->values[*cell])
        emit zoomRequested(m_data.grid->positionsOf(*cell));
}

void ChartCanvas::zoomAround(QPointF position, double factor)
{
    const QPointF low(m_data.x.low, m_data.y.low);
    const QPointF high(m_data.x.high, m_data.y.high);
    emit zoomRequested(QRectF(position + (low - position) * factor, position + (high - position) * factor));
}

bool ChartCanvas::eventFilter(QObject *watched, QEvent *event)
{
    constexpr double zoomStep = 0.8;
    const auto *pointer = dynamic_cast<QSinglePointEvent *>(event);
    const QPoint place = pointer ? pointer->position().toPoint() : QPoint();
    if (watched == m_view && event->type() == QEvent::Resize) {
        placeTicks();
    } else if (watched == m_view && event->type() == QEvent::KeyPress) {
        if (const QString key = static_cast<QKeyEvent *>(event)->text(); key == "+" || key == "-")
            zoomAround(positionAt(m_view->chart()->plotArea().center()), key == "+" ? zoomStep : 1 / zoomStep);
    } else if (watched == m_view) {
        return false;
    } else if (event->type() == QEvent::MouseButtonPress && pointer->button() == Qt::LeftButton) {
        m_pressed = place;
    } else if (event->type() == QEvent::MouseMove && m_pressed) {
        m_band->setGeometry(QRect(*m_pressed, place).normalized());
        m_band->show();
    } else if (event->type() == QEvent::MouseMove) {
        const ChartPoint *point = pointAt(place).second;
        plot()->setCursor(point && point->run >= 0 ? Qt::PointingHandCursor : Qt::ArrowCursor);
    } else if (event->type() == QEvent::MouseButtonRelease && m_pressed) {
        release(place);
    } else if (event->type() == QEvent::Wheel) {
        zoomAround(positionAt(place), std::pow(zoomStep, static_cast<QWheelEvent *>(event)->angleDelta().y() / 120.0));
    }
    return pointer != nullptr && watched != m_view;
}

void ChartCanvas::paintOn(QPaintDevice &device)
{
    m_view->chart()->layout()->activate();
    QPainter painter(&device);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), colours().surface);
    for (QWidget *part : std::initializer_list<QWidget *>{m_title, m_legend, m_note}) {
        if (!part->isHidden())
            part->render(&painter, part->pos(), {}, {});
    }
    if (!m_view->isHidden())
        m_view->render(&painter, m_view->geometry(), m_view->rect());
}

QByteArray ChartCanvas::png()
{
    constexpr int sharpness = 2;
    QImage image(size() * sharpness, QImage::Format_RGB32);
    image.setDevicePixelRatio(sharpness);
    paintOn(image);
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

QByteArray ChartCanvas::svg()
{
    QBuffer buffer;
    QSvgGenerator picture;
    picture.setOutputDevice(&buffer);
    picture.setResolution(logicalDpiY());
    picture.setSize(size());
    picture.setViewBox(rect());
    paintOn(picture);
    return buffer.data();
}

} // namespace slipway::ui
