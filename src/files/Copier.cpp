#include "files/Copier.h"

#include "core/Language.h"
#include "core/Tr.h"

#include <QElapsedTimer>

namespace slipway {
namespace {

/// Long enough that starting a command costs little, and short enough that Cancel answers.
constexpr qint64 pieceMs = 2000;
constexpr qint64 minPieceBytes = 64 << 10;
constexpr qint64 maxPieceBytes = 256 << 20;
constexpr int maxRestarts = 2;

constexpr qint64 maxBundleBytes = 32 << 20; // It is in memory.
constexpr qsizetype maxBundledItems = 5000;
constexpr qint64 maxBundledFileBytes = 8 << 20;

/// What would take a step's time, going by the last.
qint64 paced(qint64 bytes, const QElapsedTimer &timer, qint64 most)
{
    return std::clamp(bytes * pieceMs / std::max<qint64>(timer.elapsed(), 1), minPieceBytes, most);
}

qint64 bytesOf(const CopyPlan::Item &item)
{
    return item.status.kind == FileStatus::Kind::File ? item.status.version.bytes : 0;
}

} // namespace

Copier::Copier(Direction direction, std::unique_ptr<CopyPlanner> planner, QString folder)
    : m_direction(direction)
    , m_planner(std::move(planner))
    , m_folder(std::move(folder))
{}

std::shared_ptr<Copier> Copier::upload(const QStringList &localPaths, const QString &remoteFolder)
{
    return makeUpload(planCopy(Direction::Up, localPaths, remoteFolder), remoteFolder);
}

std::shared_ptr<Copier> Copier::download(const QStringList &remotePaths, const QString &localFolder)
{
    return makeDownload(planCopy(Direction::Down, remotePaths, localFolder), localFolder);
}

QString Copier::versionMark(const Item &item)
{
    const FileStatus::Version &version = item.status.version;
    return QString("%1.%2.%3").arg(version.inode).arg(version.bytes).arg(static_cast<quint64>(version.modifiedNs));
}

QString Copier::description() const
{
    return m_direction == Direction::Up ? Tr::tr("An upload is in progress.") : Tr::tr("A download is in progress.");
}

Result<CopyProgress> Copier::step(RemoteFiles &remote)
{
    if (m_phase == Phase::Looking) {
        return m_planner->plan(remote).map([this](CopyPlan &&made) {
            m_plan = std::move(made);
            m_phase = Phase::MakingFolders;
            // The small ones first, since they are soon there and are what a job cannot do without.
            std::ranges::stable_partition(m_plan.items,
                                          [](const Item &item) { return bytesOf(item) <= maxBundledFileBytes; });
            for (const Item &item : std::as_const(m_plan.items)) {
                if (item.needsConsent)
                    m_progress.conflicts.append(item.status.name);
            }
            m_progress.keptFiles = m_plan.keptFiles;
            m_progress.waitingJobs = m_plan.waitingJobs;
            count();
            return m_progress;
        });
    }
    if (!m_progress.conflicts.isEmpty())
        return fail(ErrorKind::Refused, Tr::tr("%1 exists already.").arg(m_progress.conflicts.first()));
    if (!m_progress.waitingJobs.isEmpty())
        return fail(ErrorKind::Refused,
                    Tr::tr("That would change the files of jobs that have yet to start, or to start again: %1.")
                        .arg(m_progress.waitingJobs.join(", ")));

    const Result<> done = copy(remote);
    // A part is of use after a lost link, and not on a full disk.
    if (!done && done.error().kind == ErrorKind::Refused)
        discard(remote);
    if (done && m_progress.isDone)
        m_planner->finish();
    if (done && m_progress.isDone && !m_plan.leftOut.isEmpty())
        return fail(incomplete());
    return done.map([this] { return m_progress; });
}

void Copier::count()
{
    m_progress.totalFiles = m_plan.items.size();
    m_progress.totalBytes = 0;
    for (const Item &item : std::as_const(m_plan.items))
        m_progress.totalBytes += bytesOf(item);
    m_progress.file = m_plan.items.value(0).status.name.section('/', -1);
    if (std::ranges::none_of(m_plan.items, [](const Item &item) { return item.replaced.has_value(); }))
        m_progress.waitingJobs.clear();
}

CopyProgress Copier::resolve(Resolution resolution)
{
    if (std::exchange(m_progress.conflicts, {}).isEmpty()) {
        m_progress.waitingJobs.clear();
    } else if (resolution == Resolution::Skip) {
        m_progress.skippedFiles = m_plan.items.removeIf([](const Item &item) { return item.needsConsent; });
        count();
    }
    return m_progress;
}

void Copier::abandon(RemoteFiles &remote)
{
    if (!m_plan.resumes)
        discard(remote);
    m_planner->finish();
}

Result<> Copier::copy(RemoteFiles &remote)
{
    LocalTree localTree(m_plan.umask);
    RemoteTree remoteTree(remote, m_plan.umask);
    FileTree &from = m_direction == Direction::Up ? static_cast<FileTree &>(localTree) : remoteTree;
    FileTree &to = m_direction == Direction::Up ? static_cast<FileTree &>(remoteTree) : localTree;

    const bool isFirst = std::exchange(m_phase, Phase::Copying) == Phase::MakingFolders;
    const qsizetype size = bundleSize();
    Result<> done;
    if (size > 0)
        done = copyBundle(remote, isFirst ? m_plan.newFolders : QList<FileStatus>(), size);
    else if (!isFirst)
        done = copyNext(remote, from, to);
    else if (!m_plan.hasFolder || !m_plan.newFolders.isEmpty())
        done = to.makeFolders(m_folder, m_plan.folderMode, m_plan.newFolders);

    m_progress.isDone = m_progress.files == m_progress.totalFiles;
    m_progress.file = m_plan.items.value(m_progress.files).status.name.section('/', -1);
    // One archive that held everything has given the folders their times.
    const auto isOpenToItsOwner = [](const FileStatus &made) {
        return (made.mode & FileTree::ownerBits) == FileTree::ownerBits;
    };
    const bool areFinished =
        isFirst && size > 0 && m_direction == Direction::Up && std::ranges::all_of(m_plan.newFolders, isOpenToItsOwner);
    return done && m_progress.isDone && !areFinished ? to.finishFolders(m_folder, m_plan.newFolders) : done;
}

qsizetype Copier::bundleSize() const
{
    qsizetype size = 0;
    qint64 bytes = 0;
    for (const Item &item : std::span(m_plan.items).subspan(m_progress.files)) {
        if (item.goesAlone || size == maxBundledItems || bytesOf(item) > maxBundledFileBytes ||
            bytes + bytesOf(item) > m_bundleBytes)
            break;
        bytes += bytesOf(item);
        ++size;
    }
    return size == 1 && bytes > m_pieceBytes ? 0 : size;
}

Result<> Copier::copyBundle(RemoteFiles &remote, const QList<FileStatus> &folders, qsizetype size)
{
    const std::span items = std::span(m_plan.items).subspan(m_progress.files, size);
    const qint64 before = m_progress.bytes;
    QElapsedTimer timer;
    timer.start();
    return copyTogether(remote, folders, items).map([&](const QList<bool> &haveArrived) {
        for (qsizetype index = 0; index < size; ++index)
            items[index].goesAlone = !haveArrived[index];
        std::ranges::stable_partition(items, std::logical_not(), &Item::goesAlone);
        for (qsizetype left = haveArrived.count(true); left > 0; --left) {
            m_progress.bytes += bytesOf(m_plan.items[m_progress.files]);
            finishItem(true);
        }
        if (const qint64 bytes = m_progress.bytes - before; bytes > m_bundleBytes / 2)
            m_bundleBytes = std::max(paced(bytes, timer, maxBundleBytes), m_bundleBytes / 4);
    });
}

Result<> Copier::copyNext(RemoteFiles &remote, FileTree &from, FileTree &to)
{
    Item &item = m_plan.items[m_progress.files];
    item.goesAlone = true;
    const auto finish = [this](bool wasPlaced) { finishItem(wasPlaced); };
    if (item.status.kind == FileStatus::Kind::Link)
        return to.makeLink(targetOf(item), item.status, item.replaced).map(finish);
    if (!m_offset) {
        const Result<qint64> kept = begin(remote, item);
        if (!kept)
            return fail(kept.error());
        m_offset = *kept <= bytesOf(item) ? *kept : 0;
        m_progress.bytes += *m_offset;
        m_progress.resumedBytes += *m_offset;
    }

    const qint64 bytes = std::min(m_pieceBytes, bytesOf(item) - *m_offset);
    QElapsedTimer timer;
    timer.start();
    const Result<FileStatus::Version> now = copyPiece(remote, item, *m_offset, bytes);
    if (!now)
        return fail(now.error());
    if (bytes == m_pieceBytes)
        m_pieceBytes = paced(bytes, timer, maxPieceBytes);
    *m_offset += bytes;
    m_progress.bytes += bytes;

    return isOneVersion(remote, from, *now).and_then([&](bool isSound) {
        if (!isSound)
            startAgain(remote, *now);
        return isSound && m_offset == bytesOf(item) ? place(remote, item).map(finish) : Result<>();
    });
}

/// A log that has only grown is copied as it was at the start, once its checksum shows that it has only grown.
Result<bool> Copier::isOneVersion(RemoteFiles &remote, FileTree &from, const FileStatus::Version &now)
{
    const Item &item = m_plan.items[m_progress.files];
    const FileStatus::Version &first = item.status.version;
    if (now == first)
        return true;
    if (now.inode != first.inode || now.bytes <= first.bytes || first.bytes == 0)
        return false;
    if (m_offset < first.bytes)
        return true;
    return from.checksum(item.source, first.bytes).and_then([&](const QByteArray &ofSource) {
        return checksumOfCopy(remote).map([&ofSource](const QByteArray &ofCopy) { return ofCopy == ofSource; });
    });
}

void Copier::startAgain(RemoteFiles &remote, const FileStatus::Version &version)
{
    Item &item = m_plan.items[m_progress.files];
    discard(remote);
    m_progress.bytes -= *std::exchange(m_offset, {});
    m_progress.totalBytes += version.bytes - bytesOf(item);
    item.status.version = version;
    if (++m_restarts > maxRestarts) {
        m_plan.leaveOut(item.status.name, Tr::tr("It kept changing while it was copied."));
        m_progress.bytes += version.bytes;
        nextItem();
    }
}

void Copier::finishItem(bool wasPlaced)
{
    const Item &item = m_plan.items[m_progress.files];
    if (wasPlaced)
        m_planner->notePlaced(item);
    else
        m_plan.leaveOut(item.status.name,
                        Tr::tr("A file of that name appeared or changed there meanwhile, and was kept."));
    nextItem();
}

void Copier::nextItem()
{
    ++m_progress.files;
    m_offset.reset();
    m_restarts = 0;
}

Error Copier::incomplete() const
{
    constexpr qsizetype maxNamed = 8;
    return {ErrorKind::Refused,
            Tr::tr("The transfer is incomplete: %Ln item(s) could not be copied.", nullptr,
                   pluralCount(m_plan.leftOut.size())),
            m_plan.leftOut.mid(0, maxNamed).join('\n') + (m_plan.leftOut.size() > maxNamed ? "\n…" : "") +
                (m_plan.resumes && m_direction == Direction::Up
                     ? '\n' + Tr::tr("To leave one out, put its name in .gitignore, with no slash after it.")
                     : QString())};
}

} // namespace slipway
