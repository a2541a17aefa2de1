# shellcheck shell=bash disable=SC2154
# The benchmarks that need campus-lab. Sourced by tests/bench/run, which has $work, report and median.

campus=/var/tmp/root-trixie/tmp/campus-lab
login=(--identity "$campus/client_key" --known-hosts "$campus/known_hosts")

on_campus() { tests/lab/in-debian trixie bash -c "eval \"\$(/lab/campus-lab env)\"; cd /tmp; $1"; }
window() { xvfb-run --auto-servernum --server-args='-screen 0 1440x900x24' session-bench "${login[@]}" --ssh "$1@127.0.0.1:18022" "${@:2}"; }

# submit USER COUNT OPTIONS
submit() { on_campus "runuser -u $1 -- bash -c 'for _ in {1..$2}; do sbatch --parsable -o /dev/null -t 30 $3 --wrap \"sleep 1500\"; done'"; }

with_campus() {
  if [[ -e $campus/client_key ]]; then "$1"; else echo "$1: skipped, because campus-lab is not up"; fi
}

# Four windows at once, each of another user. sdiag is read every 5 s, and the busiest minute counts.
load() {
  local user windows=()
  on_campus 'sacctmgr -i modify qos normal set MaxJobsPerUser=50 MaxSubmitJobsPerUser=3000' >/dev/null
  {
    submit chem1 4 '-p gpu --gres=gpu:l40s:1' && submit chem1 4 '' && submit ml1 50 '' && submit ml2 1 '-a 1-30'
    submit stats1 3000 --begin=now+5hours
  } >/dev/null
  for user in chem1:idle ml1:idle ml2:minimised stats1:idle; do
    window "${user%:*}" "${user#*:}" 330 >"$work/${user%:*}.cpu" &
    windows+=($!)
    sleep 2
  done
  sleep 20
  on_campus 'for _ in {1..64}; do sdiag; sleep 5; done' >"$work/sdiag"
  wait "${windows[@]}"
  busiest() { sed -nE "s/^\s*$1 .*count:([0-9]+) .*/\1/p" "$work/sdiag" | jq -s '[range(length - 11) as $i | .[$i + 11] - .[$i]] | max'; }
  report 'Requests a minute, 8 running jobs' "$(busiest chem1)" '<=' 20
  report 'Requests a minute, 50 running jobs' "$(busiest ml1)" '<=' 20
  report 'Requests a minute, minimised' "$(busiest ml2)" '<=' 5
  report '3,000 own pending jobs: % of a core' "$(tail -n 1 "$work/stats1.cpu")" '<' 5
  # shellcheck disable=SC2016  # the lab's shell expands it
  on_campus 'for user in chem1 ml1 ml2 stats1; do scancel -u $user; done
    sacctmgr -i modify qos normal set MaxJobsPerUser=8 MaxSubmitJobsPerUser=200' >/dev/null
}

holding() {
  local jobs
  on_campus 'sacctmgr -i modify qos normal set MaxSubmitJobsPerUser=300' >/dev/null
  mapfile -t jobs < <(submit stats1 300 --begin=now+5hours)
  XDG_DATA_HOME=$work slipway-cli hold --verbose "${login[@]}" --ssh stats1@127.0.0.1:18022 "${jobs[@]}" &>"$work/hold.log"
  report 'Holding 300 jobs: commands' "$(grep -o 'scontrol uhold' "$work/hold.log" | wc -l)" == 1
  report 'Holding 300 jobs: held' "$(on_campus 'squeue -h -u stats1 -o %r' | grep -c JobHeldUser)" == 300
  on_campus 'scancel -u stats1; sacctmgr -i modify qos normal set MaxSubmitJobsPerUser=200' >/dev/null
}

lanes() {
  local job connecting cancelling
  job=$(submit chem1 1 -H)
  truncate -s 20G "$campus/large"
  kill -STOP "$(<"$campus/run/slurmdbd.pid")"
  read -r connecting cancelling < <(window chem1 cancel "$job" /tmp/campus-lab/large) || true
  kill -CONT "$(<"$campus/run/slurmdbd.pid")"
  rm "$campus/large"
  report 'Frozen accounting: the queue shows after s' "$connecting" '<=' 15
  report 'Frozen accounting: a cancel takes s' "$(jq -n "if $cancelling < 0 then 1e9 else $cancelling end")" '<=' 2
}

latency() {
  slow-link 18023 18022 200 &
  local link=$!
  sed s/18022/18023/ "$campus/known_hosts" >"$work/known_hosts"
  sleep 1
  XDG_DATA_HOME=$work hyperfine --shell=none --runs 7 --warmup 1 --style none --export-json "$work/latency.json" \
    "ssh -p 18023 -i $campus/client_key -o UserKnownHostsFile=$work/known_hosts chem1@127.0.0.1 squeue" \
    "slipway-cli jobs --ssh chem1@127.0.0.1:18023 --identity $campus/client_key --known-hosts $work/known_hosts"
  kill "$link"
  jq -r '"ssh \(.results[0].median) s, Slipway \(.results[1].median) s"' "$work/latency.json"
  report 'jobs at 200 ms, as a multiple of ssh squeue' "$(jq '.results[1].median / .results[0].median' "$work/latency.json")" '<=' 1.3
}
