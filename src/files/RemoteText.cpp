#include "files/RemoteText.h"

#include "backend/RemotePartial.h"
#include "core/ShellQuote.h"
#include "core/Tr.h"
#include "script/ScriptFile.h"

#include <QLocale>

namespace slipway {
namespace {

QByteArray bytesOf(const RemoteText &file)
{
    return (file.hasDosLineEnds ? QString(file.text).replace('\n', "\r\n") : file.text).toUtf8();
}

/// Also for root, whom the system lets write anywhere.
constexpr auto isWritable = R"sh([ -w "$old" ] && [ "$(find -H "$old" -maxdepth 0 -perm /222)" ])sh";

/// A rename is all or nothing, but it would part the file from its owner and its other names. Those files are written
/// in place, with the part that needs new room first, so that a full disk leaves them as they were.
constexpr auto replaceOld = R"sh(if [ ! -L "$old" ] && [ -O "$old" ] && [ "$(stat -c %h "$old")" = 1 ] &&
    cp --attributes-only --preserve=mode "$old" "$new" 2>/dev/null && chgrp --reference="$old" "$new" 2>/dev/null; then
    mv -fT "$new" "$old"; exit
fi
size=$(wc -c <"$old") || exit
tail -c +$((size + 1)) "$new" >>"$old" || { truncate -s $size "$old"; exit 1; }
dd if="$new" of="$old" bs=128K conv=notrunc status=none && truncate -r "$new" "$old")sh";

QString writeProtected()
{
    return Tr::tr("The file is write-protected.");
}

} // namespace

Result<RemoteText> openText(RemoteFiles &files, const QString &path)
{
    return files.read(path, 0, RemoteText::maxBytes + 1).and_then([&](const QByteArray &bytes) -> Result<RemoteText> {
        if (bytes.contains('\0'))
            return fail(ErrorKind::BadInput, Tr::tr("%1 is not a text file.").arg(path),
                        Tr::tr("Download it to open it with another program."));
        RemoteText file{path, scriptText(bytes).replace("\r\n", "\n"), {}, bytes.contains("\r\n"), bytes};
        if (bytes.size() > RemoteText::maxBytes)
            file.whyReadOnly = Tr::tr("Only the first %1 is shown, so it cannot be edited here.")
                                   .arg(QLocale().formattedDataSize(RemoteText::maxBytes, 0));
        else if (bytesOf(file) != bytes || file.text.contains('\r'))
            file.whyReadOnly = Tr::tr(
                "It is not UTF-8, or mixes kinds of line end, so saving it here would change more than you typed.");
        return files.run("old=" + RemoteFiles::word(path) + '\n' + isWritable + " || echo no")
            .map([&file](const QByteArray &answer) {
                if (!answer.isEmpty())
                    file.whyReadOnly = writeProtected();
                return file;
            });
    });
}

Result<RemoteText> saveText(RemoteFiles &files, RemoteText opened, const QString &text)
{
    const Result<QByteArray> present = files.read(opened.path, 0, 2 * RemoteText::maxBytes);
    if (!present)
        return fail(present.error());
    const auto isOurs = [&opened, &present](const QString &sent) {
        return bytesOf({.text = sent, .hasDosLineEnds = opened.hasDosLineEnds}) == *present;
    };
    if (*present != opened.original && std::ranges::none_of(opened.unconfirmedTexts, isOurs))
        return fail(ErrorKind::Refused,
                    Tr::tr("The file has changed on the cluster since you opened it, and was not saved."),
                    Tr::tr("Copy your changes, and open it again."));

    opened.text = text;
    opened.original = bytesOf(opened);
    opened.unconfirmedTexts.clear();
    const RemotePartial partial(opened.path);
    return partial.append(files, 0, opened.original.size(), Streams::of(opened.original))
        .and_then([&] {
            return partial.finish(files, "old=" + RemoteFiles::word(opened.path) + '\n' + isWritable + " || { echo " +
                                             shellQuote(writeProtected()) + " >&2; exit 1; }\n" + replaceOld);
        })
        .map([&opened](const QByteArray &) { return opened; })
        .map_error([](Error error) {
            if (error.kind == ErrorKind::OutcomeUnknown)
                error.advice = Tr::tr("It is not known whether the file was saved. Saving again is safe.");
            return error;
        });
}

} // namespace slipway
