#include "schedulers/slurm/Table.h"

#include "core/ShellQuote.h"
#include "core/Tr.h"

#include <QStringDecoder>
#include <QStringMatcher>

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

Result<> Table::forEachRow(QByteArrayView output, const std::function<void(Row)> &use) const
{
    constexpr qsizetype chunkBytes = 256 << 10;
    const QStringMatcher separator(QString::fromLatin1(m_separator));
    QStringDecoder decode(QStringDecoder::Utf8);
    QString unread;
    std::vector<QStringView> cells;
    bool hasHeader = false;
    for (qsizetype start = 0; start < output.size(); start += chunkBytes) {
        unread += decode(output.sliced(start, std::min(chunkBytes, output.size() - start)));
        qsizetype rowStart = 0;
        cells.clear();
        for (qsizetype cellStart = 0, end = 0; (end = separator.indexIn(unread, cellStart)) >= 0;) {
            const QStringView cell = QStringView(unread).sliced(cellStart, end - cellStart);
            cellStart = end + m_separator.size();
            cells.push_back(cells.empty() ? cell.trimmed() : cell);
            if (std::ssize(cells) < m_columns.size())
                continue;
            if (std::exchange(hasHeader, true))
                use(cells);
            cells.clear();
            rowStart = cellStart;
        }
        unread.remove(0, rowStart);
    }
    if (!hasHeader || !unread.trimmed().isEmpty())
        return fail(ErrorKind::Unreachable, Tr::tr("Slurm's list of jobs is incomplete."));
    return {};
}

} // namespace slipway::slurm
