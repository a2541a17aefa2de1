#include "services/files/RemoteText.h"

#include "core/Tr.h"
#include "services/check/Checker.h"
#include "services/files/Copier.h"

#include <QLocale>

namespace slipway {
namespace {

QByteArray bytesOf(const RemoteText &file)
{
    return (file.hasDosLineEnds ? QString(file.text).replace('\n', "\r\n") : file.text).toUtf8();
}

} // namespace

Result<RemoteText> openText(RemoteFiles &files, const QString &path)
{
    return files.read(path, 0, RemoteText::mostBytes + 1)
        .and_then([&path](const QByteArray &bytes) -> Result<RemoteText> {
            if (bytes.contains('\0'))
                return fail(ErrorKind::BadInput, Tr::tr("%1 is not a text file.").arg(path),
                            Tr::tr("Download it to open it with another program."));
            RemoteText file{path, scriptText(bytes).replace("\r\n", "\n"), {}, bytes.contains("\r\n"), bytes};
            if (bytes.size() > RemoteText::mostBytes)
                file.whyReadOnly = Tr::tr("Only the first %1 is shown, so it cannot be edited here.")
                                       .arg(QLocale().formattedDataSize(RemoteText::mostBytes, 0));
            else if (bytesOf(file) != bytes || file.text.contains('\r'))
                file.whyReadOnly = Tr::tr(
                    "It is not UTF-8, or mixes kinds of line end, so saving it here would change more than you typed.");
            return file;
        });
}

Result<RemoteText> saveText(RemoteFiles &files, RemoteText opened, const QString &text)
{
    const Result<QByteArray> present = files.read(opened.path, 0, opened.original.size() + 1);
    if (!present)
        return fail(present.error());
    if (*present != opened.original)
        return fail(ErrorKind::Refused,
                    Tr::tr("The file has changed on the cluster since you opened it, and was not saved."),
                    Tr::tr("Copy your changes, and open it again."));
    opened.text = text;
    opened.original = bytesOf(opened);
    const QString partial = partialPathFor(opened.path);
    const Result<> saved = files.append(partial, 0, Streams::of(opened.original)).and_then([&] {
        return files.replace(partial, opened.path, false);
    });
    if (!saved)
        std::ignore = files.remove({partial});
    return saved.map([&opened] { return opened; });
}

} // namespace slipway
