#include "schedulers/slurm/SacctParser.h"

#include "core/HostList.h"
#include "core/Limits.h"
#include "core/Tr.h"
#include "core/Units.h"
#include "schedulers/slurm/Jobstats.h"
#include "schedulers/slurm/Values.h"

#include <QRegularExpression>

namespace slipway::slurm {
namespace {

/// Columns of fixed width cut the word.
bool isOutOfMemory(QStringView state, QStringView exit)
{
    return state.startsWith(u"OUT_OF_ME", Qt::CaseInsensitive) || exit == u"0:125";
}

/// Before Slurm 21.08, ReqMem ends in c or n, for per CPU or per node. Since then it is for the whole job.
std::optional<qint64> requestedMiB(QStringView text, const Job &job)
{
    const QChar per = text.isEmpty() ? QChar() : text.back().toLower();
    const std::optional<int> units = per == u'c' ? job.cpus : per == u'n' ? job.nodeCount.value_or(1) : 1;
    const std::optional<qint64> mib = parseMemoryMiB(per == u'c' || per == u'n' ? text.chopped(1) : text);
    return mib > 0 && units > 0 ? roundedUp(static_cast<double>(*mib) * *units) : std::nullopt;
}

/// sacct escapes nothing, so a | in a constraint or in a job's name splits its cell. False if the row stays damaged.
bool repairRow(TableReader &table)
{
    table.joinBrokenLines();
    if (!table.hasSurplusCells())
        return !table.lacksCells();
    const auto value = [&table](const char *name) { return valueOrEmpty(table.cell(table.column({name}))); };
    const auto makesSense = [&] {
        static const QRegularExpression features(R"(\A[\w.*&|,()\[\]:=+-]*\z)");
        const auto isTime = [&value](const char *name) { return value(name).isEmpty() || readMomentCell(value(name)); };
        return (!table.has("submit") || !value("submit").isEmpty()) &&
               std::ranges::all_of(std::array{"submit", "start", "end"}, isTime) &&
               value("constraints").toString().contains(features) && !value("constraints").startsWith(u'|') &&
               !value("constraints").endsWith(u'|');
    };
    return table.mergeExtraCellsInto(table.column({"constraints"}), makesSense) ||
           table.mergeExtraCellsInto(table.column({"jobname"}), makesSense) || !table.hasExtraCells();
}

} // namespace

Result<QList<PastJob>> SacctParser::read(const Table &table, QByteArrayView output, StepSink stepSink)
{
    const QStringList columns = QString::fromLatin1(table.columns().join(' ')).toLower().split(' ');
    QList<PastJob> jobs;
    SacctParser parser([&columns](const QStringList &names) { return columns.indexOf(names.first()); },
                       [&jobs](PastJob &&job, qint64) { jobs.append(std::move(job)); });
    parser.m_stepSink = std::move(stepSink);
    // The headers of later calls have no id, and so are passed over.
    return table.forEachRow(output, [&parser](Row row) { parser.take(row, 0); }).map([&] {
        parser.finish();
        return jobs;
    });
}

Result<> SacctParser::read(TableReader &table, const JobSink &jobSink, const SkipSink &skipSink, Resources resources)
{
    Result<> sunk;
    SacctParser parser([&table](const QStringList &names) { return table.column(names); },
                       [&](PastJob &&job, qint64 line) { sunk = jobSink(std::move(job), line); });
    parser.m_resources = resources;
    const QString misfit = Tr::tr("not as many fields as the header");
    for (Result<bool> hasRow = table.next(); sunk && hasRow != false; hasRow = table.next()) {
        const qint64 line = table.lines().lineNumber();
        const bool wasSplit = hasRow && table.hasSurplusCells();
        QString cause = hasRow && repairRow(table) ? parser.take(table.cells(), line) : misfit;
        // A time that cannot be read is mostly the format of its whole column.
        if (parser.m_timeFault && !wasSplit)
            return table.lines().fault(parser.m_timeFault->message);
        if (parser.m_timeFault || parser.m_hasBadNumber) {
            // A row that was split was put together wrongly, as when two of its cells hold the separator.
            cause = wasSplit ? misfit : Tr::tr("a number that cannot be read");
            parser.m_timeFault = {};
            parser.m_hasBadNumber = false;
            if (parser.m_jobLine == line)
                parser.m_job.reset();
        }
        if (!cause.isEmpty())
            skipSink(cause, line);
    }
    if (sunk)
        parser.finish();
    return sunk;
}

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

SacctParser::SacctParser(const ColumnFinder &find, std::function<void(PastJob &&, qint64)> jobSink)
    : m_jobSink(std::move(jobSink))
{
    // In the order of Column.
    const QStringList names =
        QString("jobid,jobidraw jobname user,uid account partition state exitcode submit start end "
                "elapsed elapsedraw timelimit,timelimitraw nnodes,allocnodes,reqnodes "
                "ncpus,alloccpus,reqcpus ntasks reqmem reqtres alloctres nodelist totalcpu maxrss "
                "averss maxvmsize avevmsize tresusageintot workdir eligible constraints qos "
                "allocgres,reqgres cputimeraw admincomment")
            .split(' ');
    std::ranges::transform(names, m_columns.begin(), [&find](const QString &name) { return find(name.split(',')); });
}

QStringView SacctParser::cell(Column column) const
{
    const qsizetype position = m_columns[column];
    return position < 0 || position >= std::ssize(m_row) ? QStringView() : m_row[position];
}

std::optional<Instant> SacctParser::moment(Column column)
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
        m_timeFault = read.error();
    return read ? std::optional(*read) : std::nullopt;
}

std::optional<qint64> SacctParser::number(Column column)
{
    const QStringView text = cell(column);
    if (text.isEmpty())
        return {};
    // sacct shortens a large count, to "1K" or "1.50K".
    if (const double thousands = text.chopped(1).toDouble();
        text.endsWith(u'K') && thousands >= 0 && thousands < largestCount)
        return qRound64(thousands * 1024);
    const Result<Seconds> read = readSecondsCell(text);
    m_hasBadNumber |= !read;
    return read ? std::optional<qint64>(read->count()) : std::nullopt;
}

QString SacctParser::take(Row row, qint64 line)
{
    m_row = row;
    const QStringView id = cell(Id);
    const qsizetype dot = id.indexOf(u'.');
    const bool isOfThisJob = m_job && id.left(dot) == m_job->id;
    if (id.isEmpty() || !id.front().isDigit())
        return Tr::tr("no job id");
    if (dot < 0 && id.endsWith(u'+'))
        return Tr::tr("the job's id is cut short; use sacct -P");
    if (dot >= 0 && !isOfThisJob)
        return Tr::tr("a step that does not follow its job");

    // A spreadsheet takes the step "12.0" for a number, and saves it as "12".
    if (dot >= 0 || (isOfThisJob && !cell(MaxRss).isEmpty())) {
        addStep(dot < 0 ? u"0" : id.sliced(dot + 1));
        return {};
    }
    const bool isRepeat = isOfThisJob && lacksTimes();
    finish();
    if (!isRepeat)
        m_earlierRun.reset();
    beginJob();
    m_jobLine = line;
    return isRepeat ? Tr::tr("a requeued job's runs count as one, with their highest peak and longest time; add the "
                             "column Submit")
                    : QString();
}

bool SacctParser::lacksTimes() const
{
    return m_columns[Submit] < 0 && m_columns[Start] < 0 && m_columns[End] < 0;
}

/// Unlike the times, these leave out suspension, and are right across a change of the clocks.
std::optional<Seconds> SacctParser::elapsed()
{
    if (const std::optional<qint64> seconds = number(ElapsedRaw))
        return Seconds(*seconds);
    if (const std::optional<Seconds> stated = parseDuration(cell(Elapsed)))
        return stated;
    const std::optional<qint64> coreSeconds = number(CoreSeconds);
    return coreSeconds && number(Cpus) > 0 ? std::optional(Seconds(*coreSeconds / *number(Cpus))) : std::nullopt;
}

void SacctParser::beginJob()
{
    PastJob &job = m_job.emplace();
    for (const auto &[text, column] : {std::pair(&job.id, Id),
                                       {&job.name, Name},
                                       {&job.user, User},
                                       {&job.account, Account},
                                       {&job.partition, Partition},
                                       {&job.qos, QosName},
                                       {&job.workDirectory, Folder}})
        *text = cell(column).toString();
    m_adminComment = cell(AdminComment).toString();
    job.hostList = valueOrEmpty(cell(Hosts)).toString();
    job.state = isOutOfMemory(cell(State), cell(Exit)) ? JobState::OutOfMemory : parseJobState(cell(State), {});
    job.extras.set(&JobExtras::constraint, valueOrEmpty(cell(Constraints)).toString());
    job.submitted = moment(Submit);
    job.eligible = moment(Eligible);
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
    if (const std::optional<Seconds> stated = elapsed(); stated && hasRun)
        job.runtime = stated;
    const QStringView cpuTime = cell(CpuTime);
    if (const std::optional<Seconds> used = parseDuration(cpuTime.left(cpuTime.indexOf(u'.')));
        used && job.isFinal && (*used > Seconds(0) || cpuTime.contains(u'.')))
        job.cpuTime = used;
    readRequest();
}

void SacctParser::readRequest()
{
    PastJob &job = *m_job;
    const auto count = [this](Column column) {
        const std::optional<qint64> read = number(column);
        return read > 0 && read < std::numeric_limits<int>::max() ? std::optional(static_cast<int>(*read))
                                                                  : std::nullopt;
    };
    const bool takesRequest =
        m_resources == Resources::Requested ? !cell(Requested).isEmpty() : cell(Allocated).isEmpty();
    const QStringView resources = cell(takesRequest ? Requested : Allocated);
    const Tres tres = parseTres(resources);
    job.cpus = tres.cpus ? tres.cpus : count(Cpus);
    job.nodeCount = tres.nodes ? tres.nodes : count(Nodes);
    if (!job.nodeCount && !job.hostList.isEmpty())
        job.nodeCount = std::max(static_cast<int>(expandHostList(job.hostList).value_or(QStringList()).size()), 1);
    if (!resources.isEmpty())
        job.gpus = tres.gpus;
    job.extras.set(&JobExtras::gpuModel, tres.gpuModel);
    addUntrackedGpus(job, {.perJob = cell(Gres)});
    job.memoryMiB = tres.memoryMiB > 0 ? tres.memoryMiB : requestedMiB(cell(Memory), job);
    job.timeLimit = parseDuration(cell(Limit));
}

StepUse SacctParser::totalOf(QStringView key, Column average, Column largest, bool hasOneTask)
{
    if (const std::optional<double> mib = parseUsedMiB(tresValue(cell(Usage), key)))
        return {.mib = *mib, .field = "TRESUsageInTot"};
    const std::optional<double> ofOneTask = parseUsedMiB(cell(largest));
    const std::optional<qint64> tasks = hasOneTask ? 1 : number(Tasks);
    if (const std::optional<double> mean = parseUsedMiB(cell(average)); mean && (tasks > 1 || (tasks && !ofOneTask)))
        return {.mib = *mean * static_cast<double>(*tasks), .field = "AveRSS × NTasks"};
    return {.mib = ofOneTask.value_or(0), .field = "MaxRSS", .isOfLargestTask = tasks != 1 && cell(Cpus) != u"1"};
}

void SacctParser::placeStep(StepUse &step)
{
    if (step.kind == StepUse::Kind::Launched) {
        step.started = moment(Start);
        step.ended = moment(End);
    }
    if (m_job->nodeCount == 1)
        return;
    const Tres tres = parseTres(cell(Allocated));
    step.hostList = valueOrEmpty(cell(Hosts)).toString();
    step.nodes = tres.nodes ? *tres.nodes : number(Nodes);
    step.cpus = tres.cpus ? *tres.cpus : number(Cpus);
    step.tasks = number(Tasks);
    step.largestTaskMiB = parseUsedMiB(cell(MaxRss)).value_or(0);
    step.isMpiDaemon = cell(Name) == u"orted" || cell(Name) == u"prted";
}

/// Slurm sums the peaks of a step's GPUs. It prints 0 for those that it cannot measure, such as MIG slices.
void SacctParser::addGpuUse()
{
    constexpr qint64 whole = 100;
    if (m_job->gpus.value_or(0) == 0)
        return;
    const std::optional<qint64> mib = roundedUp(parseUsedMiB(tresValue(cell(Usage), u"gres/gpumem")).value_or(0));
    if (!mib)
        return;
    GpuUsage &all = m_job->gpuUsage.isEmpty() ? m_job->gpuUsage.emplaceBack() : m_job->gpuUsage.first();
    all.peakMiB = std::max(all.peakMiB, mib);
    bool isNumber = false;
    if (const qint64 percent = tresValue(cell(Usage), u"gres/gpuutil").toLongLong(&isNumber); isNumber)
        all.peakPercent = std::clamp(percent / *m_job->gpus, all.peakPercent.value_or(0), whole);
}

void SacctParser::addStep(QStringView id)
{
    constexpr qsizetype maxStepsKept = 200;
    const bool isNumbered = id.isEmpty() || !id.front().isLetter();
    const bool isExtern = id.startsWith(u'e', Qt::CaseInsensitive);
    StepUse resident = totalOf(u"mem", AveRss, MaxRss, !isNumbered);
    resident.kind = isNumbered ? StepUse::Kind::Launched : isExtern ? StepUse::Kind::Extern : StepUse::Kind::Script;
    m_job->wasKilledForMemory |= isOutOfMemory(cell(State), cell(Exit));
    const bool wasCancelledBySystem = cell(State).compare(u"CANCELLED by 0", Qt::CaseInsensitive) == 0;
    m_wasCancelledBySystem |= wasCancelledBySystem;
    if (m_stepSink) {
        JobStep step{.id = id.toString(),
                     .name = cell(Name).toString(),
                     .state = parseJobState(cell(State), {}),
                     .wasCancelledBySystem = wasCancelledBySystem,
                     .elapsed = parseDuration(cell(Elapsed)),
                     .peakMemoryMiB = roundedUp(resident.mib),
                     .hostList = valueOrEmpty(cell(Hosts)).toString()};
        if (!isActive(step.state))
            std::tie(step.exitCode, step.signal) = parseExit(cell(Exit));
        m_stepSink(m_job->id, step);
    }
    addGpuUse();
    m_cpuTimeOfSteps += parseDuration(tresValue(cell(Usage), u"cpu")).value_or(Seconds(0));
    if (resident.mib <= 0) {
        // Slurm samples every 30 s, unless a site says otherwise.
        constexpr Seconds surelySampled{60};
        const std::optional<Seconds> lasted = elapsed();
        const bool isShort = lasted ? lasted < surelySampled
                                    : cell(MaxRss) == u"0" || m_job->runtime.value_or(surelySampled) < surelySampled;
        if (!isExtern && !isShort && !isActive(m_job->state))
            m_steps.push_back(resident);
        return;
    }
    placeStep(m_steps.emplace_back(resident));

    QList<StepPeak> &kept = m_job->steps;
    kept.append({id.toString(), {roundedUp(resident.mib), roundedUp(totalOf(u"vmem", AveVm, MaxVm, !isNumbered).mib)}});
    if (kept.size() > maxStepsKept)
        kept.erase(std::ranges::min_element(kept, {}, [](const StepPeak &step) { return step.peak.residentMiB; }));
}

void SacctParser::finish()
{
    if (!m_job)
        return;
    PastJob &job = *m_job;
    setPeak(job, m_steps);
    // Some releases of Slurm 25 lose a step's TotalCPU.
    if (job.isFinal && m_cpuTimeOfSteps > job.cpuTime.value_or(Seconds(0)))
        job.cpuTime = m_cpuTimeOfSteps;
    // Without cgroups Slurm cancels a job that is over its memory on any one node, and calls that a failure.
    const bool wasOver = job.memoryMiB && job.peakMemoryMiB >= *job.memoryMiB / std::max(job.nodeCount.value_or(1), 1);
    job.wasKilledForMemory |=
        job.state == JobState::OutOfMemory || (m_wasCancelledBySystem && wasOver && job.state == JobState::Failed);
    if (m_earlierRun) {
        job.peakMemoryMiB = std::max(job.peakMemoryMiB, m_earlierRun->peakMemoryMiB);
        job.nodePeakMiB = std::max(job.nodePeakMiB, m_earlierRun->nodePeakMiB);
        if (peakKindOf(m_earlierRun->peakDoubt, m_earlierRun->wasKilledForMemory) == PeakKind::LowerBound)
            job.peakDoubt = m_earlierRun->wasKilledForMemory ? PeakDoubt::Unstated : m_earlierRun->peakDoubt;
        if (m_earlierRun->runtime > job.runtime)
            std::tie(job.runtime, job.cpuTime) = std::tie(m_earlierRun->runtime, m_earlierRun->cpuTime);
    }
    job.suspectPageCache();
    addJobstats(job, m_adminComment);
    if (lacksTimes())
        m_earlierRun = job;
    m_jobSink(std::move(job), m_jobLine);

    m_job.reset();
    m_steps.clear();
    m_cpuTimeOfSteps = {};
    m_wasCancelledBySystem = false;
}

} // namespace slipway::slurm
