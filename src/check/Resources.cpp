#include "check/Checks.h"
#include "core/Spelling.h"
#include "core/Tr.h"
#include "core/Units.h"
#include "engine/Constraint.h"

namespace slipway {
namespace {

JobRequest inPartition(JobRequest request, const Partition &partition)
{
    request.partition = partition.name;
    return request;
}

bool isWithinTime(const JobRequest &request, const Partition &partition)
{
    return !partition.maxTime || request.timeLimit <= partition.maxTime;
}

bool isUsable(const JobRequest &request, const Partition &partition, const Snapshot &snapshot, NodeMatcher &matcher)
{
    return isWithinTime(request, partition) && partitionBar(request, partition, snapshot).isEmpty() &&
           matcher.canRun(inPartition(request, partition));
}

std::optional<Fix> movingTo(const Check &check, const QString &partition)
{
    if (partition.isEmpty())
        return {};
    return check.setting(Tr::tr("Use %1").arg(partition), &JobRequest::partition, partition);
}

/// Whether nodes can be matched against it.
bool checkConstraint(Check &check, const NodeMatcher &matcher)
{
    const QString &text = check.request().constraint;
    int depth = 0;
    const auto isTooDeep = [&depth](QChar character) {
        depth += character == '(' ? 1 : 0;
        depth -= character == ')' ? 1 : 0;
        return depth > engine::Constraint::deepestNesting;
    };
    const auto refuse = [&check](Severity severity, const QString &message, std::optional<Fix> fix = {}) {
        check.report(severity, RequestField::Constraint, message, std::move(fix));
        return false;
    };
    if (std::ranges::any_of(text, isTooDeep))
        return refuse(Severity::Error, Tr::tr("The constraint is nested deeper than the limit of %1 parentheses.")
                                           .arg(engine::Constraint::deepestNesting));
    if (text.contains('*') || text.contains('['))
        return refuse(Severity::Note,
                      Tr::tr("Slipway does not match nodes against a constraint with counts or brackets."));
    const std::optional<engine::Constraint> constraint = engine::Constraint::parse(text.toStdString());
    if (!constraint)
        return refuse(Severity::Error,
                      Tr::tr("Write the constraint as features joined by & (and) or | (or), with parentheses."));
    if (!matcher.isReady())
        return true;

    for (const std::string &spelling : constraint->features()) {
        const QString feature = QString::fromStdString(spelling);
        if (matcher.features().contains(feature))
            continue;
        const QString meant = closestSpelling(feature, matcher.features());
        if (meant.isEmpty()) {
            return refuse(Severity::Error,
                          Tr::tr("No node has the feature %1. The features are: %2.")
                              .arg(feature.left(80), matcher.features().mid(0, 30).join(", ")),
                          check.setting(Tr::tr("Allow any node"), &JobRequest::constraint, QString()));
        }
        const QRegularExpression word("(?<![^&|(,])" + QRegularExpression::escape(feature) + "(?![^&|),])");
        return refuse(
            Severity::Error, Tr::tr("No node has the feature %1. Did you mean %2?").arg(feature, meant),
            check.setting(Tr::tr("Use %1").arg(meant), &JobRequest::constraint, QString(text).replace(word, meant)));
    }
    return true;
}

/// Empty, with a finding, if any of them does not exist.
QList<const Partition *> namedPartitions(Check &check, const ClusterLayout &layout)
{
    QStringList known;
    for (const Partition &partition : layout.partitions)
        known.append(partition.name);
    QList<const Partition *> partitions;
    for (const QString &name : check.request().partition.split(',')) {
        if (partitions.emplaceBack(layout.findPartition(name)))
            continue;
        const QString problem = name.isEmpty()
                                    ? Tr::tr("This cluster has no default partition, so the job must name one.")
                                    : Tr::tr("There is no partition %1.").arg(name.left(80));
        check.report(Severity::Error, RequestField::Partition,
                     problem + ' ' + Tr::tr("The partitions are: %1.").arg(known.join(", ")),
                     movingTo(check, closestSpelling(name, known)));
        return {};
    }
    return partitions;
}

void explain(Check &check, const Partition &partition, const Snapshot &snapshot, NodeMatcher &matcher)
{
    const JobRequest &request = check.request();
    const QStringList others = usablePartitions(request, snapshot, matcher);
    const QString elsewhere =
        others.isEmpty() ? QString() : ' ' + Tr::tr("It fits in these partitions: %1.").arg(others.join(", "));
    if (const QString bar = partitionBar(request, partition, snapshot); !bar.isEmpty()) {
        const auto own = std::ranges::find_first_of(snapshot.accounts, partition.allowedAccounts);
        check.report(Severity::Error, RequestField::Partition, bar + elsewhere,
                     own == snapshot.accounts.end() || *own == request.account
                         ? movingTo(check, others.value(0))
                         : check.setting(Tr::tr("Charge %1").arg(*own), &JobRequest::account, *own));
    }
    if (!isWithinTime(request, partition)) {
        const QString most = displayDuration(*partition.maxTime);
        check.report(Severity::Error, RequestField::Time,
                     Tr::tr("%1 allows at most %2.").arg(partition.name, most) + elsewhere,
                     check.setting(Tr::tr("Ask for %1").arg(most), &JobRequest::timeLimit, partition.maxTime));
    }
    if (!matcher.canRun(inPartition(request, partition)))
        explainResourceFit(check, partition, matcher, others);
}

NodeMatch matchAll(const JobRequest &request, const QList<const Partition *> &partitions, NodeMatcher &matcher)
{
    NodeMatch all = matcher.match(inPartition(request, *partitions.first()));
    const auto unite = [](QList<qsizetype> &nodes, const QList<qsizetype> &more) {
        QList<qsizetype> both;
        std::ranges::set_union(nodes, more, std::back_inserter(both));
        nodes = both;
    };
    for (const Partition *partition : partitions.sliced(1)) {
        const NodeMatch more = matcher.match(inPartition(request, *partition));
        unite(all.matching, more.matching);
        unite(all.free, more.free);
        all.fitsNodesThatAreUp |= more.fitsNodesThatAreUp;
        all.fitsNow |= more.fitsNow;
    }
    return all;
}

} // namespace

QStringList usablePartitions(const JobRequest &request, const Snapshot &snapshot, NodeMatcher &matcher)
{
    QStringList names;
    for (const Partition &partition : snapshot.layout.partitions) {
        if (matcher.isReady() && partition.isUp && isUsable(request, partition, snapshot, matcher))
            names.insert(partition.isDefault ? 0 : names.size(), partition.name);
    }
    return names;
}

std::optional<NodeMatch> checkResources(Check &check, const Snapshot &snapshot, NodeMatcher &matcher)
{
    const JobRequest &request = check.request();
    const qsizetype errorsBefore = std::ranges::count(check.findings, Severity::Error, &Finding::severity);
    const bool hasSoundConstraint = checkConstraint(check, matcher);
    if (!matcher.isReady()) {
        check.report(
            Severity::Note, RequestField::None,
            Tr::tr(
                "The request is not checked against the cluster, since its nodes and partitions are not both known."));
        return {};
    }
    QList<const Partition *> partitions = namedPartitions(check, snapshot.layout);
    if (partitions.isEmpty() && !check.findings.last().fix)
        check.findings.last().fix = movingTo(check, usablePartitions(request, snapshot, matcher).value(0));
    if (partitions.isEmpty() || !hasSoundConstraint) {
        const bool isRefused = std::ranges::count(check.findings, Severity::Error, &Finding::severity) > errorsBefore;
        return isRefused ? std::optional(NodeMatch()) : std::nullopt;
    }

    const Partition &first = *partitions.first();
    partitions.removeIf([&](const Partition *partition) { return !isUsable(request, *partition, snapshot, matcher); });
    if (partitions.isEmpty()) {
        explain(check, first, snapshot, matcher);
        return NodeMatch();
    }
    NodeMatch nodes = matchAll(request, partitions, matcher);
    if (std::ranges::none_of(partitions, &Partition::isUp)) {
        check.report(
            Severity::Warning, RequestField::Partition,
            Tr::tr("%1 is closed at present, so the job cannot start there yet.").arg(partitions.first()->name));
    } else if (!nodes.fitsNodesThatAreUp) {
        check.report(Severity::Warning, RequestField::Partition,
                     Tr::tr("The job needs nodes that are drained or down, and will wait until they are back."));
    }
    return nodes;
}

} // namespace slipway
