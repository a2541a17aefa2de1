#include "schedulers/pbs/Jobs.h"

#include "core/ArrayIndices.h"
#include "core/HostList.h"
#include "core/Tr.h"
#include "schedulers/pbs/Shape.h"
#include "schedulers/qsub/Values.h"

#include <QMap>
#include <QRegularExpression>

namespace slipway::pbs {
namespace {

QString variableOf(const Record &record, const QString &name)
{
    if (record.attributes.contains("Variable_List." + name))
        return record["Variable_List." + name];
    const QString list = ',' + record["Variable_List"];
    const qsizetype start = list.indexOf(',' + name + '=');
    static const QRegularExpression value(R"(\G(?:\\.|[^,])*)");
    return start < 0 ? QString() : value.match(list, start + name.size() + 2).captured().replace("\\,", ",");
}

void readOutcome(const Record &record, Flavour flavour, PastJob &job)
{
    bool hasStatus = false;
    const int status = record.first({"Exit_status", "exit_status"}).toInt(&hasStatus);
    constexpr int signalBase = 256;
    const bool isPro = flavour == Flavour::Pro;
    const bool wasDeleted = record["substate"] == "91" || record["comment"].endsWith("terminated");
    const bool ranOver = status > signalBase && job.timeLimit && job.runtime > job.timeLimit;
    const bool hasRun = job.started || job.runtime;
    job.isFinal = true;
    // The kernel's kill in a cgroup has no status of its own.
    static const QRegularExpression cgroupKill("Cgroup mem(sw)? limit exceeded");
    constexpr int killedInAShell = 137;
    const bool filledItsMemory = job.memoryMiB && job.peakMemoryMiB.value_or(0) * 20 >= *job.memoryMiB * 19;
    job.wasKilledForMemory =
        (isPro ? status == -26 || status == -27 : status == -10) || record["comment"].contains(cgroupKill) ||
        ((status == killedInAShell || status == signalBase + 9) && filledItsMemory && !ranOver && !wasDeleted);
    if (hasStatus && hasRun && status > signalBase)
        job.signal = status - signalBase;
    else if (hasStatus && hasRun && status >= 0)
        job.exitCode = status;

    if (job.wasKilledForMemory)
        job.state = JobState::OutOfMemory;
    else if (ranOver || (isPro ? status == -28 || status == -29 : status == -11 || status == -12))
        job.state = JobState::Timeout;
    else if (wasDeleted || (!hasRun && status == 0 && job.submitted) || job.signal == 15)
        job.state = JobState::Cancelled;
    else if (isPro && (status == -14 || status == -20))
        job.state = JobState::NodeFailure;
    else
        job.state = !hasStatus ? JobState::Unknown : status == 0 ? JobState::Completed : JobState::Failed;
    job.suspectPageCache();
}

/// The reasons that Slipway acts on get the words that Slurm has for them.
void readWait(const Record &record, PastJob &job)
{
    const QString letter = record["job_state"];
    const QString holds = record["Hold_Types"];
    QStringList awaited = record["depend"].split(',', Qt::SkipEmptyParts);
    awaited.removeIf([](const QString &item) { return !item.startsWith("after"); });
    static const QRegularExpression server("@[^:,]*");
    job.extras.set(&JobExtras::dependency, awaited.join(',').remove(server));
    job.state = JobState::Pending;
    job.reason = record["comment"].remove("Not Running: ");
    if (letter == "W") {
        job.reason = "BeginTime";
    } else if (letter == "H" && !holds.contains('u') && !job.extras->dependency.isEmpty()) {
        job.reason = "Dependency";
    } else if (letter == "H" && holds == "l") {
        job.reason = "JobArrayTaskLimit";
    } else if (letter == "H") {
        job.state = JobState::Held;
        // The server itself holds a job that it has failed to start too often.
        if (!job.reason.contains("too many failed attempts"))
            job.reason = holds.contains('s') || holds.contains('o') ? "JobHeldAdmin" : "JobHeldUser";
    } else if (job.reason.startsWith("Job Array Began")) {
        job.reason.clear();
    }
}

void readResources(const Record &record, PastJob &job)
{
    const auto count = [&record](const char *key) { return qsub::parseCount(record[key]); };
    // PBS Pro has added up the chunks.
    const bool hasTotals = record.attributes.contains("Resource_List.select");
    const JobRequest request = hasTotals ? JobRequest() : requestOf(record);
    const bool hasNodes = request.nodes && record.attributes.contains("Resource_List.nodes");
    job.nodeCount = hasNodes ? request.minNodes() : count("Resource_List.nodect");
    job.cpus = request.tasks ? static_cast<int>(request.totalCpus()) : count("Resource_List.ncpus");
    job.gpus = count("Resource_List.ngpus");
    if (!job.gpus && job.cpus)
        job.gpus = static_cast<int>(request.totalGpus());
    job.memoryMiB = parseSizeMiB(record["Resource_List.mem"]);
    if (const auto each = parseSizeMiB(record["Resource_List.pmem"]); each && !job.memoryMiB)
        job.memoryMiB = std::min<qint64>(*each, std::numeric_limits<int>::max()) * job.cpus.value_or(1);
    job.timeLimit = qsub::parseTime(record["Resource_List.walltime"]);
    job.extras.set(&JobExtras::constraint, request.constraint);

    QStringList hosts;
    for (const QString &part : record["exec_host"].split('+', Qt::SkipEmptyParts))
        hosts.append(part.section('/', 0, 0));
    hosts.removeDuplicates();
    job.hostList = compressHostList(hosts);
}

void readUse(const Record &record, PastJob &job)
{
    // 0 is what a job has before its first sample.
    const auto measured = [&record](const char *key) {
        const std::optional<qint64> mib = parseSizeMiB(record[key]);
        return mib > 0 ? mib : std::nullopt;
    };
    job.runtime = qsub::parseTime(record["resources_used.walltime"]);
    job.cpuTime = qsub::parseTime(record["resources_used.cput"]);
    job.peakMemoryMiB = measured("resources_used.mem");
    if (job.peakMemoryMiB) {
        job.peakField = "resources_used.mem";
        job.steps = {{"job", {job.peakMemoryMiB, measured("resources_used.vmem")}}};
    }
    // The peak is of the kind that the job was limited by.
    const std::optional<qint64> limit = measured("Resource_List.vmem");
    if (const std::optional<qint64> used = measured("resources_used.vmem");
        used && limit && (!job.memoryMiB || used > limit)) {
        job.memoryMiB = limit;
        job.peakMemoryMiB = used;
        job.peakField = "resources_used.vmem";
        job.isPeakVirtual = true;
    }
}

PastJob jobOf(const Record &record, Origin origin)
{
    const auto moment = [&](const QStringList &keys) { return qsub::parseMoment(record.first(keys), origin.clock); };
    PastJob job;
    job.id = record.name;
    job.name = record.first({"Job_Name", "jobname"});
    job.user = record.first({"Job_Owner", "user"}).section('@', 0, 0);
    job.account = record.first({"Account_Name", "account", "project"}).remove("_pbs_project_default");
    job.partition = record["queue"];
    job.workDirectory = variableOf(record, "PBS_O_WORKDIR");
    job.submitted = moment({"ctime", "qtime"});
    readResources(record, job);
    const QChar letter = record["job_state"].leftJustified(1).front();
    if (QStringView(u"QHWTB").contains(letter)) {
        readWait(record, job);
        job.hostList.clear();
        job.extras.set(&JobExtras::expectedStart, moment({"estimated.start_time", "Execution_Time"}));
        return job;
    }
    job.started = moment({"stime", "start_time", "start"});
    readUse(record, job);
    if (QStringView(u"FCX").contains(letter)) {
        job.ended = moment({"end", "obittime", "comp_time", "mtime"});
        readOutcome(record, origin.flavour, job);
    } else if (QStringView(u"RESU").contains(letter)) {
        job.state = letter == u'R' || letter == u'E' ? JobState::Running : JobState::Suspended;
        job.reason = letter == u'E' ? "Completing" : "";
    } else if (letter == u'M') {
        job.reason = Tr::tr("It was moved to another server: %1").arg(job.partition);
    }
    return job;
}

} // namespace

QList<PastJob> jobsOf(const QList<Record> &records, Origin origin)
{
    QList<PastJob> jobs;
    QHash<QString, std::pair<const Record *, bool>> arrays; // With whether a task is listed.
    QMap<std::tuple<QString, JobState, QString>, std::pair<qsizetype, std::vector<int>>> waiting;
    for (const Record &record : records) {
        if (record.kind == Record::Kind::Job && record.name.contains("[]"))
            arrays.insert(record.name, {&record, false});
    }
    for (const Record &record : records) {
        if (record.kind != Record::Kind::Job || arrays.contains(record.name))
            continue;
        PastJob job = jobOf(record, origin);
        const JobId id(record.name);
        if (const auto array = arrays.find(id.whole()); array != arrays.end()) {
            array->second = true;
            // PBS Pro holds an array as a whole, and says so only there.
            if (isWaiting(job.state) && origin.flavour == Flavour::Pro)
                readWait(*array->first, job);
        }
        if (!isWaiting(job.state) || id.tasks().isEmpty()) {
            jobs.append(job);
            continue;
        }
        auto &[position, indices] = waiting[{id.whole(), job.state, job.reason}];
        if (indices.empty()) {
            position = jobs.size();
            jobs.append(job);
        }
        indices.push_back(id.tasks().toInt());
    }
    for (auto &[position, indices] : waiting) {
        std::ranges::sort(indices);
        jobs[position].id = JobId(jobs[position].id).ofTask(arrayLiteral(arrayOf(indices)));
    }
    for (const Record &record : records) {
        if (!arrays.value(record.name, {nullptr, true}).second)
            jobs.append(jobOf(record, origin));
    }
    return jobs;
}

JobRequest requestOf(const Record &record)
{
    const bool hasSelect = record["Resource_List.select"].contains('=');
    qsub::Directives directives({}, {});
    for (const QString &name :
         hasSelect ? QStringList{"select", "place", "pmem"} : QStringList{"nodes", "procs", "ncpus", "mem", "pmem"}) {
        if (const QString value = record["Resource_List." + name]; !value.isEmpty())
            directives.options.append({qsub::Family::Other, "-l", name + '=' + value});
    }
    JobRequest request{.name = record["Job_Name"], .partition = record["queue"], .account = record["Account_Name"]};
    qsub::OptionReader reader(directives);
    readShape(reader, hasSelect ? Flavour::Pro : Flavour::Torque, request);
    request.timeLimit = qsub::parseTime(record["Resource_List.walltime"]);
    if (const std::optional<int> most = qsub::parsePositive(record["max_run_subjobs"]))
        request.array = {{}, most};
    return request;
}

QString logPathOf(const Record &record, QChar stream)
{
    const QString join = record["Join_Path"];
    const QChar written = join.size() == 2 ? join.front() : stream;
    const JobId id(record.name);
    const bool namesItsTask = !isOfPro(record) && record["Job_Name"].endsWith('-' + id.tasks().toString());
    const QString index = record.name.contains("[]") ? "%a" : id.tasks().toString();
    const QString usual = QString("%1.%2%3").arg(record["Job_Name"], written, id.number()) +
                          (index.isEmpty() || namesItsTask ? QString() : '.' + index);
    if (record["Keep_Files"].contains(written) && !record["Keep_Files"].contains('d'))
        return variableOf(record, "PBS_O_HOME") + '/' + usual;
    QString path = record[written == u'o' ? "Output_Path" : "Error_Path"].section(':', 1);
    for (const auto &[name, value] : {std::pair<QString, QString>("PBS_JOBID", record.name),
                                      {"PBS_JOBNAME", record["Job_Name"]},
                                      {"USER", record["euser"]}})
        path.replace("${" + name + '}', value).replace('$' + name, value);
    return path.replace("^array_index^", index) + (path.endsWith('/') ? usual : QString());
}

} // namespace slipway::pbs
