# shellcheck shell=bash
# What the tests of the zip share. Their first argument is the zip.

source_root=$(readlink -f "$(dirname "$0")/../..")
work=$(mktemp -d "$WINEPREFIX/drive_c/test XXXX")
# The same folder as Windows names it.
windows_work="C:\\${work##*/}"
export source_root windows_work
trap 'rm -rf "$work"' EXIT

unzip -q "$1" -d "$work"
mv "$work"/fourcorner-* "$work/Программы 工具"
export programs="$work/Программы 工具"

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# expect WHAT COMMAND... fails unless COMMAND succeeds.
expect() {
    "${@:2}" || fail "$1"
    echo "ok: $1"
}
