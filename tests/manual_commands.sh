#!/usr/bin/env bash
# Runs the leaven-cli commands of the README and the manual as they are written, each page's in a new folder.
# Those that name DATA need corpora that the repository does not hold.
set -euo pipefail
build=${1:?Usage: manual_commands.sh BUILD_FOLDER}
root=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d -t leaven-XXXXXX)
trap 'rm -rf "$work"' EXIT

ran=0
for page in "$root"/README.md "$root"/docs/*.md; do
    cd "$(mktemp -d -p "$work")"
    ln -s "$build" build
    while IFS= read -r command; do
        # A build that could not fetch this sample goes on without it.
        [[ $command != *sotu* ]] || [[ -f $build/share/leaven/state-of-the-union.jsonl ]] || break
        echo "${page##*/}: $command"
        PATH=$build/bin:$PATH bash -c "$command" </dev/null >output 2>&1 || { cat output; exit 1; }
        ((++ran))
    done < <(sed -n '/^```sh/,/^```$/p' "$page" | grep -E 'leaven-cli |^printf ' | grep -v DATA)
done
((ran > 10))
