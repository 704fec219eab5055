#!/usr/bin/env bash
# The quick checks of installing, which CTest runs on the build folder that it names.
set -euo pipefail
build=${1:?Usage: check_install.sh BUILD_FOLDER}
work=$(mktemp -d -t leaven-XXXXXX)
trap 'rm -rf "$work"' EXIT
cd "$work"
umask 022

# Naming the component spares install_manifest.txt, which lists what the user has installed.
cmake --install "$build" --component leaven --prefix "$work/prefix" >/dev/null
mv prefix "moved prefix"
cd "moved prefix"
version=$(env -u DISPLAY -u QT_QPA_PLATFORM bin/leaven --version)
bin/leaven-cli fit --sample --topics 8 --quiet --out "$work/results"
bin/leaven-cli report "$work/results/project.leaven" --no-check --quiet --out "$work/report.pdf"
[[ -s $work/report.pdf ]]
# Whatever data the build could fetch must be installed too.
[[ ! -d $build/share/leaven ]] || diff -r "$build/share/leaven" share/leaven
grep -q '^\.B \\-\\-topics K$' share/man/man1/leaven-cli.1
grep -q "<release version=\"${version#* }\"" share/metainfo/*.xml
grep -q "^## ${version#* }" share/doc/leaven/CHANGELOG.md
desktop-file-validate share/applications/*.desktop
appstreamcli validate --no-net share/metainfo/*.xml

cpack --config "$build/CPackConfig.cmake" -G DEB -B "$work/packages"
lintian --fail-on error "$work"/packages/*.deb
