#include "services/wizard/Staging.h"

#include "services/wizard/ScriptBody.h"

namespace slipway {
namespace {

constexpr QStringView copyIn = u"cp -RL ";
constexpr QStringView resultsAre = u"results=";

/// A path below the job's folder keeps its folders, so that the commands find it under the same name.
QString copyLine(const QString &input)
{
    const bool isBelow = !input.startsWith('/') && !input.startsWith("~/") && !input.split('/').contains("..");
    return copyIn.toString() + (isBelow ? "--parents " : "") + "-- " + quotePathFor(Shell::Bash, input) +
           " \"$work\" || exit\n";
}

/// tcsh has no traps, and stops at the first undefined variable. So under either shell, sh takes the script's place
/// and runs it again as its child, which it outlives whatever happens.
QString blockFor(const Staging &staging, Shell shell)
{
    QString text = stagingMarker.toString() +
                   "run in the node's $TMPDIR, and copy new files back even after a failure or near the time limit.\n";
    text += shell == Shell::Bash ? R"([ "$STAGED" ] || exec /bin/sh -s "$0" <<'STAGING')"
                                 : R"(if ( ! $?STAGED ) exec /bin/sh -s "$0" <<'STAGING')";
    text += R"sh(
trap 'trap "" TERM; late=124; echo "Time is nearly up: copying results back." >&2; kill 0; sleep 5' USR1
trap : TERM
)sh";
    text += resultsAre.toString() + quotePathFor(Shell::Bash, staging.results.isEmpty() ? "." : staging.results) + R"sh(
mkdir -p -- "$results" && results=$(realpath -- "$results") || exit
work=$(mktemp -d "${TMPDIR:-/tmp}/job.XXXXXX") || exit
)sh";
    for (const QString &input : staging.inputs)
        text += copyLine(input);
    text += R"sh(touch "$work.start"; sleep 1
(cd "$work" && STAGED=yes exec "$1") </dev/null &
wait $!; status=$?
trap "" TERM USR1
cd "$work" && find . ! -type d -cnewer "$work.start" -exec cp -dp --parents -t "$results" {} + || exit
rm -rf "$work" "$work.start"; exit ${late:-$status}
)sh";
    return text + (shell == Shell::Bash ? "STAGING\nunset STAGED\n\n" : "'STAGING'\nunsetenv STAGED\n\n");
}

/// Ends at its last line, whatever has been typed below that.
std::optional<Block> findStaging(const QString &script)
{
    std::optional<Block> block = findBlock(script, stagingMarker);
    const qsizetype last = block ? script.indexOf(" STAGED\n", block->start) : -1;
    if (last < 0)
        return {};
    block->end = script.indexOf('\n', last) + 1;
    block->end += QStringView(script).sliced(block->end).startsWith(u'\n') ? 1 : 0;
    return block;
}

} // namespace

std::optional<Staging> stagingOf(const QString &script)
{
    const std::optional<Block> block = findStaging(script);
    if (!block)
        return {};
    Staging staging;
    for (const QString &line : block->linesIn(script)) {
        const QStringList words = splitShellWords(line).value_or(QStringList());
        if (line.startsWith(copyIn))
            staging.inputs.append(words.value(words.indexOf("--") + 1));
        else if (line.startsWith(resultsAre))
            staging.results = words.value(0).mid(resultsAre.size());
    }
    return staging;
}

QString withStaging(const QString &script, const std::optional<Staging> &staging)
{
    return withBlock(script, findStaging(script), staging ? blockFor(*staging, shellOfScript(script)) : QString());
}

} // namespace slipway
