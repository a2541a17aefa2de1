#include "ui/charts/LoadChart.h"

#include "core/Dates.h"
#include "ui/charts/ChartStyle.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/Legend.h"
#include "ui/widgets/WidgetFactory.h"

#include <QChartView>
#include <QDateTimeAxis>
#include <QLineSeries>
#include <QValueAxis>

#include <numeric>

namespace slipway::ui {
namespace {

using namespace std::chrono_literals;

double millisecondsOf(Instant time)
{
    return 1000.0 * static_cast<double>(toEpoch(time));
}

std::optional<double> percentOf(std::optional<double> share)
{
    return share ? std::optional(100 * *share) : std::nullopt;
}

/// The mean of each slice of time.
QList<QPointF> thinned(const QList<QPointF> &points, double sliceWidth)
{
    QList<QPointF> kept;
    for (auto first = points.begin(); first != points.end();) {
        const auto end = std::find_if(first, points.end(),
                                      [limit = first->x() + sliceWidth](QPointF point) { return point.x() > limit; });
        kept.append(std::accumulate(first, end, QPointF()) / static_cast<double>(end - first));
        first = end;
    }
    return kept;
}

} // namespace

LoadChart::LoadChart()
    : m_view(makeChartView())
    , m_legend(new Legend)
    , m_time(new QDateTimeAxis)
    , m_share(new QValueAxis)
    , m_queue(new QValueAxis)
{
    setObjectName("loadChart");
    QChart *chart = m_view->chart();
    chart->addAxis(m_time, Qt::AlignBottom);
    chart->addAxis(m_share, Qt::AlignLeft);
    chart->addAxis(m_queue, Qt::AlignRight);
    m_time->setTickCount(4);
    m_share->setRange(0, 100);
    m_share->setLabelFormat("%.0f%%");
    m_queue->setLabelFormat("%.0f");
    for (QValueAxis *axis : {m_share, m_queue})
        axis->setTickCount(3);
    m_view->setAccessibleName(tr("Load and queue length over time"));
    setToolTips(m_view->viewport(),
                [this](QPoint place) { return m_samples.isEmpty() ? QString() : describeAt(place); });
    setLayout(column(0, m_legend, Stretched{m_view}));
}

void LoadChart::setSamples(const QList<LoadSample> &samples)
{
    // A simulated cluster is polled every second, which is more than the chart can show.
    const bool looksTheSame = !samples.isEmpty() && samples.size() == m_samples.size() &&
                              samples.first() == m_samples.first() &&
                              std::chrono::abs(samples.last().time - m_samples.last().time) < 5s;
    if (looksTheSame)
        return;
    m_samples = samples;
    plot();
}

void LoadChart::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange)
        plot();
    QWidget::changeEvent(event);
}

void LoadChart::plot()
{
    const Colours &scheme = colours();
    for (QAbstractAxis *axis : m_view->chart()->axes())
        styleAxis(axis, font(), axis == m_share);
    const QPen cpus(scheme.accent, 1.5, Qt::SolidLine, Qt::RoundCap);
    const QPen gpus(scheme.text, 1);
    const QPen queue(scheme.warning, 1, Qt::DotLine);
    m_legend->setEntries({lineEntry(tr("Allocated cores"), cpus), lineEntry(tr("Allocated GPUs"), gpus),
                          lineEntry(tr("Jobs waiting (right)"), queue)});

    m_view->chart()->removeAllSeries();
    if (m_samples.isEmpty())
        return;
    const Instant end = m_samples.last().time;
    const Instant start = std::min<Instant>(m_samples.first().time, end - 15min);
    m_time->setFormat(end - start > 24h ? "d MMM" : "HH:mm");
    m_time->setRange(toLocalDateTime(start), toLocalDateTime(end + (end - start) / 100));
    const qint64 longest = std::ranges::max(m_samples, {}, &LoadSample::waitingJobs).waitingJobs;
    m_queue->setRange(0, static_cast<double>(longest - longest % 10 + 10));
    addLines([](const LoadSample &sample) { return static_cast<double>(sample.waitingJobs); }, queue, m_queue);
    addLines([](const LoadSample &sample) { return percentOf(sample.gpuShare); }, gpus, m_share);
    addLines([](const LoadSample &sample) { return percentOf(sample.cpuShare); }, cpus, m_share);
}

/// A line is broken where Slipway was not watching.
void LoadChart::addLines(const std::function<std::optional<double>(const LoadSample &)> &valueOf, const QPen &pen,
                         QValueAxis *axis)
{
    constexpr int slices = 100;
    constexpr int maxBreaks = 15;
    const double span = millisecondsOf(m_samples.last().time) - millisecondsOf(m_samples.first().time);
    const double gap = std::max(span / maxBreaks, millisecondsOf(Instant(15min)));
    QList<QList<QPointF>> lines;
    for (const LoadSample &sample : std::as_const(m_samples)) {
        const std::optional<double> value = valueOf(sample);
        if (value && (lines.isEmpty() || millisecondsOf(sample.time) - lines.last().last().x() > gap))
            lines.emplaceBack();
        if (value)
            lines.last().emplaceBack(millisecondsOf(sample.time), *value);
    }
    for (const QList<QPointF> &points : std::as_const(lines)) {
        auto *line = new QLineSeries;
        line->replace(thinned(points, span / slices));
        m_view->chart()->addSeries(line);
        line->setPen(pen);
        line->setPointsVisible(points.size() < 3);
        line->setMarkerSize(3);
        line->attachAxis(m_time);
        line->attachAxis(axis);
    }
}

QString LoadChart::describeAt(QPoint position) const
{
    const double pointed = m_view->chart()->mapToValue(position).x();
    const LoadSample nearest = std::ranges::min(
        m_samples, {}, [pointed](const LoadSample &sample) { return std::abs(millisecondsOf(sample.time) - pointed); });
    QStringList lines{displayDate(nearest.time, DateForm::WeekdayAndTime)};
    if (nearest.cpuShare)
        lines.append(tr("Cores allocated: %1%").arg(qRound(100 * *nearest.cpuShare)));
    if (nearest.gpuShare)
        lines.append(tr("GPUs allocated: %1%").arg(qRound(100 * *nearest.gpuShare)));
    return lines.join('\n') + '\n' + tr("Jobs waiting: %L1").arg(nearest.waitingJobs);
}

} // namespace slipway::ui
