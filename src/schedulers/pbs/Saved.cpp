#include "schedulers/pbs/Saved.h"

#include "schedulers/pbs/Layout.h"

namespace slipway::pbs {
namespace {

bool isOfPro(const Record &record)
{
    static const QStringList onlyInPro{"Resource_List.select", "exec_vnode", "pcpus", "project", "reserve_state"};
    return !record.first(onlyInPro).isEmpty() || record["state_count"].contains("Begun");
}

} // namespace

Result<QList<Record>> readAnyForm(const QString &text)
{
    for (const auto read : {readJson, readXml}) {
        if (Result<QList<Record>> records = read(text); !records || !records->isEmpty())
            return records;
    }
    for (const auto read : {readAccountingLog, readTable, readText}) {
        if (QList<Record> records = read(text); !records.isEmpty())
            return records;
    }
    return QList<Record>();
}

void addSaved(QList<Record> records, SavedOutput &saved)
{
    // Several files may list the same thing. The fullest record stays.
    QHash<std::pair<int, QString>, qsizetype> mostAttributes;
    for (const Record &record : std::as_const(records)) {
        qsizetype &most = mostAttributes[{static_cast<int>(record.kind), record.name}];
        most = std::max(most, record.attributes.size());
    }
    QList<Record> fullest;
    for (const Record &record : std::as_const(records)) {
        if (qsizetype &most = mostAttributes[{static_cast<int>(record.kind), record.name}];
            most == record.attributes.size()) {
            fullest.append(record);
            most = -1;
        }
    }
    records = fullest;
    const Origin origin{std::ranges::any_of(records, isOfPro) ? SchedulerKind::PbsPro : SchedulerKind::Torque,
                        Qt::LocalTime};
    saved.snapshot.scheduler = origin.kind;
    saved.snapshot.layout = layoutOf(records, origin);
    saved.add(jobsOf(records, origin));
}

} // namespace slipway::pbs
