#include "apps/TerminalScripts.h"

#include "core/HostList.h"
#include "core/ShellQuote.h"
#include "schedulers/Modules.h"
#include "script/Passages.h"

namespace slipway {
namespace {

/// Scripts travel in files, since a command line can be read by every user, and Slurm's accounting keeps srun's.
QByteArray saving(const QByteArray &printing)
{
    return "(umask 077 && mkdir -p \"${file%/*}\" && { " + printing + R"sh(; } >"$file" && chmod u+x "$file")
trap 'rm -f "$file"' EXIT; trap exit HUP
)sh";
}

/// PBS and Grid Engine would show every user the variables that are passed on to a job, so they go in its private
/// script. Those that the job has by itself stay, except for the PATH.
QByteArray printingWithEnvironment(const QString &script)
{
    return "printf '%s\\n' " + shellQuote(script.section('\n', 0, 0)) + R"sh( 'own=$(unset PATH; export -p)' '{'
(unset PWD OLDPWD SHLVL _; export -p); printf '%s\n' 'eval "$own"; } 2>/dev/null' )sh" +
           shellQuote(moduleFunctionDefinition()) + ' ' + shellQuote(script.section('\n', 1));
}

QByteArray toTheEnd(const QByteArray &command, bool needsDisplay)
{
    // The trap keeps Ctrl+C, which is meant for the program, from ending this script first.
    return "trap : INT\n" + (needsDisplay ? "(" + displayGuard() + ") && " : QByteArray()) +
           withModuleFunction(command) + "\nprintf '\\n" + endMarker + "%d]\\n' $?";
}

QByteArray stemOf(const QString &key)
{
    return "stem=$HOME/.slipway/" + shellQuote(key) + '\n';
}

/// A step takes its display from the job, which has none or a dead one. So a private sshd in the step brings it.
QByteArray visitWithDisplay(const JobEntry &entry)
{
    const QByteArray proxy =
        entry.pipedStep.toUtf8() + R"sh( bash -c 'bash "$0" remember && exec bash "$0" serve' "$visit/sshd.bash")sh";
    const QByteArray command = R"sh(ssh -F none -tt -Y -e none -i "$visit/client" -oIdentitiesOnly=yes -oBatchMode=yes \
-oLogLevel=ERROR -oUserKnownHostsFile="\"$visit/known\"" -oProxyCommand='/bin/sh "$visit/proxy"' job)sh";
    return R"sh(visit=$(umask 077 && mkdir -p ~/.slipway && mktemp -d ~/.slipway/visit-XXXXXXXX) && export visit job &&
trap 'rm -rf "$visit"' EXIT && trap exit HUP && printf '%s\n' )sh" +
           shellQuote(passage("sshd.bash")) + R"sh( >"$visit/sshd.bash" && printf 'exec %s\n' )sh" + shellQuote(proxy) +
           R"sh( >"$visit/proxy" &&
bash "$visit/sshd.bash" prepare && echo "job $(cat "$visit/host.pub")" >"$visit/known"
)sh" + toTheEnd("SHELL=/bin/sh " + command, true);
}

} // namespace

QByteArray launchScript(const LaunchPlan &plan, const QString &key)
{
    const bool takesOnlyAPath = plan.allocator.takesOnlyAPath;
    // A full home folder must not keep the user from the shell in which to make room.
    const QByteArray file = plan.order.launcher.isOnLoginNode ? "file=$(mktemp /tmp/slipway-XXXXXXXXXX)\n"
                                                              : stemOf(key) + "file=$stem.sh\n";
    return file +
           saving(takesOnlyAPath ? printingWithEnvironment(plan.script) : "printf %s " + shellQuote(plan.script)) +
           toTheEnd(shellJoin(plan.allocator.words) + (takesOnlyAPath ? " \"$file\"" : " bash \"$file\""),
                    plan.order.forwardsDisplay());
}

QByteArray visitScript(const Job &job, const JobEntry &entry, bool withDisplay)
{
    const QByteArray start =
        "job=" + shellQuote(job.id) + "\ncd " + shellQuote(job.workDirectory) + " 2>/dev/null; unset XDG_RUNTIME_DIR\n";
    if (!entry.terminalStep.isEmpty() && withDisplay)
        return start + visitWithDisplay(entry);
    if (!entry.terminalStep.isEmpty())
        return start + toTheEnd(entry.terminalStep.toUtf8() + " \"${SHELL:-/bin/sh}\"", false);
    // The remote shell may be tcsh, so it gets only a path that was found here, and the job's id.
    const QByteArray adopter = entry.adopter.section(' ', 0, 0).toUtf8();
    const QByteArray adoption =
        adopter.isEmpty() ? "set --\n"
                          : "set --; adopter=$(command -v " + adopter + ") && set -- \"$adopter\" " +
                                entry.adopter.section(' ', 1).replace("$job", "'$job'").toUtf8() + " '$SHELL' -l\n";
    const QString node = expandHostList(job.hostList).value_or(QStringList()).value(0);
    return start + adoption +
           toTheEnd("ssh -tt -e none -oConnectTimeout=5 -oLogLevel=ERROR " + QByteArray(withDisplay ? "-Y" : "-x") +
                        " -- " + shellQuote(node) + " \"$@\"",
                    withDisplay);
}

QByteArray lastingScript(const QByteArray &script, const QString &key, bool holdsJob)
{
    return stemOf(key) + "export SLIPWAY_TERMINAL=" + shellQuote("unset SLIPWAY_TERMINAL\n" + script) + R"sh(
set -- /bin/sh -c 'eval "$SLIPWAY_TERMINAL"'
{ perl -MPOSIX -MSocket -e 1 && (umask 077 && mkdir -p "${stem%/*}" && printf %s )sh" +
           shellQuote(passage("keeper.pl")) + R"sh( >"$stem.pl"); } 2>/dev/null &&
exec perl "$stem.pl" start )sh" +
           (holdsJob ? "0" : "86400") + R"sh( "$@"
echo "[This shell ends with the connection]"; exec "$@")sh";
}

QByteArray keeperScript(KeeperAction action, const QString &key)
{
    const bool attaches = action == KeeperAction::Attach;
    const QByteArray verb = attaches ? " attach" : " stop";
    return stemOf(key) + "{ read -r host <\"$stem.host\"; } 2>/dev/null || { echo '" + goneMarker + R"sh('; exit; }
[ "$host" != "$(uname -n)" ] || exec perl "$stem.pl")sh" +
           verb + "\nssh " + (attaches ? "-tt -e none" : "-n -oBatchMode=yes") +
           R"sh( -x -oConnectTimeout=5 -oLogLevel=QUIET -- "$host" perl "'$stem.pl'")sh" + verb + " || echo \"" +
           elsewhereMarker + "$host]\"";
}

QByteArray displayGuard()
{
    return R"sh([ "$DISPLAY" ] && exit; command -v xauth >/dev/null || echo "There is no xauth."; echo "DISPLAY is not set."; exit 1)sh";
}

} // namespace slipway
