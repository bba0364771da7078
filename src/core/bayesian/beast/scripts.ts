// Shell scripts that run a bundle. `stem` is of letters, digits, `_`, `.` and `-` alone.

/** Runs one chain in a folder of its own, or goes on with it from where it was stopped. */
export function runScript(stem: string, length: number): string {
  return `#!/usr/bin/env bash
# bash run.sh [N] runs chain N into the folder chain-N. Run again, it resumes a chain that was stopped.
# BEAST names the program, STEPS the length to reach, and THREADS how many threads to use.
set -euo pipefail
cd "$(dirname "$0")"
chain=\${1:-1}
steps=\${STEPS:-${length}}
beast=\${BEAST:-$(command -v beast || command -v beast2-mcmc || true)}
[[ $chain =~ ^[1-9][0-9]*$ ]] || { echo "The chain is a number from 1." >&2; exit 2; }
[[ -n $beast ]] || { echo "Install BEAST 2.7, or set BEAST to its path." >&2; exit 2; }

folder=chain-$chain
state=$folder/${stem}.xml.state
mkdir -p "$folder"
mode=-overwrite
reached=0
if [[ -s $state ]]; then
  mode=-resume
  # The state counts from the start of the last leg.
  stored=$(($(cat "$folder/leg") + $(sed -n "1s/.*sample='\\([0-9]*\\)'.*/\\1/p" "$state")))
  # BEAST resumes only logs that end together, so cut off what was written after the state.
  for log in "$folder"/*.log "$folder"/*.nex; do
    [[ -f $log ]] || continue
    reached=$(awk -v stored="$stored" -v kept="$log.kept" '
      { sample = /^tree STATE_/ ? substr($2, 7) : /^[0-9]/ ? $1 : "" }
      sample != "" { if (sample + 0 > stored || (seen && sample + 0 <= last)) exit; seen = 1; last = sample + 0 }
      sample == "" && seen { exit }
      { print > kept }
      END { printf "%d", last }' "$log")
    mv "$log.kept" "$log"
  done
  sed "1s/sample='[0-9]*'/sample='0'/" "$state" > "$state.kept"
  mv "$state.kept" "$state"
fi
echo "$reached" > "$folder/leg"
if ((reached >= steps)); then
  echo "Chain $chain has reached $reached steps. To go on, set STEPS higher."
  exit 0
fi

"$beast" $mode -prefix "$folder/" -seed $(((chain * 1000003 + reached) % 2147483647)) \\
  -threads "\${THREADS:-1}" -D chainLength=$((steps - reached)) ${stem}.xml < /dev/null 2>&1 | tee "$folder/screen.txt"
# BEAST exits with 0 after most failures.
grep -q "Total calculation time" "$folder/screen.txt"
`;
}

export function slurmScript(stem: string, chains: number): string {
  return `#!/usr/bin/env bash
# In this folder, run: sbatch job.slurm. Each task is an independent chain.
# If time runs out, submit it again, and each chain goes on from where it was.
#SBATCH --job-name=${stem}
#SBATCH --array=1-${chains}
#SBATCH --cpus-per-task=1
#SBATCH --mem=4G
#SBATCH --time=24:00:00
#SBATCH --requeue
#SBATCH --output=chain-%a.out
#SBATCH --open-mode=append
set -euo pipefail

# If your cluster has modules, load BEAST here.
cd "$SLURM_SUBMIT_DIR"
THREADS=\${SLURM_CPUS_PER_TASK:-1} exec bash run.sh "$SLURM_ARRAY_TASK_ID"
`;
}
