#include "schedulers/pbs/Layout.h"
#include "schedulers/pbs/PbsDialect.h"
#include "schedulers/pbs/PbsScheduler.h"

namespace slipway::pbs {
namespace {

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

/// All at once, since a queue's nodes and limits depend on other files' records.
void addSaved(QList<Record> records, SavedOutput &saved)
{
    // Several files may list the same thing. The fullest record stays.
    QHash<std::pair<int, QString>, qsizetype> maxAttributes;
    for (const Record &record : std::as_const(records)) {
        qsizetype &most = maxAttributes[{static_cast<int>(record.kind), record.name}];
        most = std::max(most, record.attributes.size());
    }
    QList<Record> fullest;
    for (const Record &record : std::as_const(records)) {
        if (qsizetype &most = maxAttributes[{static_cast<int>(record.kind), record.name}];
            most == record.attributes.size()) {
            fullest.append(record);
            most = -1;
        }
    }
    records = fullest;
    const Origin origin{std::ranges::any_of(records, isOfPro) ? Flavour::Pro : Flavour::Torque, Qt::LocalTime};
    saved.snapshot.scheduler = PbsDialect(origin.flavour).traits().id;
    saved.snapshot.layout = layoutOf(records, origin, saved.snapshot.warnings);
    saved.add(jobsOf(records, origin));
}

struct Reader final : SavedOutputReader
{
    Result<bool> take(const QString & /*path*/, const QString &text, SavedOutput & /*saved*/) override
    {
        return readAnyForm(text).map([this](const QList<Record> &read) {
            records += read;
            return !read.isEmpty();
        });
    }

    Result<> finish(SavedOutput &saved) override
    {
        addSaved(records, saved);
        return {};
    }

    QList<Record> records;
};

} // namespace

std::unique_ptr<SavedOutputReader> PbsScheduler::savedOutputReader() const
{
    return std::make_unique<Reader>();
}

} // namespace slipway::pbs
