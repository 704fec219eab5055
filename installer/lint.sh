#!/usr/bin/env bash
# Checks formatting and runs ruff and clang-tidy, after a build with the "test" preset.
# An argument limits clang-tidy to the units that match it:
#   installer/lint.sh 'unity_core_io|kernels/dense'
set -euo pipefail
cd "$(dirname "$0")/.."

find app core ui tests installer \( -name '*.cpp' -o -name '*.h' \) -print0 | xargs -0 clang-format-19 --dry-run --Werror

# Debian 12 has no ruff, so it comes from conda-forge or else from PyPI.
PATH=$PATH:$PWD/build/ruff/bin
if ! command -v ruff >/dev/null; then
    if command -v micromamba >/dev/null; then
        micromamba create -y -q -p "$PWD/build/ruff" -c conda-forge ruff
    else
        python3 -m venv build/ruff && build/ruff/bin/pip install -q ruff
    fi
fi
ruff check --quiet --no-cache --isolated --line-length 130 --select E,F,W,B,UP,ANN --ignore ANN401 tests

# clang-tidy spends its time in library headers, so it reads each folder as one unit, as the build does.
# Warnings are left to the compiler (-w): clang objects to deprecations inside GCC 12's own headers.
sed -n 's/^ *"file": "\(.*\)",\?$/\1/p' build/compile_commands.json |
    grep -vE '/leaven_resources.dir/|/qrc_|mocs_compilation' | grep -E "${1:-.}" |
    xargs -d '\n' -n 1 -P "${JOBS:-$(nproc)}" clang-tidy-19 -p build --extra-arg=-w --config-file=.clang-tidy --quiet 2>&1 |
    { grep -v 'warnings\? generated' || true; }
