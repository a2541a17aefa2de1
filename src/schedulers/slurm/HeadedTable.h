#pragma once

#include <QHash>
#include <QStringList>

#include <optional>

namespace slipway::slurm {

/// A table as Slurm's commands print it for people or with a delimiter. Refers to the text that it was read from.
class HeadedTable
{
public:
    struct Row
    {
        qsizetype line = 0;
        QList<QStringView> cells; ///< Fewer or more than the header's if the row is damaged.
    };

    /// Looks for the header among the first lines, past a prompt or a date.
    static std::optional<HeadedTable> read(const QString &text);

    /// The first of the names that the header has, in capitals, or -1. A header may be cut short, as "TIME_LIMI" is.
    [[nodiscard]] qsizetype column(std::initializer_list<QStringView> names) const;
    [[nodiscard]] qsizetype width() const { return m_columns.size(); }
    [[nodiscard]] const QList<Row> &rows() const { return m_rows; }

private:
    bool takeHeader(QStringView line);
    [[nodiscard]] QList<QStringView> split(QStringView line) const;
    [[nodiscard]] QList<QStringView> splitAtSpaces(QStringView line) const;

    QString m_separator; ///< Empty for spaces.
    QStringList m_columns;
    QList<std::pair<qsizetype, qsizetype>> m_spans; ///< Where a line of dashes gives each column's start and width.
    QList<Row> m_rows;
};

} // namespace slipway::slurm
