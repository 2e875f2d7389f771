#!/usr/bin/env bash
# Usage: with-wine.sh COMMAND...
# Runs COMMAND with a virtual screen and a Wine of the project's own, which stays up until it ends.
set -euo pipefail

if [[ -z ${FOURCORNER_HAS_SCREEN:-} ]]; then
    unset WAYLAND_DISPLAY
    FOURCORNER_HAS_SCREEN=1 exec xvfb-run --auto-servernum --server-args='-screen 0 1920x1200x24 -noreset' "$0" "$@"
fi

root=$(readlink -f "$(dirname "$0")/../..")
export WINEPREFIX=$root/build-windows/wine WINEDEBUG=-all LC_ALL=C.UTF-8
# Without these, Wine would offer downloads, add to the user's menus, and wait in a debugger after a crash.
# Its XInput leaves a thread running when GLFW unloads it, which can crash the editor as it ends.
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe,xinput1_4,xinput1_3,xinput9_1_0,xinput1_2,xinput1_1='

mkdir -p "$WINEPREFIX"
wineserver --persistent
trap 'wineserver --kill' EXIT
# The processes that it leaves running must not hold this script's output open.
wine winecfg /v win10 >"$WINEPREFIX.log" 2>&1 </dev/null
"$@"
