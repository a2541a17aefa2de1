#pragma once

#include "backend/LiveBackend.h"
#include "check/Checker.h"
#include "core/Token.h"
#include "tests/support/Lab.h"
#include "tests/support/Suite.h"
#include "transport/SshTransport.h"

namespace slipway::test {

/// The lab as one of its users, over SSH, with an empty folder of that user's.
struct LabCluster
{
    explicit LabCluster(const QString &user)
        : backend(
              LiveBackend::open(std::make_unique<SshTransport>(labTarget(user), prompter, std::stop_token())).value())
        , files(*backend->files().value())
        , folder("/home/" + user + "/test-" + QString::fromLatin1(randomToken()))
        , checker(*backend->capabilities().dialect, {})
    {
        VERIFY_OK(files.makeFolders({folder}));
        checker.setSnapshot(backend->pollCluster().value());
        checker.setModules(backend->modules().value());
    }
    ~LabCluster() { std::ignore = files.remove({folder}); }
    Q_DISABLE_COPY_MOVE(LabCluster)

    [[nodiscard]] QString edited(const QString &script, const std::function<void(JobRequest &)> &change) const
    {
        return checker.dialect().changing({}, change).apply(script);
    }

    /// In the folder, with its output in "ID.out". A refusal gives its message instead of an id.
    QString submit(const QString &script)
    {
        const QString placed = edited(script, [this](JobRequest &request) {
            request.workDirectory = folder;
            request.outputPath = request.array ? "%A_%a.out" : "%j.out";
        });
        const Result<QString> id = backend->submit({placed.toUtf8()}, "test");
        return id ? *id : id.error().message;
    }

    [[nodiscard]] static bool awaitEnd(const QStringList &ids)
    {
        const auto haveEnded = [&ids] {
            QTest::qWait(300);
            return outputOf("squeue", {"-h", "-j", ids.join(',')}).isEmpty();
        };
        return QTest::qWaitFor(haveEnded, 3 * labTimeoutMs);
    }

    [[nodiscard]] QString read(const QString &name) const
    {
        const Result<QByteArray> bytes = files.read(folder + '/' + name, 0, 1 << 20);
        return bytes ? QString::fromUtf8(*bytes) : bytes.error().message;
    }

    void write(const QString &name, const QByteArray &content) const
    {
        VERIFY_OK(files.run("cat >" + RemoteFiles::word(folder + '/' + name), {Streams::of(content)}));
    }

    ScriptedPrompter prompter;
    std::unique_ptr<ClusterBackend> backend;
    RemoteFiles &files;
    QString folder;
    Checker checker;
};

} // namespace slipway::test
