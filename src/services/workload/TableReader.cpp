#include "services/workload/TableReader.h"

#include "core/Tr.h"

#include <QRegularExpression>

namespace slipway {

TableReader::TableReader(LineReader &lines, QChar separator)
    : m_lines(&lines)
    , m_separator(separator)
{}

bool TableReader::split(QStringView line)
{
    if (m_spans.isEmpty())
        return m_row.split(line, m_separator);
    m_row.cells.clear();
    for (const auto &[start, width] : std::as_const(m_spans))
        m_row.cells.append(line.mid(start, width).trimmed());
    return true;
}

bool TableReader::takeHeader(QStringView line)
{
    split(line);
    m_width = m_row.cells.size();
    for (const QStringView cell : std::as_const(m_row.cells))
        m_columns.append(
            cell.toString().toLower().removeIf([](QChar character) { return !character.isLetterOrNumber(); }));
    while (!m_columns.isEmpty() && m_columns.last().isEmpty())
        m_columns.removeLast();
    return m_columns.size() > 2 && column({"jobid", "jobidraw", "submit"}) >= 0;
}

std::optional<TableReader> TableReader::withHeader(LineReader &lines, QStringView line)
{
    for (const QChar separator : QStringView(u",;\t|")) {
        if (TableReader table(lines, separator); table.takeHeader(line))
            return table;
    }
    return {};
}

std::optional<TableReader> TableReader::withFixedWidths(LineReader &lines, const QString &line)
{
    static const QRegularExpression dashes("-+");
    const std::optional<QStringView> below = lines.next();
    if (!below)
        return {};
    TableReader table(lines, u' ');
    const QString marks = below->trimmed().startsWith(u"---") ? below->toString() : QString();
    for (const QRegularExpressionMatch &run : dashes.globalMatch(marks))
        table.m_spans.emplaceBack(run.capturedStart(), run.capturedLength());
    if (!table.m_spans.isEmpty() && table.takeHeader(line))
        return table;
    lines.putBack();
    return {};
}

qsizetype TableReader::column(const QStringList &names) const
{
    const auto found = std::ranges::find_if(names, [this](const QString &name) { return has(name); });
    return found == names.end() ? -1 : m_columns.indexOf(*found);
}

Result<bool> TableReader::next()
{
    while (const std::optional<QStringView> line = m_lines->next()) {
        if (!split(*line))
            return m_lines->fault(Tr::tr("A quote is not closed on this line."));
        if (!std::ranges::all_of(m_row.cells, &QStringView::isEmpty))
            return true;
    }
    return false;
}

bool TableReader::hasExtraCells() const
{
    return m_row.cells.size() > m_columns.size() &&
           !std::all_of(m_row.cells.begin() + m_columns.size(), m_row.cells.end(), std::mem_fn(&QStringView::isEmpty));
}

bool TableReader::mergeExtraCellsInto(qsizetype column, const std::function<bool()> &makesSense)
{
    const qsizetype extra = m_row.cells.size() - m_width;
    if (column < 0 || extra <= 0)
        return false;
    const QList<QStringView> unmerged = m_row.cells;
    m_merged = m_row.cells[column].toString();
    for (const QStringView part : unmerged.sliced(column + 1, extra))
        m_merged.append(m_separator).append(part);
    m_row.cells.remove(column + 1, extra);
    m_row.cells[column] = m_merged;
    if (makesSense())
        return true;
    m_row.cells = unmerged;
    return false;
}

} // namespace slipway
