#include "services/workload/TableReader.h"

#include "core/Tr.h"

namespace slipway {

TableReader::TableReader(LineReader &lines, QChar separator)
    : m_lines(&lines)
    , m_separator(separator)
{}

std::optional<TableReader> TableReader::withHeader(LineReader &lines, QStringView line)
{
    for (const QChar separator : QStringView(u",;\t|")) {
        TableReader table(lines, separator);
        table.split(line);
        table.m_width = table.m_cells.size();
        for (const QStringView cell : std::as_const(table.m_cells))
            table.m_columns.append(
                cell.toString().toLower().removeIf([](QChar character) { return !character.isLetterOrNumber(); }));
        while (!table.m_columns.isEmpty() && table.m_columns.last().isEmpty())
            table.m_columns.removeLast();
        if (table.m_columns.size() > 2 && table.column({"jobid", "jobidraw", "submit"}) >= 0)
            return table;
    }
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
        if (!std::ranges::all_of(m_cells, &QStringView::isEmpty))
            return true;
    }
    return false;
}

bool TableReader::hasExtraCells() const
{
    return m_cells.size() > m_columns.size() &&
           !std::all_of(m_cells.begin() + m_columns.size(), m_cells.end(), std::mem_fn(&QStringView::isEmpty));
}

bool TableReader::mergeExtraCellsInto(qsizetype column, const std::function<bool()> &makesSense)
{
    const qsizetype extra = m_cells.size() - m_width;
    if (column < 0 || extra <= 0)
        return false;
    const QList<QStringView> unmerged = m_cells;
    m_merged = m_cells[column].toString();
    for (const QStringView part : unmerged.sliced(column + 1, extra))
        m_merged.append(m_separator).append(part);
    m_cells.remove(column + 1, extra);
    m_cells[column] = m_merged;
    if (makesSense())
        return true;
    m_cells = unmerged;
    return false;
}

bool TableReader::split(QStringView line)
{
    m_cells.clear();
    m_unquoted.resize(0);
    m_unquoted.reserve(line.size()); // Cells point into it, so it must not move.
    for (qsizetype position = 0; position <= line.size();) {
        while (position < line.size() && line[position] == u' ')
            ++position;
        const bool isQuoted = position < line.size() && line[position] == u'"';
        const qsizetype unquotedStart = m_unquoted.size();
        for (bool isOpen = isQuoted; isOpen;) {
            const qsizetype quote = line.indexOf(u'"', position + 1);
            if (quote < 0)
                return false;
            isOpen = quote + 1 < line.size() && line[quote + 1] == u'"';
            m_unquoted.append(line.sliced(position + 1, quote - position - (isOpen ? 0 : 1)));
            position = quote + 1;
        }
        const qsizetype separator = line.indexOf(m_separator, position);
        const qsizetype end = separator < 0 ? line.size() : separator;
        const QStringView rest = line.sliced(position, end - position);
        m_cells.append((isQuoted ? QStringView(m_unquoted.append(rest)).sliced(unquotedStart) : rest).trimmed());
        position = end + 1;
    }
    return true;
}

} // namespace slipway
