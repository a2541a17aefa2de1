#include "schedulers/slurm/HeadedTable.h"

#include <QRegularExpression>

namespace slipway::slurm {
namespace {

void merge(QList<QStringView> &cells, qsizetype first, qsizetype extra)
{
    cells[first] = QStringView(cells[first].begin(), cells[first + extra].end());
    cells.remove(first + 1, extra);
}

} // namespace

bool HeadedTable::takeHeader(QStringView line)
{
    m_separator.clear();
    for (const QStringView separator : {QStringView(u"\x1f"), QStringView(u"|#"), QStringView(u"|")}) {
        if (m_separator.isEmpty() && line.contains(separator))
            m_separator = separator.toString();
    }
    m_columns.clear();
    for (const QStringView cell : split(line))
        m_columns.append(cell.toString().toUpper().remove('\x1e'));
    const bool listsJobs = column({u"JOBID"}) >= 0 && column({u"STATE", u"ST", u"NAME", u"JOBNAME", u"ALLOCCPUS"}) >= 0;
    const bool listsNodes = column({u"NODELIST", u"HOSTNAMES"}) >= 0 && column({u"STATE", u"PARTITION", u"CPUS"}) >= 0;
    return listsJobs || listsNodes;
}

std::optional<HeadedTable> HeadedTable::read(const QString &text)
{
    constexpr qsizetype mostLinesAbove = 10;
    constexpr qsizetype mostBreaks = 20;
    static const QRegularExpression dashes("-+");
    const QList<QStringView> lines = QStringView(text).split(u'\n');
    HeadedTable table;
    qsizetype next = 0;
    while (!table.takeHeader(lines[next++])) {
        if (next == lines.size() || next > mostLinesAbove)
            return {};
    }
    if (next < lines.size() && lines[next].startsWith(u"---")) {
        for (const QRegularExpressionMatch &run : dashes.globalMatch(lines[next++].toString()))
            table.m_spans.emplaceBack(run.capturedStart(), run.capturedLength());
    }

    for (; next < lines.size(); ++next) {
        if (lines[next].trimmed().isEmpty())
            continue;
        Row row{next + 1, table.split(lines[next])};
        // A line break inside a field cuts a record in two.
        for (qsizetype last = next + 1; !table.m_separator.isEmpty() && row.cells.size() < table.width() &&
                                        last < std::min(lines.size(), row.line + mostBreaks);
             ++last) {
            const QList<QStringView> joined = table.split({lines[row.line - 1].begin(), lines[last].end()});
            if (joined.size() == table.width() && row.cells.size() > 1) {
                row.cells = joined;
                next = last;
            }
            if (joined.size() >= table.width() || row.cells.size() == 1)
                break;
        }
        const qsizetype name = table.column({u"NAME", u"JOBNAME"});
        const qsizetype freeText = name >= 0 ? name : table.column({u"REASON"});
        if (const qsizetype extra = row.cells.size() - table.width();
            extra > 0 && freeText >= 0 && table.m_spans.isEmpty())
            merge(row.cells, freeText, extra);
        table.m_rows.append(row);
    }
    return table;
}

QList<QStringView> HeadedTable::split(QStringView line) const
{
    if (m_separator.isEmpty() && m_spans.isEmpty())
        return splitAtSpaces(line);
    QList<QStringView> cells = m_spans.isEmpty() ? line.split(m_separator) : QList<QStringView>();
    for (const auto &[start, width] : m_spans)
        cells.append(line.mid(start, width));
    std::ranges::transform(cells, cells.begin(), &QStringView::trimmed);
    return cells;
}

QList<QStringView> HeadedTable::splitAtSpaces(QStringView line) const
{
    QList<QStringView> cells = line.trimmed().split(u' ', Qt::SkipEmptyParts);
    // squeue's last column is a reason in parentheses, which may be a sentence.
    if (cells.size() > width() && width() > 0 && m_columns.last().endsWith(')') && cells.last().endsWith(u')')) {
        const auto opening = std::find_if(cells.begin() + width() - 1, cells.end(),
                                          [](QStringView cell) { return cell.startsWith(u'('); });
        if (opening != cells.end())
            merge(cells, opening - cells.begin(), cells.end() - opening - 1);
    }
    return cells;
}

qsizetype HeadedTable::column(std::initializer_list<QStringView> names) const
{
    constexpr qsizetype shortestCut = 7;
    for (const QStringView name : names) {
        if (const qsizetype exact = m_columns.indexOf(name); exact >= 0)
            return exact;
    }
    for (const QStringView name : names) {
        const auto cut = std::ranges::find_if(m_columns, [name](const QString &heading) {
            return heading.size() >= shortestCut && name.startsWith(heading) && name[heading.size()].isLetter();
        });
        if (cut != m_columns.end() && m_separator.isEmpty())
            return cut - m_columns.begin();
    }
    return -1;
}

} // namespace slipway::slurm
