#include "backend/profile/PolicyToml.h"

#include "schedulers/slurm/LimitNames.h"

namespace slipway {
namespace {

constexpr double largestFactor = 1e9;

QString requiredText(TomlFields &fields, const char *key)
{
    fields.require({key});
    return fields.text(key).value_or(QString());
}

QList<ResourceLimit> readLimits(TomlFields &owner)
{
    QList<ResourceLimit> limits;
    owner.forEachTable("limits", [&limits](TomlFields &fields) {
        for (const QByteArray &key : fields.otherKeys()) {
            const QString name = QString::fromUtf8(key);
            const QString value = fields.text(key.constData()).value_or(QString());
            if (!slurm::limitNames().contains(name, Qt::CaseInsensitive))
                fields.complain(key.constData(), Tr::tr("\"%1\" is not one of sacctmgr's limits.").arg(name));
            else if (!slurm::readLimits(name, value, limits))
                fields.complain(key.constData(), Tr::tr("\"%1\" is not a valid value for %2.").arg(value, name));
        }
    });
    return limits;
}

void writeLimits(TomlText &out, const QList<ResourceLimit> &limits)
{
    const QMap<QString, QString> values = slurm::writeLimits(limits);
    for (const auto &[name, value] : values.asKeyValueRange())
        out.text("limits." + name.toLatin1(), value);
}

} // namespace

SitePolicy readPolicy(TomlFields &root)
{
    SitePolicy policy;
    root.forEachTable("qos", [&policy](TomlFields &fields) {
        const Qos qos{
            requiredText(fields, "name"),
            readLimits(fields),
            fields.count("priority", 0).value_or(0),
            fields.texts("flags"),
            fields.texts("preempts"),
            fields.number("usage_factor", 0, largestFactor).value_or(1),
            fields.number("limit_factor", 0, largestFactor),
            !fields.flag("partly_known").value_or(false),
            fields.choice("preempt_mode", QStringList{"requeue", "cancel", "suspend", "off"}).value_or(QString()),
            fields.duration("grace_time")};
        if (policy.findQos(qos.name))
            fields.complain("name", Tr::tr("The QOS %1 is defined twice.").arg(qos.name));
        policy.qos.append(qos);
    });
    root.forEachTable("associations", [&policy](TomlFields &fields) {
        const auto text = [&fields](const char *key) { return fields.text(key).value_or(QString()); };
        Association read{requiredText(fields, "account"),
                         text("user"),
                         text("partition"),
                         text("parent"),
                         readLimits(fields),
                         fields.texts("qos"),
                         text("default_qos")};
        read.shares = fields.count("shares", 0);
        policy.addAssociation(read.account, read.user, read.partition) = read;
    });
    root.forEachTable("licences", [&policy](TomlFields &fields) {
        fields.require({"total"});
        if (!policy.licences)
            policy.licences.emplace();
        policy.licences->append({requiredText(fields, "name"), fields.count("total", 0).value_or(0)});
    });
    root.forEachTable("quotas", [&policy](TomlFields &fields) {
        policy.quotas.append({requiredText(fields, "name"), fields.texts("partitions"), readLimits(fields),
                              fields.flag("refuses").value_or(false)});
    });
    return policy;
}

void writePolicy(TomlText &out, const SitePolicy &policy)
{
    for (const Qos &qos : policy.qos) {
        out.header("[[qos]]");
        out.text("name", qos.name);
        out.count("priority", qos.priority, 0);
        out.texts("flags", qos.flags);
        out.texts("preempts", qos.preempts);
        out.text("preempt_mode", qos.preemptMode);
        out.duration("grace_time", qos.graceTime);
        if (qos.usageFactor != 1)
            out.raw("usage_factor", QByteArray::number(qos.usageFactor));
        if (qos.limitFactor)
            out.raw("limit_factor", QByteArray::number(*qos.limitFactor));
        out.flag("partly_known", !qos.isWhole);
        writeLimits(out, qos.limits);
    }
    for (const Association &association : policy.associations) {
        out.header("[[associations]]");
        out.text("account", association.account);
        out.text("user", association.user);
        out.text("partition", association.partition);
        out.text("parent", association.parent);
        out.texts("qos", association.qos);
        out.text("default_qos", association.defaultQos);
        out.count("shares", association.shares);
        writeLimits(out, association.limits);
    }
    for (const Licence &licence : policy.licences.value_or(QList<Licence>())) {
        out.header("[[licences]]");
        out.text("name", licence.name);
        out.count("total", licence.total);
    }
    for (const Quota &quota : policy.quotas) {
        out.header("[[quotas]]");
        out.text("name", quota.name);
        out.texts("partitions", quota.partitions);
        out.flag("refuses", quota.refuses);
        writeLimits(out, quota.limits);
    }
}

} // namespace slipway
