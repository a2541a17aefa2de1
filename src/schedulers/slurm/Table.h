#pragma once

#include "core/Result.h"
#include "core/Token.h"

#include <QStringList>

#include <span>

namespace slipway::slurm {

/// Columns to ask squeue or sacct for, and the reader of the answer. Neither escapes its fields, and a job's name may
/// hold any character, so each field is closed by a separator that nobody could have known beforehand.
class Table
{
public:
    using Row = std::span<const QStringView>;

    explicit Table(QByteArrayList columns);

    [[nodiscard]] const QByteArrayList &columns() const { return m_columns; }
    [[nodiscard]] QByteArray squeueOptions() const;
    [[nodiscard]] QByteArray sacctOptions() const;

    /// Calls back for each row below the header. Output that has no header or stops in mid-row is an error.
    Result<> forEachRow(QByteArrayView output, const std::function<void(Row)> &use) const;

private:
    QByteArrayList m_columns;
    QByteArray m_separator = '\x1f' + randomToken().first(5);
};

} // namespace slipway::slurm
