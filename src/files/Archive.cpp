#include "files/Archive.h"

#include "core/Time.h"

#include <archive.h>
#include <archive_entry.h>

namespace slipway {
namespace {

using Archive = std::unique_ptr<archive, decltype(&archive_free)>;
using std::chrono::nanoseconds;

tl::unexpected<Error> faultOf(const Archive &failed)
{
    return fail(ErrorKind::Refused, QString::fromUtf8(archive_error_string(failed.get())));
}

void describe(archive_entry *header, const ArchiveEntry &entry)
{
    using enum FileStatus::Kind;
    const FileStatus &status = entry.status;
    const auto whole = std::chrono::floor<Seconds>(nanoseconds(status.version.modifiedNs));
    archive_entry_clear(header);
    archive_entry_set_pathname(header, status.name.toUtf8().constData());
    archive_entry_set_filetype(header, status.kind == Folder ? AE_IFDIR : status.kind == Link ? AE_IFLNK : AE_IFREG);
    archive_entry_set_perm(header, static_cast<quint16>(status.mode));
    archive_entry_set_size(header, entry.content.size());
    archive_entry_set_mtime(header, whole.count(),
                            static_cast<int>((nanoseconds(status.version.modifiedNs) - whole).count()));
    if (status.kind == Link)
        archive_entry_set_symlink(header, status.linkTarget.constData());
}

} // namespace

Result<QByteArray> writeArchive(const QList<ArchiveEntry> &entries)
{
    QByteArray bytes;
    const auto append = [](archive *, void *into, const void *data, size_t size) -> la_ssize_t {
        static_cast<QByteArray *>(into)->append(static_cast<const char *>(data), static_cast<qsizetype>(size));
        return static_cast<la_ssize_t>(size);
    };
    const Archive writer(archive_write_new(), archive_free);
    const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> header(archive_entry_new(), archive_entry_free);
    archive_write_set_format_pax(writer.get());
    archive_write_add_filter_gzip(writer.get());
    archive_write_set_bytes_in_last_block(writer.get(), 1);
    if (archive_write_set_options(writer.get(), "hdrcharset=BINARY,compression-level=1") != ARCHIVE_OK ||
        archive_write_open(writer.get(), &bytes, nullptr, append, nullptr) != ARCHIVE_OK)
        return faultOf(writer);
    for (const ArchiveEntry &entry : entries) {
        describe(header.get(), entry);
        if (archive_write_header(writer.get(), header.get()) != ARCHIVE_OK ||
            archive_write_data(writer.get(), entry.content.constData(), entry.content.size()) != entry.content.size())
            return faultOf(writer);
    }
    return archive_write_close(writer.get()) == ARCHIVE_OK ? Result<QByteArray>(bytes) : faultOf(writer);
}

Result<QList<ArchiveEntry>> readArchive(const QByteArray &bytes)
{
    const Archive reader(archive_read_new(), archive_free);
    archive_read_support_format_tar(reader.get());
    if (archive_read_open_memory(reader.get(), bytes.constData(), bytes.size()) != ARCHIVE_OK)
        return faultOf(reader);
    QList<ArchiveEntry> entries;
    archive_entry *header = nullptr;
    qint64 room = bytes.size();
    // It warns of a name that the locale cannot spell.
    for (int outcome = 0; (outcome = archive_read_next_header(reader.get(), &header)) != ARCHIVE_EOF;) {
        const qint64 size = outcome < ARCHIVE_WARN ? -1 : archive_entry_size(header);
        const std::chrono::duration<double> modified(size < 0 ? 0 : archive_entry_mtime(header));
        if (size < 0 || size > room || std::chrono::abs(modified) >= std::chrono::floor<Seconds>(nanoseconds::max()))
            return faultOf(reader);
        room -= size;
        ArchiveEntry &entry = entries.emplaceBack();
        entry.status.kind =
            archive_entry_filetype(header) == AE_IFREG ? FileStatus::Kind::File : FileStatus::Kind::Other;
        entry.status.version = {
            0, size, (Seconds(archive_entry_mtime(header)) + nanoseconds(archive_entry_mtime_nsec(header))).count()};
        entry.content.resize(size);
        if (archive_read_data(reader.get(), entry.content.data(), size) != size)
            return faultOf(reader);
    }
    return entries;
}

} // namespace slipway
