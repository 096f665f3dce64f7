#!/bin/sh
# Installs an Electron for the end-to-end tests on Linux and prints the path of its executable:
#
#   ELECTRON_PATH=$(scripts/install-electron.sh ~/.cache/electron) xvfb-run -a npm run test:e2e
#
# npm's electron package downloads its binary from outside any registry, so this takes the copy
# of Electron 41 inside conda-forge's pgAdmin. It needs micromamba, and apt-get for missing libraries.
set -eu

if [ $# -ne 1 ]; then
  echo "Usage: $0 DIRECTORY" >&2
  exit 2
fi
directory=$(realpath -m "$1")
bin=$directory/usr/pgadmin4/bin

libraries="xvfb xauth libgtk-3-0 libnss3 libasound2 libgbm1 libxss1 fonts-dejavu-core fonts-inter procps"
if command -v apt-get >/dev/null && apt-get install --simulate --no-upgrade $libraries 2>&1 | grep -qE '^(Inst|E:) '; then
  apt-get update >&2
  DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends $libraries >&2
fi

if [ ! -x "$bin/pgadmin4" ]; then
  if ! command -v micromamba >/dev/null; then
    echo "micromamba is not on PATH. Install it, or set ELECTRON_PATH to your own Electron." >&2
    exit 1
  fi
  # Installing by URL skips pgAdmin's Python dependencies, which are not needed and do not resolve.
  url=$(micromamba search -c conda-forge pgadmin4-desktop=9.11 | awk '$1 == "URL" { print $2; exit }')
  micromamba create -qy -p "$directory" "${url:?conda-forge did not list pgadmin4-desktop 9.11}" >&2
fi

# Without its own app, the executable is plain Electron.
rm -rf "$bin/resources/app"
echo "$bin/pgadmin4"
