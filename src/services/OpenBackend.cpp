#include "services/OpenBackend.h"

#include "backend/CommandedBackend.h"
#include "backend/SavedBackend.h"
#include "backend/SnapshotFile.h"
#include "backend/simulated/SimulatedBackend.h"
#include "core/Files.h"
#include "services/history/HistoryFile.h"
#include "services/history/Import.h"
#include "transport/LocalTransport.h"
#include "transport/SshTransport.h"

#include <QFileInfo>

namespace slipway {
namespace {

Result<std::unique_ptr<ClusterBackend>> openLocal(const std::stop_token &stop)
{
    auto backend =
        CommandedBackend::open(std::make_unique<LocalTransport>(LocalTransport::Environment::Inherited, stop));
    if (backend)
        return backend;
    return CommandedBackend::open(std::make_unique<LocalTransport>(LocalTransport::Environment::Login, stop));
}

Result<std::unique_ptr<ClusterBackend>> openSimulated(const ClusterSource &source, const BackendContext &context)
{
    return readProfile(source.path).and_then([&](Profile profile) {
        return context.database().map([&](Database *database) -> std::unique_ptr<ClusterBackend> {
            return std::make_unique<SimulatedBackend>(std::move(profile), source.key(), *database, context.clock);
        });
    });
}

/// For a caller that has no user to ask.
struct Unattended final : Prompter
{
    bool trustHost(const QString & /*host*/, const QString & /*keyType*/, const QString & /*fingerprint*/) override
    {
        return false;
    }
    std::optional<QString> ask(const QString & /*question*/, Echo /*echo*/) override { return {}; }
};

Result<std::unique_ptr<ClusterBackend>> openSaved(const QString &path)
{
    constexpr qint64 mostReadWhole = 32 << 20;
    const bool isAccounting = QFileInfo(path).isFile() && isHistoryFile(path);
    if (!isAccounting || QFileInfo(path).size() <= mostReadWhole) {
        if (auto backend = SavedBackend::open(path); backend || !isAccounting)
            return backend;
    }
    return snapshotOfHistoryFile(path).map([](Snapshot snapshot) -> std::unique_ptr<ClusterBackend> {
        return std::make_unique<SavedBackend>(std::move(snapshot));
    });
}

} // namespace

std::function<Result<Database *>()> lazyDatabase(const QString &path)
{
    return [path, opened = std::shared_ptr<Database>()]() mutable -> Result<Database *> {
        if (opened)
            return opened.get();
        return Database::open(path).map(
            [&opened](std::unique_ptr<Database> database) { return (opened = std::move(database)).get(); });
    };
}

Result<std::unique_ptr<ClusterBackend>> openBackend(const ClusterSource &source, const BackendContext &context)
{
    switch (source.kind) {
    case ClusterSource::Kind::Profile: return openSimulated(source, context);
    case ClusterSource::Kind::Local: return openLocal(context.stop);
    case ClusterSource::Kind::SavedOutput: return openSaved(source.path);
    case ClusterSource::Kind::Ssh: break;
    }
    static Unattended nobody;
    return CommandedBackend::open(std::make_unique<SshTransport>(
        source.target, context.prompter ? *context.prompter : nobody, context.stop, SshOptions{context.password}));
}

Result<> saveSnapshot(const Snapshot &snapshot, const QString &path)
{
    return writeFile(path, [&snapshot](QIODevice &file) { writeSnapshotJson(snapshot, file); });
}

} // namespace slipway
