#include "files/Copier.h"

#include "core/Language.h"
#include "core/Tr.h"

#include <QElapsedTimer>

namespace slipway {
namespace {

/// Long enough that starting a command costs little, and short enough that Cancel answers.
constexpr qint64 pieceMs = 1000;
constexpr qint64 minPieceBytes = 64 << 10;
constexpr qint64 maxPieceBytes = 256 << 20;
constexpr int maxRestarts = 2;

qint64 bytesOf(const CopyPlan::Item &item)
{
    return item.status.kind == FileStatus::Kind::File ? item.status.version.bytes : 0;
}

} // namespace

Copier::Copier(Direction direction, QStringList sources, QString folder)
    : m_direction(direction)
    , m_sources(std::move(sources))
    , m_folder(std::move(folder))
{}

QString Copier::description() const
{
    return m_direction == Direction::Up ? Tr::tr("An upload is in progress.") : Tr::tr("A download is in progress.");
}

Result<CopyProgress> Copier::step(RemoteFiles &remote)
{
    LocalTree localTree;
    RemoteTree remoteTree(remote);
    FileTree &from = m_direction == Direction::Up ? static_cast<FileTree &>(localTree) : remoteTree;
    FileTree &to = m_direction == Direction::Up ? static_cast<FileTree &>(remoteTree) : localTree;

    if (m_phase == Phase::Looking) {
        return planCopy(from, m_sources, to, m_folder).map([this](const CopyPlan &plan) {
            m_plan = plan;
            m_phase = Phase::MakingFolders;
            for (const Item &item : plan.items) {
                if (item.replaced)
                    m_progress.conflicts.append(item.status.name);
            }
            return m_progress;
        });
    }
    if (!m_progress.conflicts.isEmpty())
        return fail(ErrorKind::Refused, Tr::tr("%1 exists already.").arg(m_progress.conflicts.first()));

    Result<> done;
    if (std::exchange(m_phase, Phase::Copying) == Phase::MakingFolders) {
        m_progress.totalFiles = m_plan.items.size();
        for (const Item &item : std::as_const(m_plan.items))
            m_progress.totalBytes += bytesOf(item);
        done = to.makeFolders(m_folder, m_plan.newFolders);
    } else {
        done = copyNext(remote, from, to);
    }
    m_progress.isDone = m_progress.files == m_progress.totalFiles;
    m_progress.file = m_progress.isDone ? QString() : m_plan.items[m_progress.files].status.name.section('/', -1);
    if (done && m_progress.isDone)
        done = to.finishFolders(m_folder, m_plan.newFolders);
    if (done && m_progress.isDone && !m_plan.leftOut.isEmpty())
        return fail(incomplete());
    return done.map([this] { return m_progress; });
}

void Copier::resolve(Resolution resolution)
{
    m_progress.conflicts.clear();
    if (resolution == Resolution::Skip)
        m_progress.skippedFiles = m_plan.items.removeIf([](const Item &item) { return item.replaced.has_value(); });
}

Result<> Copier::copyNext(RemoteFiles &remote, FileTree &from, FileTree &to)
{
    const Item &item = m_plan.items[m_progress.files];
    const auto finish = [this](bool wasPlaced) { finishItem(wasPlaced); };
    if (item.status.kind == FileStatus::Kind::Link)
        return to.makeLink(targetOf(item), item.status, item.replaced).map(finish);

    const qint64 bytes = std::min(m_pieceBytes, bytesOf(item) - m_offset);
    QElapsedTimer timer;
    timer.start();
    const Result<FileStatus::Version> now = copyPiece(remote, item, m_offset, bytes);
    if (!now)
        return fail(now.error());
    if (bytes == m_pieceBytes)
        m_pieceBytes = std::clamp(bytes * pieceMs / std::max<qint64>(timer.elapsed(), 1), minPieceBytes, maxPieceBytes);
    m_offset += bytes;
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
    abandon(remote);
    m_progress.bytes -= std::exchange(m_offset, 0);
    m_progress.totalBytes += version.bytes - bytesOf(item);
    item.status.version = version;
    if (++m_restarts > maxRestarts) {
        m_plan.leaveOut(item.status.name, Tr::tr("It kept changing while it was copied."));
        m_progress.bytes += version.bytes;
        finishItem(true);
    }
}

void Copier::finishItem(bool wasPlaced)
{
    if (!wasPlaced)
        m_plan.leaveOut(m_plan.items[m_progress.files].status.name,
                        Tr::tr("A file of that name appeared or changed there meanwhile, and was kept."));
    ++m_progress.files;
    m_offset = 0;
    m_restarts = 0;
}

Error Copier::incomplete() const
{
    constexpr qsizetype maxNamed = 8;
    return {ErrorKind::Refused,
            Tr::tr("The transfer is incomplete: %Ln item(s) could not be copied.", nullptr,
                   pluralCount(m_plan.leftOut.size())),
            m_plan.leftOut.mid(0, maxNamed).join('\n') + (m_plan.leftOut.size() > maxNamed ? "\n…" : "")};
}

} // namespace slipway
