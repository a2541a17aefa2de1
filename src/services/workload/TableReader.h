#pragma once

#include "core/Csv.h"
#include "services/workload/LineReader.h"

#include <QStringList>

#include <functional>

namespace slipway {

/// The rows below a header line, with any of the separators that spreadsheets and sacct use.
/// Columns are found by name, whatever its letter case, spaces and punctuation: "Job ID" is "jobid".
class TableReader
{
public:
    /// Empty unless the line, which was just read, is a header with a column of job ids or submit times.
    static std::optional<TableReader> withHeader(LineReader &lines, QStringView line);

    /// The same for columns of fixed width, which the next line marks with dashes. It reads that line only if so.
    static std::optional<TableReader> withFixedWidths(LineReader &lines, const QString &line);

    [[nodiscard]] bool has(const QString &name) const { return m_columns.contains(name); }
    /// The first of the names that is there, or -1.
    [[nodiscard]] qsizetype column(const QStringList &names) const;

    /// Moves to the next row that is not empty. False at the end.
    Result<bool> next();
    /// Whether the row has as many cells as the header. Empty cells at the end do not count.
    [[nodiscard]] bool hasExtraCells() const;
    /// The same, but empty cells count.
    [[nodiscard]] bool hasSurplusCells() const { return m_row.cells.size() > m_width; }
    [[nodiscard]] bool lacksCells() const { return m_row.cells.size() < m_columns.size(); }
    /// Trimmed; empty for -1 and for a cell that the row lacks.
    [[nodiscard]] QStringView cell(qsizetype column) const { return m_row.cells.value(column); }
    [[nodiscard]] const QList<QStringView> &cells() const { return m_row.cells; }
    /// Takes the row's extra cells to be one that held the separator, if the row then passes the test.
    bool mergeExtraCellsInto(qsizetype column, const std::function<bool()> &makesSense);
    [[nodiscard]] QChar separator() const { return m_separator; }
    [[nodiscard]] const LineReader &lines() const { return *m_lines; }

private:
    TableReader(LineReader &lines, QChar separator);
    bool split(QStringView line);
    bool takeHeader(QStringView line);

    LineReader *m_lines;
    QChar m_separator;
    QList<std::pair<qsizetype, qsizetype>> m_spans; ///< Start and width, where those are fixed.
    QStringList m_columns;
    CsvLine m_row;
    QString m_merged;
    qsizetype m_width = 0; ///< Of the header, counting empty cells at its end.
};

} // namespace slipway
