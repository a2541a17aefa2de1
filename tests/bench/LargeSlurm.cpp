#include "tests/bench/LargeSlurm.h"

#include <QRegularExpression>

namespace slipway::bench {
namespace {

constexpr int runningJobs = 30'000;
constexpr int partitionCount = 8;
constexpr int nodesEach = LargeSlurm::nodeCount / partitionCount;
constexpr qint64 firstTime = 1'798'000'000;

QByteArray digits(qint64 value)
{
    return QByteArray::number(value);
}

QByteArray nodeName(int node)
{
    return 'n' + digits(node).rightJustified(5, '0');
}

/// Evenly spread, and the same for the same number.
int scattered(int number, int range)
{
    return static_cast<int>(qHash(number) % static_cast<size_t>(range));
}

void addPartitions(QByteArray &text)
{
    for (int number = 0; number < partitionCount; ++number) {
        text += "PartitionName=part" + digits(number) +
                " AllowGroups=ALL AllowAccounts=ALL Default=" + (number == 0 ? "YES" : "NO") +
                " MaxNodes=UNLIMITED MaxTime=7-00:00:00 Nodes=n[" + nodeName(number * nodesEach).sliced(1) + '-' +
                nodeName((number + 1) * nodesEach - 1).sliced(1) + "] State=UP\n";
    }
}

} // namespace

Result<CommandOutput> LargeSlurm::execute(const Call &call)
{
    const QByteArray &script = call.script;
    static const QRegularExpression poll(R"(echo (\S+)user \$status.*?JobArrayID:([^,]+),.*show node)",
                                         QRegularExpression::DotMatchesEverythingOption);
    const QRegularExpressionMatch match = poll.match(QString::fromUtf8(script));
    if (!match.hasMatch())
        return fail(ErrorKind::Unreachable, "The benchmark's cluster answers only polls.");

    ++m_polls;
    CommandOutput output;
    const auto endSection = [&](const char *name) { output.out += match.captured(1).toUtf8() + name + " 0\n"; };
    output.out += "user7\n";
    endSection("user");
    addJobs(match.captured(2).toUtf8(), output.out);
    endSection("queue");
    addNodes(output.out);
    endSection("nodes");
    addPartitions(output.out);
    endSection("partitions");
    output.out += digits(firstTime + 30LL * m_polls) + '\n';
    endSection("time");
    sinceAnswer.start();
    return output;
}

void LargeSlurm::addJobs(const QByteArray &separator, QByteArray &text) const
{
    constexpr int columns = 27;
    text += QByteArray("HEADING" + separator).repeated(columns) + '\n';
    const qint64 now = firstTime + 30LL * m_polls;
    for (int place = 0; place < jobCount; ++place) {
        const int id = 5'000'000 + 20 * m_polls + place;
        const bool runs = place < runningJobs;
        const int node = scattered(id, nodeCount);
        const QByteArray user = "user" + digits(scattered(id + 1, 2000));
        const QByteArray cpus = digits(1 + scattered(id + 2, 32));
        const QByteArray start = runs ? digits(now - 2LL * (runningJobs - place)) : "N/A";
        for (const QByteArray &cell : std::initializer_list<QByteArray>{
                 digits(id),
                 "experiment-" + digits(scattered(id + 3, 50'000)),
                 user,
                 "group" + user.right(2),
                 "part" + digits(node / nodesEach),
                 runs ? "RUNNING" : "PENDING",
                 runs ? "None" : "Priority",
                 "cpu=" + cpus + ",mem=" + cpus + "G,node=1,billing=" + cpus + ",gres/gpu=1",
                 "1-00:00:00",
                 runs ? nodeName(node) : "",
                 digits(now - 2LL * (jobCount - place)),
                 start,
                 "N/A",
                 "0:0",
                 "/scratch/" + user + "/project",
                 digits(scattered(id + 4, 100'000)),
                 "(null)",
                 "(null)",
                 digits(id),
                 "normal",
                 "0",
                 "(null)",
                 "(null)",
                 "N/A",
                 "gres/gpu:1",
                 "N/A",
                 "1"}) {
            text += cell;
            text += separator;
        }
        text += '\n';
    }
}

void LargeSlurm::addNodes(QByteArray &text) const
{
    for (int node = 0; node < nodeCount; ++node) {
        const bool isDrained = scattered(node, 97) == 0;
        const int cpus = isDrained ? 0 : std::min(scattered(node + m_polls, 12) * 8, 64);
        const QByteArray gres = std::array{"gpu:a100:", "gpu:h100:", "gpu:l40:", "gpu:v100:"}.at(node * 4 / nodeCount);
        const QByteArray used = cpus < 16 ? "0(IDX:N/A)" : digits(cpus / 16) + "(IDX:0-" + digits(cpus / 16 - 1) + ')';
        const char *busy = cpus == 64 ? "ALLOCATED" : "MIXED";
        text +=
            "NodeName=" + nodeName(node) + " Arch=x86_64 CoresPerSocket=32 CPUAlloc=" + digits(cpus) +
            " CPUEfctv=64 CPUTot=64 CPULoad=" + digits(cpus * 3 / 4) +
            ".25 AvailableFeatures=milan,ib ActiveFeatures=milan,ib Gres=" + gres + "4 GresDrain=N/A GresUsed=" + gres +
            used + " NodeAddr=" + nodeName(node) + " NodeHostName=" + nodeName(node) +
            " Version=22.05.8 OS=Linux 6.1.0-18-amd64 #1 SMP PREEMPT_DYNAMIC RealMemory=515490 AllocMem=" +
            digits(cpus * 4096LL) + " FreeMem=22460 Sockets=2 Boards=1 State=" + (cpus == 0 ? "IDLE" : busy) +
            (isDrained ? "+DRAIN" : "") +
            " ThreadsPerCore=1 TmpDisk=0 Weight=1 Owner=N/A MCS_label=N/A Partitions=part" + digits(node / nodesEach) +
            " BootTime=1797000000 SlurmdStartTime=1797000100 LastBusyTime=1797900000 "
            "CfgTRES=cpu=64,mem=515490M,billing=64,gres/gpu=4 AllocTRES=cpu=" +
            digits(cpus) +
            " CapWatts=n/a CurrentWatts=0 AveWatts=0 ExtSensorsJoules=n/s ExtSensorsWatts=0 ExtSensorsTemp=n/s" +
            (isDrained ? " Reason=fan [root@1797900000]\n" : "\n");
    }
}

} // namespace slipway::bench
