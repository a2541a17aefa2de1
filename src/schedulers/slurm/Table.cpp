#include "schedulers/slurm/Table.h"

#include "core/ShellQuote.h"
#include "core/Tr.h"

namespace slipway::slurm {

Table::Table(QByteArrayList columns)
    : m_columns(std::move(columns))
{}

QByteArray Table::squeueOptions() const
{
    // A suffix with no width before it turns off the cut at 20 characters.
    const QByteArray suffix = ':' + m_separator;
    return " -O " + shellQuote(QByteArray(m_columns.join(suffix + ',') + suffix));
}

QByteArray Table::sacctOptions() const
{
    return " --parsable --delimiter=" + shellQuote(m_separator) + " -o " + m_columns.join(',');
}

Result<> Table::forEachRow(QStringView output, const std::function<void(Row)> &use) const
{
    const QString separator = QString::fromLatin1(m_separator);
    std::vector<QStringView> cells;
    bool hasHeader = false;
    for (const QStringView cell : output.tokenize(separator)) {
        cells.push_back(cells.empty() ? cell.trimmed() : cell);
        if (std::ssize(cells) < m_columns.size())
            continue;
        if (std::exchange(hasHeader, true))
            use(cells);
        cells.clear();
    }
    if (!hasHeader || cells.size() != 1 || !cells.front().isEmpty())
        return fail(ErrorKind::Unreachable, Tr::tr("Slurm's list of jobs is incomplete."));
    return {};
}

} // namespace slipway::slurm
