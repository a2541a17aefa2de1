#include "ui/widgets/GpuHeatmap.h"

#include "core/Dates.h"
#include "core/Units.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/NodeCell.h"

#include <QPainter>

namespace slipway::ui {
namespace {

constexpr int minWrittenWidth = 30;

/// In one unit, rounded up.
QString roughly(Seconds duration)
{
    using namespace std::chrono;
    if (duration > hours(48))
        return displayDuration(ceil<days>(duration));
    return duration > hours(23)   ? GpuHeatmap::tr("%1 h").arg(ceil<hours>(duration).count())
           : duration >= hours(1) ? displayDuration(ceil<hours>(duration))
                                  : displayDuration(ceil<minutes>(std::max(duration, Seconds(1))));
}

} // namespace

void paintGpuCell(QPainter &painter, const QRect &rect, GpuUse use)
{
    const Colours &scheme = colours();
    if (use == GpuUse::Unavailable)
        hatchCell(painter, rect, scheme.muted, false, true);
    else if (use == GpuUse::Unknown)
        painter.fillRect(rect, QBrush(scheme.faint, Qt::Dense6Pattern));
    else
        painter.fillRect(rect, use == GpuUse::Free   ? scheme.free
                               : use == GpuUse::Mine ? scheme.own
                                                     : colours().allocated);
    // So that it is not told from a free one by colour alone.
    if (use == GpuUse::Mine && rect.width() < minWrittenWidth)
        painter.fillRect(QRect(rect.center() - QPoint(1, 1), QSize(4, 4)), scheme.surface);
}

GpuHeatmap::GpuHeatmap()
{
    setObjectName("gpuHeatmap");
    setAccessibleName(tr("Allocation of GPUs"));
}

void GpuHeatmap::showGpus(const GpuMap &map, const QHash<QString, Instant> &likelyEnds)
{
    m_map = map;
    m_likelyEnds = likelyEnds;
    m_rows.clear();
    m_mostGpus.clear();
    QString longest;
    QList<Group> groups;
    for (const GpuSection &section : map.sections) {
        QStringList summary{
            (section.count(GpuUse::Unknown) > 0 ? tr("at least %L1 of %L2 free now") : tr("%L1 of %L2 free now"))
                .arg(section.count(GpuUse::Free))
                .arg(section.count())};
        if (const QString next = section.count(GpuUse::Free) == 0 ? nextFreeIn(section) : QString(); !next.isEmpty())
            summary.append(next);
        if (isMigSlice(section.title))
            summary.append(tr("MIG slices, framed by card"));
        groups.append({section.title, summary.join(" · "), section.rows.size()});
        qsizetype &most = m_mostGpus.emplaceBack();
        for (const GpuRow &row : section.rows) {
            m_rows.append(&row);
            most = std::max(most, row.cells.size());
            longest = row.node->name.size() > longest.size() ? row.node->name : longest;
        }
    }
    m_smallFont = smallFont(font());
    const int labelWidth = std::min(QFontMetrics(m_smallFont).horizontalAdvance(longest) + space::medium, 160);
    if (std::exchange(m_labelWidth, labelWidth) != labelWidth)
        m_labels.clear();
    setGroups(groups);
    setCursorCell(std::clamp<qsizetype>(cursorCell(), 0, std::max<qsizetype>(m_rows.size() - 1, 0)));
}

QList<GpuUse> GpuHeatmap::usesOn(const QString &node) const
{
    QList<GpuUse> uses;
    for (const GpuRow *row : m_rows) {
        if (row->node->name == node)
            std::ranges::transform(row->cells, std::back_inserter(uses), &GpuCell::use);
    }
    return uses;
}

QString GpuHeatmap::selectedNode() const
{
    return cursorCell() < 0 ? QString() : m_rows[cursorCell()]->node->name;
}

QString GpuHeatmap::selectedModel() const
{
    if (cursorCell() < 0)
        return {};
    const auto &[node, cells] = *m_rows[cursorCell()];
    const auto free = std::ranges::find(cells, GpuUse::Free, &GpuCell::use);
    return node->gpus[free == cells.end() ? 0 : free->group].model;
}

QSize GpuHeatmap::cellSize() const
{
    constexpr qsizetype maxWrittenRows = 150;
    const int line = QFontMetrics(smallFont(font())).height();
    const QList<QSize> sizes{
        {8 * line, 2 * line + 8}, {4 * line, 2 * line + 6}, {8 * line, line + 6}, {3 * line, line + 4}, {line, line}};
    const qsizetype last = sizes.size() - 1;
    const qsizetype fitting = std::ranges::find_if(sizes, [this](QSize size) { return fits(size); }) - sizes.begin();
    // Who holds a GPU is worth some scrolling.
    const qsizetype usual = fitting < last ? fitting : m_rows.size() <= maxWrittenRows ? last - 1 : last;
    return sizes[std::clamp<qsizetype>(usual - zoom(), 0, last)];
}

int GpuHeatmap::cellWidth(qsizetype group, QSize size) const
{
    const qsizetype room = width() - space::small;
    const qsizetype wanted = m_labelWidth + m_mostGpus[group] * size.width() + space::small;
    // A row that has the line to itself may as well have wider boxes.
    return static_cast<int>(2 * wanted > room ? std::min(room, 2 * wanted) : wanted);
}

QString GpuHeatmap::holderOf(const GpuCell &gpu) const
{
    return gpu.use == GpuUse::Others && gpu.holder ? gpu.holder->user : displayName(gpu.use);
}

std::optional<Instant> GpuHeatmap::endOf(const GpuCell &gpu) const
{
    const Job *job = gpu.holder;
    if (job && m_likelyEnds.contains(job->id))
        return m_likelyEnds[job->id];
    return job && job->started && job->timeLimit ? std::optional(*job->started + *job->timeLimit) : std::nullopt;
}

QString GpuHeatmap::timeLeftOf(const GpuCell &gpu) const
{
    const std::optional<Instant> end = endOf(gpu);
    return end ? (m_likelyEnds.contains(gpu.holder->id) ? "≈ " : "≤ ") + roughly(*end - m_map.snapshot->time)
               : QString();
}

QString GpuHeatmap::nextFreeIn(const GpuSection &section) const
{
    const GpuCell *first = nullptr;
    QString place;
    for (const auto &[node, gpus] : section.rows) {
        for (const GpuCell &gpu : gpus) {
            if (node->isOpen() && endOf(gpu) && (!first || endOf(gpu) < endOf(*first))) {
                first = &gpu;
                place = node->name;
            }
        }
    }
    return first ? tr("next in %1, on %2 (%3)").arg(timeLeftOf(*first), place, holderOf(*first)) : QString();
}

const QStaticText &GpuHeatmap::labelOf(const Node &node) const
{
    if (!m_labels.contains(node.name)) {
        auto *label = new QStaticText(QFontMetrics(m_smallFont).elidedText(node.name, Qt::ElideLeft, m_labelWidth));
        label->setTextFormat(Qt::PlainText);
        label->prepare({}, m_smallFont);
        m_labels.insert(node.name, label);
    }
    return *m_labels[node.name];
}

void GpuHeatmap::paintBox(QPainter &painter, const QRect &box, const GpuCell &gpu) const
{
    paintGpuCell(painter, box, gpu.use);
    if (box.width() < minWrittenWidth || gpu.use == GpuUse::Unavailable)
        return;
    const QFontMetrics metrics = painter.fontMetrics();
    const int room = box.width() - 2;
    const QString holder = holderOf(gpu);
    const QString left = timeLeftOf(gpu);
    QString text = gpu.holder ? metrics.elidedText(holder, Qt::ElideRight, room) : holder;
    if (!left.isEmpty() && box.height() >= 2 * metrics.height())
        text += '\n' + metrics.elidedText(left, Qt::ElideRight, room);
    else if (const QString both = holder + "  " + left; !left.isEmpty())
        text = metrics.horizontalAdvance(both) <= room         ? both
               : metrics.horizontalAdvance("≤ 55 min") <= room ? left
                                                               : QString(left).remove(' ');
    painter.setPen(gpu.use == GpuUse::Free || gpu.use == GpuUse::Mine ? colours().sidebar : colours().text);
    // What does not fit is in the tool tip.
    if (metrics.size(0, text).width() <= box.width())
        painter.drawText(box, Qt::AlignCenter, text);
}

void GpuHeatmap::paintCell(QPainter &painter, const QRect &rect, qsizetype cell) const
{
    const auto &[node, gpus] = *m_rows[cell];
    if (painter.font() != m_smallFont)
        painter.setFont(m_smallFont); // It looks the font up anew each time.
    painter.setPen(node->isOpen() ? colours().text : colours().muted);
    const QStaticText &label = labelOf(*node);
    painter.drawStaticText(rect.left() + 2, rect.top() + qRound(rect.height() - label.size().height()) / 2, label);
    const QRect area = rect.adjusted(m_labelWidth, 0, -space::small, 0);
    const auto edge = [&](qsizetype position) {
        return area.left() + static_cast<int>(area.width() * position / gpus.size());
    };
    for (qsizetype first = 0, end = 0; first < gpus.size(); first = end) {
        while (end < gpus.size() && gpus[end].card == gpus[first].card)
            ++end;
        const bool isSliced = isMigSlice(node->gpus[gpus[first].group].model);
        QRect card(QPoint(edge(first), area.top()), QPoint(edge(end) - (isSliced ? 6 : 3), area.bottom()));
        if (isSliced) {
            painter.fillRect(card, colours().muted);
            card.adjust(1, 1, -1, -1);
            painter.fillRect(card, colours().surface);
            card.adjust(1, 1, -1, -1);
        }
        const auto slices = static_cast<int>(end - first);
        for (int slice = 0; slice < slices; ++slice) {
            const int left = card.left() + (card.width() + 1) * slice / slices;
            paintBox(
                painter,
                {left, card.top(), card.left() + (card.width() + 1) * (slice + 1) / slices - left - 1, card.height()},
                gpus[first + slice]);
        }
    }
}

QString GpuHeatmap::describe(qsizetype cell) const
{
    const auto &[node, gpus] = *m_rows[cell];
    QMap<QString, int> counts;
    for (const GpuCell &gpu : gpus) {
        QStringList facts{node->gpus[gpu.group].model, holderOf(gpu)};
        const Job *job = gpu.holder;
        if (job)
            facts.append(tr("job %1").arg(job->id));
        if (job && m_likelyEnds.contains(job->id))
            facts.append(tr("likely to end %1").arg(displayDate(m_likelyEnds[job->id], DateForm::WeekdayAndTime)));
        if (job && job->started && job->timeLimit)
            facts.append(tr("ends by %1").arg(displayDate(*job->started + *job->timeLimit, DateForm::WeekdayAndTime)));
        facts.removeAll(QString());
        ++counts[facts.join(" · ")];
    }
    QStringList lines{node->name + " · " + displayName(node->state), node->reason};
    for (const auto &[text, count] : counts.asKeyValueRange())
        lines.append(QString("%1 × %2").arg(QString::number(count), text));
    lines.removeAll(QString());
    return lines.join('\n');
}

} // namespace slipway::ui
