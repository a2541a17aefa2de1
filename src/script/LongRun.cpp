#include "script/LongRun.h"

#include "script/ScriptBody.h"

namespace slipway {
namespace {

using namespace std::chrono_literals;

/// As with staging, sh takes the script's place and runs it again as its child. It waits for the program itself, since
/// the script's shell dies at once, and the scheduler kills whatever outlives the job. srun would turn SIGTERM into
/// SIGKILL.
QString blockFor(const Requeueing &requeueing, Seconds margin, bool timesItself, Shell shell)
{
    QString text =
        longRunMarker.toString() + "near the time limit the program gets SIGTERM, and the job is queued again.\n";
    text += shell == Shell::Bash ? R"([ "$LONG_RUN" ] || exec /bin/sh -s "$0" <<'LONG_RUN')"
                                 : R"(if ( ! $?LONG_RUN ) exec /bin/sh -s "$0" <<'LONG_RUN')";
    text += QString("\nmax_attempts=%1 grace=%2 late= ending=\n").arg(maxAttempts).arg(margin.count() * 3 / 4) +
            requeueing.lines;
    text += timesItself ? "trap late=1 ALRM\n" + timerLines(margin) : "trap late=1 USR1\n";
    text += R"sh(trap ending=1 TERM
LONG_RUN=1 "$1" </dev/null &
wait $!; status=$?
[ "$late$ending" ] || { finish; exit $status; }
trap '' TERM USR1 ALRM
programs=$(pgrep -g 0 | grep -vx $$ | paste -sd,)
[ "$ending" ] || { stop_steps; kill $(ps -o pid= -o comm= -p "$programs" | awk '$2 != "srun" { print $1 }'); } 2>/dev/null
while [ $((grace -= 1)) -gt 0 ] && ps -o stat= -p "$programs" | grep -qv Z; do sleep 1; done
[ "$late" ] || exit 143
[ $attempt -ge $max_attempts ] || { echo "Attempt $attempt is out of time: queueing the job again." >&2; requeue && exit; }
echo "Attempt $attempt is out of time, and was the last." >&2; finish; exit 124
)sh";
    return text + (shell == Shell::Bash ? "LONG_RUN\nunset LONG_RUN\n\n" : "'LONG_RUN'\nunsetenv LONG_RUN\n\n");
}

} // namespace

bool isLongRun(const QString &script)
{
    return findWrapper(script, longRunMarker, u" LONG_RUN\n").has_value();
}

bool isLongRunFor(const QString &script, const ScriptDialect &dialect)
{
    const std::optional<Requeueing> &requeueing = dialect.traits().requeueing;
    return requeueing && isLongRun(script) && script.contains(requeueing->lines);
}

Result<QString> withLongRun(const QString &script, bool isWanted, const ScriptDialect &dialect)
{
    const std::optional<Requeueing> &requeueing = dialect.traits().requeueing;
    if (isWanted && !requeueing)
        return fail(ErrorKind::Refused,
                    Tr::tr("Under %1 a job cannot put itself back in the queue.").arg(dialect.traits().name));
    JobRequest request = dialect.inspect(script).request;
    const bool timesItself = !dialect.traits().killNoticeOption.isEmpty();
    const Seconds margin = std::min<Seconds>(3min, request.timeLimit.value_or(1h) / 4);
    request.earlyWarning = isWanted && !timesItself ? std::optional(margin) : std::nullopt;
    const Requeueing own = requeueing.value_or(Requeueing());
    request.otherOptions.removeIf([&](const QString &option) {
        return own.options.contains(option) || (isWanted && own.contraryOptions.contains(option));
    });
    request.otherOptions += isWanted ? own.options : QStringList();
    return dialect.edit(script, request).map([&](const QString &edited) {
        return withBlock(edited, findWrapper(edited, longRunMarker, u" LONG_RUN\n"),
                         isWanted ? blockFor(own, margin, timesItself, shellOfScript(script)) : QString());
    });
}

} // namespace slipway
