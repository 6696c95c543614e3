#!/usr/bin/env bash
# Plays the given program on Wayland. Weston draws its two monitors on a private X display, where xdotool can
# press keys. scripts/check-new-desktop runs this.
set -euo pipefail
scratch=$(mktemp -d)
started=()
trap 'kill "${started[@]}" || true; wait; rm -rf "$scratch"' EXIT
export HOME=$scratch XDG_RUNTIME_DIR=$scratch ALSOFT_DRIVERS=null
cd "$scratch"

# The first argument says what is expected, and the rest is a command that tells.
expect() {
    for _ in {1..300}; do
        if "${@:2}" >/dev/null 2>&1; then echo "ok: $1" && return; fi
        sleep 0.1
    done
    echo "FAILED: $1" >&2
    exit 1
}
monitors() { xwininfo -root -children | awk '/Weston Compositor/ { print $1 }' | sort; }
has_two_monitors() { [[ $(monitors | wc -l) == 2 ]]; }

pastes_command() { WAYLAND_DISPLAY=game timeout 2 wl-paste --type 'text/plain;charset=utf-8' | grep 'updraft-sim throw'; }

printf '[core]\nidle-time=0\n[shell]\nnum-workspaces=2\npanel-position=none\n' >weston.ini
weston --backend=x11-backend.so --use-pixman --output-count=2 --width=800 --height=800 --socket=game \
    --config="$scratch/weston.ini" >weston.log 2>&1 &
started+=($!)
expect "Weston starts" has_two_monitors
expect "Weston listens" test -S game
# A new window opens on the monitor that the mouse is on.
second=$(monitors | tail -1)
xdotool windowmove --sync "$second" 800 0 windowfocus --sync "$second" mousemove 1190 400 mousemove 1200 400

env --unset=DISPLAY WAYLAND_DISPLAY=game WAYLAND_DEBUG=client "$1" --world flat --size 700x700 --log-widgets >log 2>protocol &
started+=($!)
expect "the game draws its panel" grep widgets log
expect "the app id is updraft" grep 'set_app_id("updraft")' protocol

# Weston places the window at random, so the mouse's place within it tells where it is.
xdotool mousemove 1201 401 mousemove 1200 400
expect "the mouse is over the window" grep 'wl_pointer.*motion' protocol
sleep 0.5
read -r mouse_x mouse_y < <(grep 'wl_pointer.*motion' protocol | tail -1 | sed -E 's/.*, ([0-9]+)\.[0-9]+, ([0-9]+)\..*/\1 \2/')
read -r x y < <(jq -rs 'map(.widgets // empty) | last | .[] | select(.name == "Copy as command") | "\(.x) \(.y)"' log)
xdotool mousemove $((1200 - mouse_x + x)) $((400 - mouse_y + y)) click 1
expect "a click copies the command" grep Copied log
xdotool key super+F2
expect "another workspace hides the window" grep 'wl_keyboard.*leave' protocol
sleep 2
expect "the hidden window answers a paste" pastes_command

own_output=$(grep -oE 'wl_surface.[0-9]+\.enter\(wl_output.[0-9]+' protocol | sed -n '1s/.*(//p')
xdotool key super+F1 sleep 1 click 1 key F1
expect "F1 fills the window's own monitor" grep -F "set_fullscreen($own_output)" protocol

weston --backend=headless-backend.so --socket=seatless >>weston.log 2>&1 &
started+=($!)
expect "a Weston with no keyboard listens" test -S seatless
env --unset=DISPLAY WAYLAND_DISPLAY=seatless "$1" --world flat --screenshot start.png 2>refusal || true
expect "that gives a message and no crash" grep 'no keyboard or mouse' refusal
