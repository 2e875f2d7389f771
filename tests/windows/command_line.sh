#!/usr/bin/env bash
# Usage: command_line.sh ZIP NATIVE_PROGRAM
# Runs fourcorner.exe from the zip, and expects the bytes and the status that Linux gives.
set -euo pipefail
# shellcheck source=tests/windows/common.sh
source "$(dirname "$0")/common.sh"
native=$2

# Each program gets a copy of these files to work in.
mkdir -p "$work/linux/cases" "$work/linux/关卡 𠮷"
cd "$work/linux"
cp -r "$programs"/{scenes,examples} "$source_root"/tests/cases/*_levels .
cp scenes/castle/*.tmx "关卡 𠮷"
cp scenes/doors.json "关卡 𠮷/Двери.json"
for set in classic shortest check shapes dungeons; do
    sed -E 's/.*"scene": ?(\{.*\}), ?"expect".*/\1/' "$source_root/tests/cases/$set.jsonl" |
        split --lines=1 --numeric-suffixes --suffix-length=3 --additional-suffix=.json - "cases/$set"
done
cp -r "$work/linux" "$work/windows"

on_linux() {
    local status=0
    (cd "$work/linux" && "$native" "$@" >out 2>err) || status=$?
    echo "$status" >"$work/linux/status"
}

on_windows() {
    local status=0
    (cd "$work/windows" && wine "$programs/fourcorner.exe" "$@" >out 2>err) || status=$?
    echo "$status" >"$work/windows/status"
}

# agree STATUS WHAT compares all that the two have written.
agree() {
    diff -r --exclude=cases "$work/linux" "$work/windows" | head -n 20 >&2 || fail "$2 differs from Linux"
    expect "$2" grep -qx "$1" "$work/windows/status"
}

# same STATUS WORD... runs both with the same words.
same() {
    on_linux "${@:2}"
    on_windows "${@:2}"
    agree "$1" "${*:2}"
}

on_linux check cases/*.json --json
on_windows check 'cases\*.json' --json
agree 1 "every case, by a wildcard"
expect "each case has an answer" test "$(wc -l <out)" -ge "$(find cases -type f | wc -l)"

for scene in scenes/{maze,round-and-square,dungeon}.json cases/shapes0{2,5,8}0.json; do
    same 0 follow "$scene" --json
done
same 0 route scenes/round-and-square.json --router refined
same 0 bake scenes/maze.json -o печь.bake
same 0 route scenes/maze.json --router shortest --baked печь.bake --json
same 0 render scenes/linked-level.json --animate --show art -o level.svg
same 0 render scenes/round-and-square.json --animate -o -
same 0 export scenes/dungeon.json -o dungeon.tmx
same 1 check examples/crypt scenes/doors.json --report report.html --junit junit.xml
same 0 import shape_levels/isometric.tmx -o isometric.json
same 0 route scenes/stage.json --json --trips - <<<''
same 2 route "没有.json"
same 2 check 'scenes/*.ldtk'
same 2 render scenes/stage.json -o scenes/maze.json

on_linux check "关卡 𠮷/Двери.json"
on_windows check '关卡 𠮷\Двери.json'
agree 1 "a name in three scripts, with a backslash"

# A word with a space reaches the program in quotes, so this one stands for a project.
on_linux import "关卡 𠮷/*.tmx" --link --level '*' -o scenes/связь.json
on_windows import "$windows_work\\windows\\关卡 𠮷\\*.tmx" --link --level '*' -o 'scenes\связь.json'
expect "a path with a drive is stored as a relative one" cmp "$work"/{linux,windows}/scenes/связь.json
same 0 route scenes/связь.json --level hall --from 40,40 --to 60,40
same 0 check "关卡 𠮷/*.tmx" --level hall --from 40,40 --to 60,40

# Wine makes a share of each folder in here.
mkdir -p "$WINEPREFIX/dosdevices/unc/nas"
ln -sfn "$work/windows" "$WINEPREFIX/dosdevices/unc/nas/game"
on_linux route scenes/linked-level.json --json
on_windows route '\\nas\game\scenes\linked-level.json' --json
agree 0 "a linked scene on a share"
on_windows import '\\nas\game\scenes\castle\*.tmx' --link -o '\\nas\game\scenes\shared.json'
expect "a path within a share is relative" grep -qF '"castle/*.tmx"' "$work/windows/scenes/shared.json"
on_windows import '\\nas\game\scenes\castle\hall.tmx' --link -o local.json
expect "a path to a share is whole" grep -qF '"//nas/game/scenes/castle/hall.tmx"' "$work/windows/local.json"
on_windows route local.json --from 40,40 --to 60,40
expect "that path is followed" grep -qx 0 "$work/windows/status"

# has_header PROGRAM PATTERN, and needs_only_windows PROGRAM, read a program's headers.
has_header() {
    x86_64-w64-mingw32-objdump -p "$programs/$1" >"$work/headers" && grep -q "$2" "$work/headers"
}
needs_only_windows() {
    has_header "$1" 'DLL Name: KERNEL32' && ! has_header "$1" 'DLL Name: lib'
}
expect "the command line needs no DLL of MinGW's" needs_only_windows fourcorner.exe
expect "the editor needs none" needs_only_windows fourcorner-editor.exe
expect "the editor opens no console" has_header fourcorner-editor.exe 'Subsystem.*Windows GUI'
expect "the editor has an icon" grep -q GLFW_ICON < <(wrestool --list "$programs/fourcorner-editor.exe")
