#include "session/OpenBackend.h"

#include "backend/LiveBackend.h"
#include "backend/SavedBackend.h"
#include "backend/SnapshotFile.h"
#include "backend/simulated/SimulatedBackend.h"
#include "core/Files.h"
#include "transport/LocalTransport.h"
#include "transport/SshTransport.h"
#include "workload/HistoryFile.h"

#include <QFileInfo>

namespace slipway {
namespace {

Result<std::unique_ptr<ClusterBackend>> openLocal(const BackendContext &context)
{
    auto backend = LiveBackend::open(
        std::make_unique<LocalTransport>(LocalTransport::Environment::Inherited, context.stop), context.firstPoll);
    if (backend)
        return backend;
    return LiveBackend::open(std::make_unique<LocalTransport>(LocalTransport::Environment::Login, context.stop),
                             context.firstPoll);
}

Result<std::unique_ptr<ClusterBackend>> openSimulated(const ClusterSource &source, const BackendContext &context)
{
    return readProfile(source.path).and_then([&](Profile profile) {
        return context.database().map([&](Database *database) -> std::unique_ptr<ClusterBackend> {
            return std::make_unique<SimulatedBackend>(std::move(profile), source.key(), *database, context.clock,
                                                      context.wantsExamples);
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
    constexpr qint64 maxReadWhole = 32 << 20;
    const bool isAccounting = QFileInfo(path).isFile() && isHistoryFile(path);
    if (!isAccounting || QFileInfo(path).size() <= maxReadWhole) {
        if (auto backend = SavedBackend::open(path); backend || !isAccounting)
            return backend;
    }
    return snapshotOfHistoryFile(path).map([](Snapshot snapshot) -> std::unique_ptr<ClusterBackend> {
        return std::make_unique<SavedBackend>(std::move(snapshot));
    });
}

Result<std::unique_ptr<ClusterBackend>> openByKind(const ClusterSource &source, const BackendContext &context)
{
    switch (source.kind) {
    case ClusterSource::Kind::Profile: return openSimulated(source, context);
    case ClusterSource::Kind::Local: return openLocal(context);
    case ClusterSource::Kind::SavedOutput: return openSaved(source.path);
    case ClusterSource::Kind::Ssh: break;
    }
    static Unattended nobody;
    return LiveBackend::open(std::make_unique<SshTransport>(source.target,
                                                            context.prompter ? *context.prompter : nobody, context.stop,
                                                            SshOptions{context.password}),
                             context.firstPoll);
}

} // namespace

Result<std::unique_ptr<ClusterBackend>> openBackend(const ClusterSource &source, const BackendContext &context)
{
    auto backend = openByKind(source, context);
    if (backend && source.provenance() != Provenance::Saved)
        (*backend)->setKept({context.dataFolder, source.key()});
    return backend;
}

Result<> saveSnapshot(const Snapshot &snapshot, const QString &path)
{
    return writeFile(path, [&snapshot](QIODevice &file) { writeSnapshotJson(snapshot, file); });
}

} // namespace slipway
