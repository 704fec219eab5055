#!/usr/bin/env bash
# Installs what is missing, builds Leaven, and puts a .deb and a relocatable archive in build/packages.
set -euo pipefail
cd "$(dirname "$0")/.."
umask 022

installer/setup.sh
[[ -f build/build.ninja ]] || cmake --preset release
cmake --build build --parallel "$(nproc)" --target leaven leaven-cli man-pages
if [[ ! -f build/share/leaven/glove-en-100d.vectors ]]; then
    echo "A package needs the English word vectors, and the build could not fetch them." >&2
    exit 1
fi
rm -rf build/packages
cpack --config build/CPackConfig.cmake -B build/packages
rm -r build/packages/_CPack_Packages
