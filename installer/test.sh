#!/usr/bin/env bash
# Installs what is missing, builds with warnings as errors, lints, and runs every test offscreen.
# With "asan", it runs the tests under AddressSanitizer and UndefinedBehaviorSanitizer instead.
set -euo pipefail
cd "$(dirname "$0")/.."

preset=${1:-test}
folder=build
[[ $preset == test ]] || folder=build/$preset

installer/setup.sh tests
cmake --preset "$preset"
cmake --build "$folder" --parallel "$(nproc)"
[[ $preset != test ]] || installer/lint.sh
ctest --test-dir "$folder" --parallel "$(nproc)" --output-on-failure
