#!/usr/bin/env bash
# Tries the packages of package.sh on a new Debian 12 that has no checkout: first the archive, as an ordinary user
# with no Qt and no font, then the .deb. Needs root and debootstrap. Screenshots and reports go to build/fresh.
# An argument names an unused debootstrap folder to copy, which saves making one.
set -euo pipefail
cd "$(dirname "$0")/.."
# The mounts below then end with this script.
[[ ${OWN_MOUNTS:-} ]] || OWN_MOUNTS=1 exec unshare --mount installer/check_fresh.sh "$@"

root=$(mktemp -d -p /var/tmp leaven-XXXXXX)
trap 'umount -q "$root/proc" || true; rm -rf --one-file-system "$root"' EXIT
chmod 755 "$root"
if (($# > 0)); then
    cp -a "$1/." "$root"
else
    debootstrap --variant=minbase bookworm "$root" >/dev/null
fi
mount -t proc proc "$root/proc"
cp /etc/resolv.conf /etc/hosts "$root/etc"
cp build/packages/leaven_*.deb build/packages/leaven-*.tar.gz "$root/opt"

inside() { chroot "$root" env -i PATH=/usr/sbin:/usr/bin:/sbin:/bin LANG=C.UTF-8 DEBIAN_FRONTEND=noninteractive "$@"; }
install() { inside sh -c "apt-get install -y -qq --no-install-recommends $* >/dev/null"; }

# try NAME FOLDER: runs the programs in FOLDER as the user, and keeps what they make under NAME.
try() {
    inside runuser -u user -- bash -euo pipefail -s "$@" <<'SCRIPT'
mkdir ~/"$1" && cd ~/"$1"
"$2/leaven-cli" fit --sample --expand drex --topics 8 --quiet --out . >topics.txt
grep -q 'GloVe (English, bundled)' run.json
"$2/leaven-cli" report project.leaven --quiet --out report.pdf
grep -qa /FontFile report.pdf
xvfb-run -a -s '-screen 0 1280x720x24 -fbdir .' bash -ec '
    "$0" project.leaven & trap "kill $!" EXIT
    timeout 60 xdotool search --sync --name "^project.*Leaven" >/dev/null
    sleep 5 && cp Xvfb_screen0 window.xwd' "$2/leaven"
SCRIPT
    cp "$root/home/user/$1/window.xwd" "build/fresh/$1.xwd"
    cp "$root/home/user/$1/report.pdf" "build/fresh/$1.pdf"
    echo "The $1 works."
}

mkdir -p build/fresh
inside apt-get update -qq
install xvfb xauth xdotool
inside useradd --create-home user
inside sh -c '! dpkg-query --show | grep -E "^(libqt|fonts-)"'
inside runuser -u user -- sh -c 'mkdir ~/"my programs" && tar -xf /opt/*.tar.gz -C ~/"my programs" --strip-components 1'
try archive "/home/user/my programs/bin"

install '/opt/*.deb'
try deb /usr/bin
inside sh -c 'apt-get purge -y -qq leaven >/dev/null && ! ls -d /usr/bin/leaven* /usr/share/leaven 2>/dev/null'
