#include "schedulers/gridengine/Listings.h"

#include "core/HostList.h"
#include "core/Limits.h"
#include "schedulers/gridengine/Values.h"
#include "schedulers/qsub/Allocation.h"
#include "schedulers/qsub/Values.h"

namespace slipway::gridengine {
namespace {

using qsub::parseCount;
using qsub::XmlElement;

QString firstOf(const QHash<QString, QString> &values, const QStringList &names)
{
    const auto found = std::ranges::find_if(names, [&values](const QString &name) { return values.contains(name); });
    return found == names.end() ? QString() : values[*found];
}

void readHardware(const QHash<QString, QString> &values, Node &node)
{
    node.cpus = parseCount(values["num_proc"]).value_or(0);
    node.sockets = qsub::parsePositive(values["m_socket"]).value_or(1);
    node.memoryMiB = parseSizeMiB(values["mem_total"]);
    bool hasLoad = false;
    if (const double load = values["load_avg"].toDouble(&hasLoad); hasLoad)
        node.load = load;
}

void readState(const XmlElement &element, Job &job)
{
    const QString letters = element.value(u"state");
    QStringList awaited;
    for (const XmlElement *predecessor : element.all(u"predecessor_jobs"))
        awaited.append("afterany:" + predecessor->text);
    job.extras.set(&JobExtras::dependency, awaited.join(','));
    if (!letters.contains('q')) {
        job.state = letters == "z"                                                        ? JobState::Unknown
                    : letters.contains('s', Qt::CaseInsensitive) || letters.contains('T') ? JobState::Suspended
                                                                                          : JobState::Running;
        job.reason = letters.contains('d') ? "Completing" : "";
    } else if (letters.contains('E') || (letters.contains('h') && awaited.isEmpty())) {
        job.state = JobState::Held;
        job.reason = letters.contains('E') ? "Error" : "JobHeldUser";
    } else {
        job.state = JobState::Pending;
        job.reason = awaited.isEmpty() ? "" : "Dependency";
    }
}

class QueueReader
{
public:
    QueueReader(Qt::TimeSpec clock, bool gpusPerSlot, Snapshot &snapshot)
        : m_clock(clock)
        , m_gpusPerSlot(gpusPerSlot)
        , m_snapshot(snapshot)
    {}

    void read(const XmlElement &root)
    {
        for (const XmlElement *summary : root.all(u"cluster_queue_summary"))
            partition(summary->value(u"name")).isUp = summary->value(u"total") != "0";
        for (const XmlElement &section : root.children) {
            for (const XmlElement &element : section.children) {
                if (element.name == "Queue-List")
                    readInstance(element);
                else if (element.name == "job_list")
                    readJob(element, element.value(u"queue_name"));
            }
        }
        for (const Host &host : std::as_const(m_hosts))
            m_snapshot.layout.nodes.append(nodeOf(host));
    }

private:
    /// A host has an instance of each of its queues, each with slots and a state of its own.
    struct Host
    {
        Node node;
        int slotCount = 0;
        int maxSlots = 0;
        int freeGpus = 0;
        QString trouble;
        bool isOpen = false;
    };

    Partition &partition(const QString &name)
    {
        QList<Partition> &all = m_snapshot.layout.partitions;
        const auto found = std::ranges::find(all, name, &Partition::name);
        return found == all.end() ? all.emplaceBack(Partition{.name = name}) : *found;
    }

    void readInstance(const XmlElement &instance)
    {
        const QString name = instance.value(u"name");
        QHash<QString, QString> values = instance.labelled(u"resource");
        values.insert("load_avg", values.value("load_avg", instance.value(u"load_avg")));
        Partition &queue = partition(name.section('@', 0, 0));
        queue.nodes.append(name.section('@', 1));
        queue.defaultTime = queue.maxTime = qsub::parseTime(values["h_rt"]);

        Host &host = m_hosts[name.section('@', 1)];
        host.node.name = name.section('@', 1);
        readHardware(values, host.node);
        const int slotCount = parseCount(instance.value(u"slots_total")).value_or(0);
        host.slotCount += slotCount;
        host.maxSlots = std::max(host.maxSlots, slotCount);
        host.node.cpusAllocated =
            host.node.cpusAllocated.value_or(0) + parseCount(instance.value(u"slots_used")).value_or(0);
        host.freeGpus = std::max(host.freeGpus, parseCount(firstOf(values, gpuNames).section('.', 0, 0)).value_or(0));
        const QString letters = instance.value(u"state");
        const auto closes = [](QChar letter) { return QStringView(u"udDEco").contains(letter); };
        host.isOpen |= std::ranges::none_of(letters, closes);
        host.trouble += letters;
        for (const XmlElement *job : instance.all(u"job_list"))
            host.node.gpusAllocated = host.node.gpusAllocated.value_or(0) + readJob(*job, name);
    }

    static Node nodeOf(const Host &host)
    {

        Node node = host.node;
        node.cpus = std::max(host.maxSlots, std::min(node.cpus, host.slotCount));
        node.gpusAllocated = node.gpusAllocated.value_or(0);
        // Of a consumable, only what is left is listed.
        if (const int gpus = host.freeGpus + *node.gpusAllocated; gpus > 0 && gpus <= maxGpusPerNode)
            node.gpus = {{{}, gpus}};
        if (host.isOpen) {
            node.state = qsub::stateByUse(node);
        } else if (host.trouble.contains('u')) {
            node.state = NodeState::Down;
            node.reason = "unreachable";
        } else {
            node.state = node.cpusAllocated > 0 ? NodeState::Draining : NodeState::Drained;
            node.reason = host.trouble.contains('E') ? "error" : "disabled";
        }
        return node;
    }

    /// A parallel job is listed under each of its hosts. Returns the GPUs that it holds on this one.
    int readJob(const XmlElement &element, const QString &instance)
    {
        Job job{.id = element.value(u"JB_job_number"),
                .name = element.value(u"JB_name"),
                .user = element.value(u"JB_owner"),
                .account = element.value(u"JB_project"),
                .partition = instance.isEmpty() ? element.value(u"hard_req_queue") : instance,
                .cpus = parseCount(element.value(u"slots")),
                .submitted = qsub::parseMoment(element.value(u"JB_submission_time"), m_clock),
                .started = qsub::parseMoment(element.value(u"JAT_start_time"), m_clock)};
        job.partition = job.partition.section('@', 0, 0);
        if (const QString tasks = element.value(u"tasks"); !tasks.isEmpty())
            job.id += '.' + tasks;
        readState(element, job);
        readResources(element.labelled(u"hard_request"), m_gpusPerSlot, job);
        if (isWaiting(job.state))
            job.priority = qRound64(std::clamp(element.value(u"JAT_prio").toDouble(), 0.0, 1e6) * 100'000);
        if (!holdsNodes(job.state) || instance.isEmpty()) {
            m_snapshot.jobs.append(job);
            return 0;
        }

        auto &[position, hosts] = m_running[job.id];
        const int gpus = hosts.isEmpty() || m_gpusPerSlot ? job.gpus.value_or(0) : 0;
        if (hosts.isEmpty()) {
            position = m_snapshot.jobs.size();
            m_snapshot.jobs.append(job);
        } else {
            Job &whole = m_snapshot.jobs[position];
            whole.cpus = whole.cpus.value_or(0) + job.cpus.value_or(0);
            readResources(element.labelled(u"hard_request"), m_gpusPerSlot, whole);
        }
        hosts.append(instance.section('@', 1));
        hosts.removeDuplicates();
        m_snapshot.jobs[position].hostList = compressHostList(hosts);
        m_snapshot.jobs[position].nodeCount = static_cast<int>(hosts.size());
        return gpus;
    }

    Qt::TimeSpec m_clock;
    bool m_gpusPerSlot;
    Snapshot &m_snapshot;
    QMap<QString, Host> m_hosts;
    QHash<QString, std::pair<qsizetype, QStringList>> m_running;
};

} // namespace

void readResources(const QHash<QString, QString> &resources, bool gpusPerSlot, Job &job)
{
    constexpr qint64 most = std::numeric_limits<int>::max();
    const qint64 slotCount = job.cpus.value_or(1);
    job.timeLimit = qsub::parseTime(resources["h_rt"]);
    if (const std::optional<qint64> each = parseSizeMiB(firstOf(resources, memoryNames)))
        job.memoryMiB = std::min(*each, most) * slotCount;
    if (!resources.isEmpty())
        job.gpus = static_cast<int>(
            std::min(parseCount(firstOf(resources, gpuNames)).value_or(0) * (gpusPerSlot ? slotCount : 1), most));
}

void readQueueListing(const XmlElement &root, Qt::TimeSpec clock, bool gpusPerSlot, Snapshot &snapshot)
{
    QueueReader(clock, gpusPerSlot, snapshot).read(root);
}

QList<Node> readHosts(const XmlElement &root)
{
    QList<Node> nodes;
    for (const XmlElement *host : root.all(u"host")) {
        if (host->label == "global")
            continue;
        Node &node = nodes.emplaceBack(Node{.name = host->label});
        readHardware(host->labelled(u"hostvalue"), node);
        for (const XmlElement *queue : host->all(u"queue")) {
            node.partitions.append(queue->label);
            node.cpusAllocated =
                node.cpusAllocated.value_or(0) + parseCount(queue->labelled(u"queuevalue")["slots_used"]).value_or(0);
        }
        node.state = !node.load ? NodeState::Down : node.cpusAllocated ? qsub::stateByUse(node) : NodeState::Unknown;
    }
    return nodes;
}

} // namespace slipway::gridengine
