#include "check/Checks.h"
#include "core/HostList.h"
#include "core/Language.h"
#include "core/Spelling.h"
#include "core/Tr.h"
#include "core/Units.h"

namespace slipway {
namespace {

/// Builds the request up from nothing, one demand at a time. A demand that stops it fitting is reported and cut down
/// to what fits, so that the later ones are judged on their own.
class ResourceFitSearch
{
public:
    ResourceFitSearch(Check &check, const Partition &partition, NodeMatcher &matcher,
                      const QStringList &otherPartitions)
        : m_check(check)
        , m_wanted(check.request())
        , m_partition(partition)
        , m_matcher(matcher)
        , m_others(otherPartitions)
        , m_fitting{.partition = partition.name,
                    .reservation = m_wanted.reservation,
                    .memory = MemoryRequest{1},
                    .exclusive = m_wanted.exclusive}
    {}

    void run()
    {
        if (!m_matcher.canRun(m_fitting)) {
            report(RequestField::Partition, Tr::tr("%1 has no nodes for jobs.").arg(place()), {});
            return;
        }
        addConstraint();
        addHosts();
        addNodes();
        addGpuModel();
        addCount(&JobRequest::cpusPerTask, RequestField::Cpus,
                 [](int most) { return Tr::tr("A task in %1 can have at most %n core(s).", nullptr, most); });
        addCount(&JobRequest::tasksPerNode, RequestField::Tasks,
                 [](int most) { return Tr::tr("A node in %1 can take at most %n such task(s).", nullptr, most); });
        addCount(&JobRequest::tasks, RequestField::Tasks,
                 [](int most) { return Tr::tr("This job can have at most %n such task(s) in %1.", nullptr, most); });
        addGpuCount();
        addMemory();
    }

private:
    using Change = std::function<void(JobRequest &)>;

    bool tryToAdd(const Change &change)
    {
        JobRequest changed = m_fitting;
        change(changed);
        if (!m_matcher.canRun(changed))
            return false;
        m_fitting = changed;
        return true;
    }

    /// Adds as much as fits, and gives that; 0 if not even 1 does.
    qint64 addMost(qint64 wanted, const std::function<void(JobRequest &, qint64)> &set)
    {
        const auto fits = [&](qint64 amount) { return tryToAdd([&](JobRequest &request) { set(request, amount); }); };
        if (fits(wanted))
            return wanted;
        qint64 fitting = 0;
        for (qint64 tooMuch = std::min<qint64>(wanted, std::numeric_limits<int>::max()); tooMuch - fitting > 1;) {
            const qint64 middle = fitting + (tooMuch - fitting) / 2;
            (fits(middle) ? fitting : tooMuch) = middle;
        }
        return fitting;
    }

    /// Another partition is offered before anything is given up.
    void report(RequestField field, QString message, std::optional<Fix> fix)
    {
        if (!m_others.isEmpty()) {
            message += ' ' + Tr::tr("It fits in these partitions: %1.").arg(m_others.join(", "));
            fix = movingTo(m_check, m_others.first());
        }
        m_check.report(m_check.refusal(), field, message, std::move(fix));
    }

    /// The partition, and what else narrows the choice of nodes.
    [[nodiscard]] QString place() const
    {
        QStringList narrowing{m_fitting.reservation, m_fitting.constraint, m_fitting.requiredHosts,
                              m_fitting.gpus ? m_fitting.gpus->model : QString()};
        narrowing.removeAll(QString());
        return narrowing.isEmpty() ? m_partition.name : m_partition.name + " (" + narrowing.join(", ").left(80) + ')';
    }

    void addConstraint()
    {
        if (!tryToAdd([this](JobRequest &request) { request.constraint = m_wanted.constraint; })) {
            report(RequestField::Constraint,
                   Tr::tr("No node in %1 meets the constraint %2.").arg(place(), m_wanted.constraint.left(80)),
                   m_check.setting(Tr::tr("Allow any node"), &JobRequest::constraint, QString()));
        }
    }

    void addHosts()
    {
        for (const auto member : {&JobRequest::excludedHosts, &JobRequest::requiredHosts}) {
            JobRequest changed = m_fitting;
            changed.*member = m_wanted.*member;
            if (tryToAdd([&](JobRequest &request) { request = changed; }))
                continue;
            QString message = member == &JobRequest::requiredHosts ? Tr::tr("The job cannot have all of %2 in %1.")
                                                                   : Tr::tr("Without %2 no node is left in %1.");
            if (m_matcher.fit(changed).refusal == engine::Refusal::UnknownNode)
                message = Tr::tr("%2 names a node that does not exist, in %1 or elsewhere.");
            report(RequestField::Hosts, message.arg(place(), (m_wanted.*member).left(80)),
                   m_check.setting(Tr::tr("Remove the list"), member, QString()));
        }
    }

    void addNodes()
    {
        if (!m_wanted.nodes || tryToAdd([this](JobRequest &request) { request.nodes = m_wanted.nodes; }))
            return;
        const int floor =
            m_fitting.requiredHosts.isEmpty()
                ? m_partition.minNodes.value_or(1)
                : static_cast<int>(expandHostList(m_fitting.requiredHosts).value_or(QStringList(1)).size());
        const bool isTooFew = m_wanted.nodes->least < floor;
        const auto setExtra = [floor](JobRequest &request, qint64 extra) {
            request.nodes = {floor + static_cast<int>(extra), floor + static_cast<int>(extra)};
        };
        const int count = floor + (isTooFew ? 0 : static_cast<int>(addMost(m_wanted.nodes->least - floor, setExtra)));
        m_fitting.nodes = {count, count};
        report(RequestField::Nodes,
               (isTooFew ? Tr::tr("A job in %1 needs at least %n node(s).", nullptr, count)
                         : Tr::tr("A job in %1 can have at most %n node(s).", nullptr, count))
                   .arg(place()),
               m_check.setting(Tr::tr("Ask for %1").arg(count), &JobRequest::nodes, m_fitting.nodes));
    }

    void addGpuModel()
    {
        if (!m_wanted.gpus ||
            tryToAdd([this](JobRequest &request) { request.gpus = {1, m_wanted.gpus->model, Per::Node}; }))
            return;
        QStringList models = m_check.checker.snapshot()->layout.gpuModelsIn(m_partition);
        if (models.isEmpty() || !tryToAdd([](JobRequest &request) { request.gpus = {1, {}, Per::Node}; })) {
            report(RequestField::Gpus,
                   (models.isEmpty() ? Tr::tr("Partition %1 has no GPUs.")
                                     : Tr::tr("Too few of the nodes in %1 have GPUs."))
                       .arg(place()),
                   {});
            return;
        }
        models.removeAll(QString());
        const QString meant =
            models.contains(m_wanted.gpus->model) ? QString() : closestSpelling(m_wanted.gpus->model, models);
        report(
            RequestField::Gpus,
            Tr::tr("The job cannot have GPUs of model %1 in %2.").arg(m_wanted.gpus->model.left(80), place()) +
                (models.isEmpty() ? QString() : ' ' + Tr::tr("The available models are: %1.").arg(models.join(", "))),
            m_check.changing(meant.isEmpty() ? Tr::tr("Allow any GPU") : Tr::tr("Use %1").arg(meant),
                             [meant](JobRequest &request) { request.gpus->model = meant; }));
    }

    void addCount(std::optional<int> JobRequest::*member, RequestField field, QString (*message)(int most))
    {
        if (!(m_wanted.*member))
            return;
        const qint64 most = addMost(*(m_wanted.*member), [member](JobRequest &request, qint64 count) {
            request.*member = static_cast<int>(count);
        });
        if (most == m_wanted.*member)
            return;
        if (most == 0)
            report(field, Tr::tr("This number of tasks does not suit the job's nodes in %1.").arg(place()), {});
        else
            report(field, message(pluralCount(most)).arg(place()),
                   m_check.setting(Tr::tr("Ask for %1").arg(most), member, m_fitting.*member));
    }

    void addGpuCount()
    {
        if (!m_fitting.gpus)
            return;
        const qint64 most = addMost(m_wanted.gpus->count, [this](JobRequest &request, qint64 count) {
            request.gpus = {static_cast<int>(count), request.gpus->model, m_wanted.gpus->per};
        });
        if (most == m_wanted.gpus->count)
            return;
        if (most == 0) {
            report(RequestField::Gpus,
                   m_wanted.gpus->per == Per::Job
                       ? Tr::tr("Each of the job's nodes must have one of its GPUs, and it has too few for that.")
                       : Tr::tr("%1 has too few GPUs for so many tasks.").arg(place()),
                   {});
            return;
        }
        const int count = static_cast<int>(most);
        const QMap<Per, QString> messages{
            {Per::Job, Tr::tr("In %1 this job can have at most %n GPU(s).", nullptr, count)},
            {Per::Node, Tr::tr("In %1 this job can have at most %n GPU(s) per node.", nullptr, count)},
            {Per::Task, Tr::tr("In %1 this job can have at most %n GPU(s) per task.", nullptr, count)}};
        report(RequestField::Gpus, messages[m_wanted.gpus->per].arg(place()),
               m_check.changing(Tr::tr("Ask for %1").arg(most),
                                [count](JobRequest &request) { request.gpus->count = count; }));
    }

    void addMemory()
    {
        if (tryToAdd([this](JobRequest &request) { request.memory = m_wanted.memory; }))
            return;
        const MemoryRequest wanted =
            m_wanted.memory.value_or(MemoryRequest{std::numeric_limits<int>::max(), Per::Node});
        qint64 most =
            addMost(wanted.mib, [&wanted](JobRequest &request, qint64 mib) { request.memory = {mib, wanted.per}; });
        if (most > 8 * mibPerGiB)
            most -= most % mibPerGiB;
        const QMap<Per, QString> messages{{Per::Node, Tr::tr("In %1 this job can have at most %2 of memory per node.")},
                                          {Per::Cpu, Tr::tr("In %1 this job can have at most %2 of memory per core.")},
                                          {Per::Gpu, Tr::tr("In %1 this job can have at most %2 of memory per GPU.")}};
        QString message = messages.value(wanted.per, messages[Per::Node]).arg(place(), displayMemory(most));
        if (!m_wanted.memory)
            message.prepend(Tr::tr("The default memory for so many cores is more than a node has.") + ' ');
        report(RequestField::Memory, message,
               m_check.setting(Tr::tr("Ask for %1").arg(displayMemory(most)), &JobRequest::memory,
                               MemoryRequest{most, wanted.per}));
    }

    Check &m_check;
    const JobRequest &m_wanted;
    const Partition &m_partition;
    NodeMatcher &m_matcher;
    const QStringList &m_others;
    JobRequest m_fitting;
};

} // namespace

void explainResourceFit(Check &check, const Partition &partition, NodeMatcher &matcher,
                        const QStringList &otherPartitions)
{
    ResourceFitSearch(check, partition, matcher, otherPartitions).run();
}

} // namespace slipway
