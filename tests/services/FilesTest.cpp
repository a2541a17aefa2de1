#include "core/Files.h"

#include "services/files/Copier.h"
#include "services/files/RemoteText.h"
#include "tests/support/LabCluster.h"
#include "tests/support/Suite.h"
#include "transport/LocalTransport.h"

#include <QDir>
#include <QRandomGenerator>

using namespace slipway;
using namespace slipway::test;
using namespace std::chrono_literals;

namespace {

QByteArray noise(qsizetype size)
{
    QByteArray bytes(size, '\0');
    QRandomGenerator random(1);
    std::ranges::generate(bytes, [&random] { return static_cast<char>(random()); });
    return bytes;
}

Result<CopyProgress> finish(Copier &copier, RemoteFiles &files)
{
    Result<CopyProgress> progress;
    while (progress && !progress->isDone)
        progress = copier.step(files);
    return progress;
}

/// A link that drops half-way through a command's input, or before its answer.
struct CutShort final : Transport
{
    Result<CommandOutput> feed(const QByteArray &script, const Streams &streams, Seconds timeout) override
    {
        if (!std::exchange(cutsOnce, false))
            return local.feed(script, streams, timeout);
        if (streams.input)
            return local.feed(script, {Streams::of(streams.input().chopped(1))}, timeout);
        streams.output("half");
        return fail(ErrorKind::OutcomeUnknown, "Lost");
    }

    LocalTransport local{LocalTransport::Environment::Inherited, {}};
    bool cutsOnce = false;
};

} // namespace

class FilesTest : public QObject
{
    Q_OBJECT

private slots:
    void copiesAFolderBothWaysDespiteALoginBanner()
    {
        REQUIRE_LAB();
        LabCluster lab("labtcsh");
        const QDir source(scratchPath(awkwardName));
        source.mkpath("sub/empty");
        const QMap<QString, QByteArray> contents{
            {"-n\nx", noise(3'000'001)}, {"sub/.hidden", {}}, {"sub/exact", noise(256 << 10)}};
        for (const auto &[name, content] : contents.asKeyValueRange())
            VERIFY_OK(writeFile(source.filePath(name), content));
        QFile::setPermissions(source.filePath("sub/exact"), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);

        VERIFY_OK(finish(*Copier::upload({source.path()}, lab.folder), lab.files));
        const QDir back(scratchPath("back"));
        VERIFY_OK(finish(*Copier::download({joinPath(lab.folder, awkwardName)}, back.path()), lab.files));
        for (const auto &[name, content] : contents.asKeyValueRange()) {
            QVERIFY(contentOf(joinPath(lab.folder, awkwardName) + '/' + name) == content);
            QVERIFY(contentOf(back.filePath(awkwardName) + '/' + name) == content);
        }
        const QDir sub(back.filePath(awkwardName) + "/sub");
        QCOMPARE(sub.entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                 QStringList({".hidden", "empty", "exact"}));
        QVERIFY(QFileInfo(sub.filePath("exact")).permission(QFile::ExeOwner));
        VERIFY_CONTAINS(messageOf(lab.files.list("/root")), "/root");
        QVERIFY(lab.files.space(lab.folder)->freeBytes > 0);
    }

    void aBrokenTransferLeavesTheOldFileAndNoPartOfTheNew()
    {
        const QDir there(scratchPath("there"));
        there.mkpath(".");
        const QString source = scratchFile("data", noise(2'000'000));
        for (const auto make : {Copier::upload, Copier::download}) {
            VERIFY_OK(writeFile(there.filePath("data"), "old"));
            CutShort transport;
            RemoteFiles files(transport);
            const std::shared_ptr<Copier> copier = make({source}, there.path());
            VERIFY_OK(copier->step(files));

            transport.cutsOnce = true;
            QVERIFY(!copier->step(files));
            QCOMPARE(contentOf(there.filePath("data")), "old");
            QCOMPARE(there.entryList(QDir::Files | QDir::Hidden).size(), 2);
            copier->abandon(files);
            QCOMPARE(there.entryList(QDir::Files | QDir::Hidden), QStringList{"data"});
        }
    }

    void listsRenamesAndDeletesOnlyWhatItIsTold()
    {
        const QDir folder(scratchPath("f"));
        VERIFY_OK(m_files.makeFolders({folder.filePath("real")}));
        for (const char *name : {"*", "b", "real/kept"})
            VERIFY_OK(m_files.makeFile(folder.filePath(name)));
        QFile::link("real", folder.filePath("link"));
        const QList<FileEntry> entries = m_files.list(folder.path())->entries;
        const FileEntry link = *std::ranges::find(entries, "link", &FileEntry::name);
        QVERIFY(entries.size() == 4 && link.isLink && link.isFolder);
        QVERIFY(!m_files.makeFile(folder.filePath("b")));
        VERIFY_CONTAINS(messageOf(m_files.rename(folder.filePath("b"), folder.filePath("real"))), "exists already");
        VERIFY_OK(m_files.remove({folder.filePath("*"), folder.filePath("link")}));
        QCOMPARE(folder.entryList(QDir::AllEntries | QDir::NoDotAndDotDot), QStringList({"b", "real"}));
        QVERIFY(folder.exists("real/kept"));
    }

    void editsTextWithoutChangingAnythingElse()
    {
        const QString path = scratchFile("notes", "\xef\xbb\xbf"
                                                  "a\r\nb\r\n");
        QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner);
        const RemoteText opened = openText(m_files, path).value();
        VERIFY_OK(saveText(m_files, opened, opened.text + "é\n"));
        QCOMPARE(contentOf(path), "\xef\xbb\xbf"
                                  "a\r\nb\r\né\r\n");
        QVERIFY(!QFileInfo(path).permission(QFile::ReadOther));
        VERIFY_CONTAINS(messageOf(saveText(m_files, opened, "late")), "changed on the cluster");
        VERIFY_CONTAINS(openText(m_files, scratchFile("latin", "caf\xe9"))->whyReadOnly, "not UTF-8");
        VERIFY_CONTAINS(messageOf(openText(m_files, scratchFile("binary", QByteArray(9, '\0')))), "not a text file");
    }

private:
    LocalTransport m_transport{LocalTransport::Environment::Inherited, {}};
    RemoteFiles m_files{m_transport};
};

SLIPWAY_SUITE(FilesTest)
#include "FilesTest.moc"
