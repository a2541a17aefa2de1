#include "backend/RemotePartial.h"

#include "core/ShellQuote.h"
#include "core/Token.h"
#include "core/Tr.h"

namespace slipway {

RemotePartial::RemotePartial(const QString &target)
    : m_token(randomToken())
    , m_path(target.first(target.lastIndexOf('/') + 1) + partialPrefix + QString::fromLatin1(m_token))
{}

QByteArray RemotePartial::preamble() const
{
    return "new=" + RemoteFiles::word(m_path) + " note=~/.slipway/partial-" + m_token +
           "\ntrap 'rm -f \"$new\" \"$note\"' EXIT; trap 'exit 1' HUP PIPE TERM\n";
}

Result<> RemotePartial::append(RemoteFiles &files, qint64 offset, qint64 count, const Streams::Source &bytes) const
{
    QByteArray script = preamble() + "umask 077\n";
    if (offset == 0)
        script += R"sh(case $new in /*) ;; *) new=$PWD/$new ;; esac
{ mkdir -p ~/.slipway && ln -sfn "$new" "$note"; } 2>/dev/null
true >"$new" || exit
)sh";
    // A link that drops mid-way looks to cat like the end of its input, so the size is what counts.
    script += R"sh(cat >>"$new" || exit
[ $(wc -c <"$new") = )sh" +
              QByteArray::number(offset + count) + " ] && trap - EXIT && exit 0\necho " +
              shellQuote(Tr::tr("Not all of the file arrived.")) + " >&2; exit 1";
    return files.run(script, {bytes}).map([](const QByteArray &) {});
}

Result<QByteArray> RemotePartial::finish(RemoteFiles &files, const QByteArray &script) const
{
    return files.run(preamble() + script);
}

QByteArray RemotePartial::sweepCommand()
{
    return R"sh(for note in ~/.slipway/partial-*; do
    [ -L "$note" ] && [ "$(find -H "$note" -maxdepth 0 -mmin +15)" ] && stale=$(readlink "$note") &&
        case $stale in */)sh" +
           QByteArray(partialPrefix) + R"sh(*) rm -f "$stale" "$note" ;; esac
done 2>/dev/null
)sh";
}

} // namespace slipway
