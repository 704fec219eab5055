#!/usr/bin/env bash
# Installs what is missing, builds Leaven, and opens the window on FILE or on the sample.
# With no display, it fits that input and prints the topics.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)

"$root/installer/setup.sh"
[[ -f $root/build/build.ninja ]] || cmake -S "$root" --preset release >&2
cmake --build "$root/build" --parallel "$(nproc)" --target leaven leaven-cli >&2

input=${1:---sample}
if [[ -n ${DISPLAY:-}${WAYLAND_DISPLAY:-} ]]; then
    exec "$root/build/bin/leaven" "$input"
fi
out=$(mktemp -d -t leaven-XXXXXX)
echo "There is no display, so Leaven runs on the command line. Its files go to $out." >&2
exec "$root/build/bin/leaven-cli" fit "$input" --out "$out"
