#include "workload/Workload.h"

#include "core/Tr.h"
#include "workload/Formats.h"

namespace slipway {
namespace {

template <typename T>
std::uint32_t findOrAdd(const T &value, std::vector<T> &values, std::map<T, std::uint32_t> &indices)
{
    const auto [entry, isNew] = indices.try_emplace(value, values.size());
    if (isNew)
        values.push_back(value);
    return entry->second;
}

} // namespace

void SkippedRecords::add(const QString &cause, qint64 line)
{
    Count &count = m_byCause[cause];
    count.firstLine = count.records++ == 0 ? line : std::min(count.firstLine, line);
}

qint64 SkippedRecords::total() const
{
    qint64 records = 0;
    for (const Count &count : m_byCause)
        records += count.records;
    return records;
}

std::uint32_t Workload::requestIndex(const engine::Request &request)
{
    return findOrAdd(request, requests, m_requestIndices);
}

std::uint32_t Workload::demandIndex(const Demand &demand)
{
    return findOrAdd(demand, demands, m_demandIndices);
}

std::uint32_t Workload::demandIndex(const JobRequest &request)
{
    Demand demand{request.timeLimit.value_or(Seconds(0)), requestIndex(engineRequest(request))};
    if (SubmissionTerms special(request); !special.arePlain()) {
        demand.terms = static_cast<std::uint32_t>(terms.size());
        terms.push_back(std::move(special));
    }
    for (const QString &option : unsimulatedOptions(request)) {
        if (const QString name = option.section('=', 0, 0); !unsimulated.contains(name))
            unsimulated.append(name);
    }
    return demandIndex(demand);
}

std::uint32_t Workload::ownerIndex(QStringView user, QStringView account)
{
    m_ownerKey.resize(0);
    m_ownerKey.append(user).append('\n').append(account);
    if (const auto known = m_ownerIndices.constFind(m_ownerKey); known != m_ownerIndices.constEnd())
        return *known;
    owners.emplaceBack(user.toString(), account.toString());
    return m_ownerIndices[m_ownerKey] = static_cast<std::uint32_t>(owners.size() - 1);
}

Result<> Workload::add(QStringView id, const Job &job)
{
    m_tasks += terms[demands[job.demand].terms].taskCount();
    if (m_tasks > maxJobs)
        return fail(ErrorKind::BadInput, Tr::tr("A workload may have at most %L1 jobs.").arg(maxJobs));
    const auto idEnd = static_cast<std::uint32_t>(m_ids.append(id.toUtf8()).size());
    jobs.emplace_back(job).idEnd = idEnd;
    return {};
}

QByteArrayView Workload::id(std::size_t job) const
{
    return {m_ids.constData() + (job == 0 ? 0 : jobs[job - 1].idEnd), m_ids.constData() + jobs[job].idEnd};
}

Result<Workload> readWorkload(const QString &path)
{
    constexpr int maxTitleLines = 50;
    Result<LineReader> opened = openAsText(path);
    if (!opened)
        return fail(opened.error());
    LineReader &lines = *opened;
    Workload workload;
    workload.jobs.reserve(std::min<std::size_t>(lines.likelyLineCount(), Workload::maxJobs));
    std::optional<Result<>> read;
    for (int titleLines = 0; !read && titleLines < maxTitleLines;) {
        const std::optional<QStringView> line = lines.next();
        if (!line)
            break;
        const QString text = line->toString(); // Looking for a header may read on.
        if (isSwfRecord(text)) {
            lines.putBack();
            read = readSwf(lines, workload);
        } else if (std::optional<TableReader> table = TableReader::withHeader(lines, text, listsJobs)) {
            const bool isAccounting = table->has("start") && !table->has("sbatchoptions");
            read = isAccounting ? readAccounting(*table, workload) : readJobTable(*table, workload);
        } else if (!readSwfComment(text, workload) && !text.trimmed().isEmpty()) {
            ++titleLines;
        }
    }
    if (lines.error())
        return fail(*lines.error());
    if (!read) {
        return fail(
            ErrorKind::BadInput, Tr::tr("%1 is not a workload: no header line and no log record was found.").arg(path),
            Tr::tr("Slipway reads Standard Workload Format logs, the output of sacct -P, and CSV files with the "
                   "columns job_id, user, submit, runtime_s and sbatch_options."));
    }
    if (!*read)
        return fail(read->error());
    return workload;
}

} // namespace slipway
