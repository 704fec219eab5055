#!/usr/bin/env bash
# Installs what is missing, builds with warnings as errors, lints, and runs every test offscreen.
# With "asan", it runs the tests under AddressSanitizer and UndefinedBehaviorSanitizer instead.
# With "tsan", it runs those of the core under ThreadSanitizer.
set -euo pipefail
cd "$(dirname "$0")/.."

preset=${1:-test}
folder=build
[[ $preset == test ]] || folder=build/$preset
target=all
tests=()
if [[ $preset == tsan ]]; then
    target=core-tests
    tests=(--label-regex core)
fi

installer/setup.sh tests
cmake --preset "$preset"
cmake --build "$folder" --target "$target" --parallel "$(nproc)"
[[ $preset != test ]] || installer/lint.sh
ctest --test-dir "$folder" --parallel "$(nproc)" --output-on-failure "${tests[@]}"
