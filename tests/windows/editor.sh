#!/usr/bin/env bash
# Usage: editor.sh ZIP SCREENSHOT_FOLDER
# Drives fourcorner-editor.exe from the zip with a real pointer and keys.
set -euo pipefail
# shellcheck source=tests/windows/common.sh
source "$(dirname "$0")/common.sh"
screenshots=$2
rm -rf "$screenshots"
mkdir -p "$screenshots"

window=
settings=$WINEPREFIX/drive_c/users/$(id -un)/AppData/Roaming/Fourcorner
rm -rf "$settings"
mkdir "$work/关卡"
cd "$work"
# In a window of 1280 × 720, the crate lies under (470, 360), and 120 pixels are 100 units.
cat >关卡/двор.json <<'END'
{"version": 1, "bounds": {"x": 0, "y": 0, "width": 600, "height": 400},
 "obstacles": [{"x": 240, "y": 140, "width": 120, "height": 120, "name": "木箱"}]}
END

# eventually COMMAND... waits up to a minute for COMMAND to succeed.
eventually() {
    local deadline=$((SECONDS + 60))
    until "$@" 2>/dev/null; do
        if ((SECONDS > deadline)); then
            photograph failure || true
            return 1
        fi
        sleep 0.2
    done
}

# Makes the window whose title matches the one that `window` names and that keys go to.
focus() {
    window=$(xdotool search --onlyvisible --limit 1 --name "$1") && xdotool windowfocus --sync "$window"
}

shows() {
    eventually focus "$1"
}

lacks() {
    ! xdotool search --onlyvisible --name "$1" >/dev/null
}

# For a person to look at. Nothing says when a window has been painted, so it allows a moment.
photograph() {
    sleep 1
    xwd -id "$window" -silent | xwdtopnm 2>/dev/null | pnmtopng >"$screenshots/$1.png"
}

start() {
    wine "$programs/fourcorner-editor.exe" "$@" &
    editor=$!
}

# quit TITLE fails if a question keeps that window open.
quit() {
    xdotool key ctrl+q
    eventually lacks "$1" && wait "$editor"
}

has_copy_with() {
    grep -qF "$1" "$settings"/recovery/*/scene.json && grep -q : "$settings"/recovery/*/fingerprint
}

# type_path PATH answers the system's file dialog.
type_path() {
    xdotool key Home shift+End
    xdotool type "$1"
    xdotool key Return
}

start '关卡\двор.json'
expect "it opens a scene whose name is in two scripts" shows '^двор.json - Fourcorner$'
xdotool mousemove --window "$window" 470 360 mousedown 1 mousemove_relative 60 0 mousemove_relative 60 0 mouseup 1
expect "a drag is kept under %APPDATA%" eventually has_copy_with '"x": 340'
first=$editor

start
expect "it finds its examples" shows '^stage.json - Fourcorner$'
expect "it does not offer the work of an editor that is running" quit '^stage.json'
kill -KILL "$first"
wait "$first" 2>/dev/null || true

start
shows '^stage.json - Fourcorner$'
xdotool key Return
expect "it recovers the work of an editor that was killed" shows '^двор.json \* - Fourcorner$'
xdotool key ctrl+s
expect "it saves that where it came from" eventually grep -qF '"x": 340' 关卡/двор.json
expect "a save leaves no recovery copy" eventually rmdir "$settings/recovery"
expect "a save leaves no other file" test "$(ls -A 关卡)" = двор.json

xdotool key ctrl+shift+s
expect "Save as shows the system's dialog" shows '^Save the scene$'
photograph save-as
type_path copy
expect "the dialog adds the extension" shows '^copy.json - Fourcorner$'
expect "the copy is in the scene's folder" cmp 关卡/copy.json 关卡/двор.json

xdotool key ctrl+o
expect "Open shows the system's dialog" shows '^Open a'
xdotool key Escape
expect "it can be cancelled" eventually lacks '^Open a'
shows '^copy.json - Fourcorner$'
cp -r "$programs/scenes" .
xdotool key ctrl+o
expect "it can be shown again" shows '^Open a'
type_path "$windows_work\\scenes\\linked-level.json"
expect "it opens a linked level by its whole path" shows '^linked-level.json - Fourcorner$'
photograph linked-level
expect "it quits" quit '^linked-level.json'
expect "its preferences are under %APPDATA%" grep -qF linked-level.json "$settings/preferences.json"

# The width of a PNG file is in these four bytes.
width_of() {
    od --address-radix=n --format=u4 --endian=big --skip-bytes=16 --read-bytes=4 "$1" | tr -d ' '
}
set_dots_per_inch() {
    wine reg add 'HKCU\Control Panel\Desktop' /v LogPixels /t REG_DWORD /d "$1" /f >/dev/null
}
set_dots_per_inch 192
status=0
wine "$programs/fourcorner-editor.exe" '关卡\двор.json' --screenshot large.png || status=$?
set_dots_per_inch 96
expect "it takes a screenshot" test "$status" = 0
cp large.png "$screenshots/double-scale.png"
expect "on a screen at 200% the window grows" test "$(width_of large.png)" -gt 1600

wine "$programs/fourcorner-editor.exe" 没有.json --screenshot none.png 2>errors && fail "a missing file passed"
expect "an error reaches a script" grep -qF '没有.json: cannot read' errors
