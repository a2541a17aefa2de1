#include "core/Cells.h"
#include "core/Tr.h"
#include "schedulers/slurm/RequestOptions.h"
#include "workload/Formats.h"

#include <QRegularExpression>
#include <QSet>

namespace slipway {
namespace {

class JobTableReader
{
public:
    JobTableReader(TableReader &table, Workload &workload)
        : m_table(table)
        , m_workload(workload)
    {}

    Result<> read()
    {
        for (const char *name : {"job_id", "user", "submit", "runtime_s", "sbatch_options"}) {
            m_columns.append(m_table.column({QString(name).remove('_')}));
            if (m_columns.last() < 0)
                return m_table.lines().fault(Tr::tr("The header has no column %1.").arg(name));
        }
        for (Result<bool> hasRow = m_table.next(); hasRow != false; hasRow = m_table.next()) {
            if (!hasRow)
                return fail(hasRow.error());
            if (const Result<> added = readRow(); !added)
                return m_table.lines().fault(added.error().message);
        }
        return checkDays().and_then([this] { return checkIds(); });
    }

private:
    enum Column { Id, User, Submit, Runtime, Options };

    struct Asked
    {
        std::uint32_t demand = 0;
        QString account;
    };

    [[nodiscard]] QStringView cell(Column column) const { return m_table.cell(m_columns[column]); }

    Result<> readRow()
    {
        if (m_table.hasExtraCells())
            return fail(ErrorKind::BadInput,
                        Tr::tr("The row has more cells than the header. Put quotes around a cell that holds \"%1\".")
                            .arg(m_table.separator()));
        if (cell(Id).isEmpty() || cell(User).isEmpty())
            return fail(ErrorKind::BadInput,
                        Tr::tr("The row needs both a job_id and a user. Remove it if it is not a job."));
        // A spreadsheet may have formatted the id as a number.
        static const QRegularExpression zeroFraction(R"([.,]0+\z)");
        const bool hasFraction = cell(Id).contains(u'.') || cell(Id).contains(u',');
        const QStringView id = hasFraction ? cell(Id).left(cell(Id).toString().indexOf(zeroFraction)) : cell(Id);
        const Result<Instant> submitted = readMomentCell(cell(Submit));
        if (!submitted)
            return fail(ErrorKind::BadInput, "submit: " + submitted.error().message);
        if (m_fraction.isEmpty() && (cell(Submit).contains(u'.') || cell(Submit).contains(u',')) &&
            !cell(Submit).endsWith(u'0'))
            std::tie(m_fraction, m_fractionLine) = std::pair(cell(Submit).toString(), m_table.lines().lineNumber());
        const Result<Seconds> runtime = readSecondsCell(cell(Runtime));
        if (!runtime)
            return fail(ErrorKind::BadInput, "runtime_s: " + runtime.error().message);
        const Result<const Asked *> asked = readOptions(cell(Options));
        if (!asked)
            return fail(ErrorKind::BadInput, "sbatch_options: " + asked.error().message);
        return m_workload.add(id, {*submitted, *runtime, (*asked)->demand,
                                   m_workload.ownerIndex(cell(User), (*asked)->account),
                                   static_cast<std::uint32_t>(m_table.lines().lineNumber())});
    }

    /// Most rows repeat an earlier row's options.
    Result<const Asked *> readOptions(QStringView options)
    {
        if (const auto known = m_known.constFind(QString::fromRawData(options.data(), options.size()));
            known != m_known.constEnd())
            return &*known;
        constexpr qsizetype maxRemembered = 200'000;
        if (m_known.size() == maxRemembered)
            m_known.clear();
        // Text that was pasted from a web page may have no-break spaces.
        return slurm::readOptionLine(options.toString().replace(QChar::Nbsp, QChar::Space))
            .map([&](const JobRequest &request) -> const Asked * {
                return &*m_known.insert(options.toString(), {m_workload.demandIndex(request), request.account});
            });
    }

    /// A spreadsheet counts days since 1900, with the time as a fraction. Read as seconds, they would all be one
    /// moment.
    [[nodiscard]] Result<> checkDays() const
    {
        const auto isADay = [](const Workload::Job &job) {
            return toEpoch(job.submitted) > 30'000 && toEpoch(job.submitted) < 60'000;
        };
        if (m_fraction.isEmpty() || !std::ranges::all_of(m_workload.jobs, isADay))
            return {};
        return m_table.lines().fault(
            Tr::tr("\"%1\" is a spreadsheet's count of days. Format the column as a date and save it again.")
                .arg(m_fraction),
            m_fractionLine);
    }

    /// A repeated id would make both the results and any dependency on it ambiguous.
    [[nodiscard]] Result<> checkIds() const
    {
        const auto rank = [this](std::size_t job) { return std::pair(m_workload.id(job).size(), m_workload.id(job)); };
        std::size_t ascending = 1;
        while (ascending < m_workload.jobs.size() && rank(ascending - 1) < rank(ascending))
            ++ascending;
        if (ascending >= m_workload.jobs.size())
            return {};

        QSet<QByteArrayView> seen;
        seen.reserve(std::ssize(m_workload.jobs));
        for (std::size_t job = 0; job < m_workload.jobs.size(); ++job) {
            seen.insert(m_workload.id(job));
            if (static_cast<std::size_t>(seen.size()) == job)
                return m_table.lines().fault(
                    Tr::tr("The job_id %1 is used twice.").arg(QString::fromUtf8(m_workload.id(job))),
                    m_workload.jobs[job].line);
        }
        return {};
    }

    TableReader &m_table;
    Workload &m_workload;
    QList<qsizetype> m_columns;
    QHash<QString, Asked> m_known;
    QString m_fraction; ///< The first submit time that has one.
    qint64 m_fractionLine = 0;
};

} // namespace

Result<> readJobTable(TableReader &table, Workload &workload)
{
    return JobTableReader(table, workload).read();
}

} // namespace slipway
