#include "schedulers/slurm/StepFolder.h"

#include "core/HostList.h"
#include "core/Limits.h"
#include "core/Tr.h"
#include "core/Units.h"
#include "schedulers/slurm/Values.h"

namespace slipway::slurm {
namespace {

std::optional<qint64> roundedUp(double mib)
{
    return mib > 0 ? std::optional(static_cast<qint64>(std::ceil(mib))) : std::nullopt;
}

/// Columns of fixed width cut the word.
bool isOutOfMemory(QStringView state)
{
    return state.startsWith(u"OUT_OF_ME", Qt::CaseInsensitive);
}

/// Before Slurm 21.08, ReqMem ends in c or n, for per CPU or per node. Since then it is for the whole job.
std::optional<qint64> requestedMiB(QStringView text, const Job &job)
{
    const QChar per = text.isEmpty() ? QChar() : text.back().toLower();
    const std::optional<int> units = per == u'c' ? job.cpus : per == u'n' ? job.nodeCount.value_or(1) : 1;
    const std::optional<qint64> mib = parseMemoryMiB(per == u'c' || per == u'n' ? text.chopped(1) : text);
    return mib > 0 && units > 0 ? roundedUp(static_cast<double>(*mib) * *units) : std::nullopt;
}

} // namespace

std::optional<double> parseUsedMiB(QStringView text)
{
    if (text.isEmpty() || text == u"0")
        return {};
    const qsizetype power = QStringView(u"KMGTP").indexOf(text.back().toUpper());
    const QStringView digits = power < 0 ? text : text.chopped(1);
    bool isWhole = false;
    const qint64 whole = digits.toLongLong(&isWhole); // Most are, and that is several times as fast.
    const double mib =
        std::ldexp(isWhole ? static_cast<double>(whole) : digits.toDouble(), 10 * (static_cast<int>(power) - 1));
    constexpr double pebibyte = 1 << 30; // More is Slurm's "no value" or a counter that wrapped.
    return mib > 0 && mib < pebibyte ? std::optional(mib) : std::nullopt;
}

QStringView tresValue(QStringView tres, QStringView key)
{
    for (qsizetype start = 0; start + key.size() < tres.size();) {
        const qsizetype end = std::find(tres.begin() + start, tres.end(), u',') - tres.begin();
        const QStringView item = tres.sliced(start, end - start);
        if (item.size() > key.size() && item[key.size()] == u'=' && item.startsWith(key, Qt::CaseInsensitive))
            return item.sliced(key.size() + 1);
        start = end + 1;
    }
    return {};
}

StepFolder::StepFolder(const ColumnFinder &find, std::function<void(PastJob &&)> finished)
    : m_finished(std::move(finished))
{
    // In the order of Column.
    const QStringList names =
        QString("jobid,jobidraw jobname user,uid account partition state exitcode submit start end "
                "elapsed elapsedraw timelimit,timelimitraw nnodes,allocnodes,reqnodes "
                "ncpus,alloccpus,reqcpus ntasks reqmem reqtres alloctres nodelist totalcpu maxrss "
                "averss maxvmsize avevmsize tresusageintot workdir")
            .split(' ');
    std::ranges::transform(names, m_columns.begin(), [&find](const QString &name) { return find(name.split(',')); });
}

QStringView StepFolder::cell(Column column) const
{
    const qsizetype position = m_columns[column];
    return position < 0 || position >= std::ssize(m_row) ? QStringView() : m_row[position];
}

std::optional<Instant> StepFolder::moment(Column column)
{
    const QStringView text = cell(column);
    const auto is = [text](QStringView word) {
        return text.size() == word.size() && text.compare(word, Qt::CaseInsensitive) == 0;
    };
    if (text.isEmpty() || is(u"None") || is(u"Unknown"))
        return {};
    Result<Instant> read = m_moments.read(text);
    if (read && *read < Instant(std::chrono::days(1)) && (text.contains(u'.') || text.contains(u',')))
        read = fail(ErrorKind::BadInput,
                    Tr::tr("\"%1\" is a spreadsheet's count of days. Format the column as a date and save it again.")
                        .arg(text));
    if (!read)
        m_fault = read.error();
    return read ? std::optional(*read) : std::nullopt;
}

std::optional<qint64> StepFolder::number(Column column)
{
    const QStringView text = cell(column);
    if (text.isEmpty())
        return {};
    // sacct shortens a large count, to "1K" or "1.50K".
    if (const double thousands = text.chopped(1).toDouble();
        text.endsWith(u'K') && thousands >= 0 && thousands < largestCount)
        return qRound64(thousands * 1024);
    const Result<Seconds> read = readSecondsCell(text);
    if (!read)
        m_fault = read.error();
    return read ? std::optional<qint64>(read->count()) : std::nullopt;
}

Result<StepFolder::Outcome> StepFolder::take(Row row)
{
    m_row = row;
    const QStringView id = cell(Id);
    const qsizetype dot = id.indexOf(u'.');
    const bool isOfThisJob = m_job && id.left(dot) == m_job->id;
    if (id.isEmpty() || !id.front().isDigit())
        return Outcome::NoId;
    if (dot < 0 && id.endsWith(u'+'))
        return Outcome::CutId;
    if (dot >= 0 && !isOfThisJob)
        return Outcome::StrayStep;

    // A spreadsheet takes the step "12.0" for a number, and saves it as "12".
    if (dot >= 0 || (isOfThisJob && !cell(MaxRss).isEmpty()))
        addStep(dot < 0 ? u"0" : id.sliced(dot + 1));
    else
        beginJob();
    if (m_fault)
        return fail(*std::exchange(m_fault, {}));
    return Outcome::Taken;
}

void StepFolder::beginJob()
{
    finish();
    PastJob &job = m_job.emplace();
    for (const auto &[text, column] : {std::pair(&job.id, Id),
                                       {&job.name, Name},
                                       {&job.user, User},
                                       {&job.account, Account},
                                       {&job.partition, Partition},
                                       {&job.workDirectory, Folder}})
        *text = cell(column).toString();
    job.hostList = valueOrEmpty(cell(Hosts)).toString();
    job.state = isOutOfMemory(cell(State)) ? JobState::OutOfMemory : parseJobState(cell(State), {});
    job.submitted = moment(Submit);
    job.ended = moment(End);
    const bool hasRun = m_columns[Hosts] < 0 || !job.hostList.isEmpty();
    if (isActive(job.state) && job.ended && hasRun) {
        // This run was given up for another of the same job, as when it is requeued.
        job.reason = cell(State).toString();
        job.state = JobState::Cancelled;
    }
    if (hasRun && !isWaiting(job.state))
        job.started = moment(Start);
    job.isFinal = !isActive(job.state) && (job.ended || m_columns[End] < 0);
    if (job.state == JobState::Completed || job.state == JobState::Failed)
        std::tie(job.exitCode, job.signal) = parseExit(cell(Exit));

    if (job.started && job.ended && *job.ended >= *job.started)
        job.runtime = *job.ended - *job.started;
    // These leave out the time for which it was suspended.
    if (const std::optional<qint64> seconds = number(ElapsedRaw); seconds && hasRun)
        job.runtime = Seconds(*seconds);
    else if (const std::optional<Seconds> elapsed = parseDuration(cell(Elapsed)); elapsed && hasRun)
        job.runtime = elapsed;
    const QStringView cpuTime = cell(CpuTime);
    if (const std::optional<Seconds> used = parseDuration(cpuTime.left(cpuTime.indexOf(u'.')));
        used && job.isFinal && (*used > Seconds(0) || cpuTime.contains(u'.')))
        job.cpuTime = used;
    readRequest();
}

void StepFolder::readRequest()
{
    PastJob &job = *m_job;
    const auto count = [this](Column column) {
        const std::optional<qint64> read = number(column);
        return read > 0 && read < std::numeric_limits<int>::max() ? std::optional(static_cast<int>(*read))
                                                                  : std::nullopt;
    };
    const QStringView resources = cell(cell(Allocated).isEmpty() ? Requested : Allocated);
    const Tres tres = parseTres(resources);
    job.cpus = tres.cpus ? tres.cpus : count(Cpus);
    job.nodeCount = tres.nodes ? tres.nodes : count(Nodes);
    if (!job.nodeCount && !job.hostList.isEmpty())
        job.nodeCount = std::max(static_cast<int>(expandHostList(job.hostList).value_or(QStringList()).size()), 1);
    if (!resources.isEmpty())
        job.gpus = tres.gpus;
    job.memoryMiB = tres.memoryMiB > 0 ? tres.memoryMiB : requestedMiB(cell(Memory), job);
    job.timeLimit = parseDuration(cell(Limit));
}

StepFolder::Total StepFolder::totalOf(QStringView key, Column average, Column largest, bool hasOneTask)
{
    if (const std::optional<double> mib = parseUsedMiB(tresValue(cell(Usage), key)))
        return {*mib, "TRESUsageInTot"};
    const std::optional<double> ofOneTask = parseUsedMiB(cell(largest));
    const std::optional<qint64> tasks = hasOneTask ? 1 : number(Tasks);
    if (const std::optional<double> mean = parseUsedMiB(cell(average)); mean && (tasks > 1 || (tasks && !ofOneTask)))
        return {*mean * static_cast<double>(*tasks), "AveRSS × NTasks"};
    return ofOneTask ? Total{*ofOneTask, "MaxRSS", tasks != 1 && cell(Cpus) != u"1"} : Total();
}

void StepFolder::addStep(QStringView id)
{
    constexpr qsizetype mostStepsKept = 200;
    const bool isNumbered = id.isEmpty() || !id.front().isLetter();
    const bool isExtern = id.startsWith(u'e', Qt::CaseInsensitive);
    const Total resident = totalOf(u"mem", AveRss, MaxRss, !isNumbered);
    m_job->wasKilledForMemory |= isOutOfMemory(cell(State));
    m_wasCancelledBySystem |= cell(State).compare(u"CANCELLED by 0", Qt::CaseInsensitive) == 0;
    if (resident.mib <= 0)
        return;
    if (isNumbered)
        m_steps.push_back({resident, moment(Start), moment(End)});
    else
        (isExtern ? m_extern : m_script) = resident;

    QList<StepPeak> &kept = m_job->steps;
    kept.append({id.toString(), {roundedUp(resident.mib), roundedUp(totalOf(u"vmem", AveVm, MaxVm, !isNumbered).mib)}});
    if (kept.size() > mostStepsKept)
        kept.erase(std::ranges::min_element(kept, {}, [](const StepPeak &step) { return step.peak.residentMiB; }));
}

/// Steps that ran at the same time add up.
StepFolder::Total StepFolder::concurrentPeak() const
{
    Total peak;
    std::vector<std::pair<Instant, double>> changes;
    for (const Step &step : m_steps) {
        if (step.resident.mib > peak.mib)
            peak = step.resident;
        if (step.started && step.ended > step.started) {
            changes.emplace_back(*step.started, step.resident.mib);
            changes.emplace_back(*step.ended, -step.resident.mib);
        }
    }
    std::ranges::sort(changes); // Within one second, ends come first.
    for (double held = 0; const auto &change : changes)
        peak.mib = std::max(peak.mib, std::floor(held += change.second));
    return peak;
}

void StepFolder::finish()
{
    if (!m_job)
        return;
    PastJob &job = *m_job;
    // The extern step is only a helper, unless the user logged in to the node and worked there.
    const Total peak = std::max({concurrentPeak(), m_script, m_extern.mib > overheadMiB ? m_extern : Total()},
                                [](const Total &left, const Total &right) { return left.mib < right.mib; });
    job.peakMemoryMiB = roundedUp(peak.mib);
    job.peakField = peak.field;
    job.isPeakPartial = std::ranges::any_of(m_steps, [](const Step &step) { return step.resident.isPartial; });
    // Without cgroups Slurm cancels a job that is over its memory on any one node, and calls that a failure.
    const bool wasOver = job.memoryMiB && job.peakMemoryMiB >= *job.memoryMiB / std::max(job.nodeCount.value_or(1), 1);
    job.wasKilledForMemory |=
        job.state == JobState::OutOfMemory || (m_wasCancelledBySystem && wasOver && job.state == JobState::Failed);
    m_finished(std::move(job));

    m_job.reset();
    m_steps.clear();
    m_script = m_extern = {};
    m_wasCancelledBySystem = false;
}

} // namespace slipway::slurm
