#!/usr/bin/env bash
# For scripts that play: a scratch folder to work in, an X server of their own, and waiting.

scratch=$(mktemp -d)
cd "$scratch" || exit
tidy_up() { :; }
trap 'tidy_up; jobs -p | xargs -r kill 2>/dev/null; wait; rm -rf "$scratch"' EXIT

fail() {
    echo "$(basename "$0"): $*" >&2
    exit 1
}

# Waits up to a minute for a command to succeed.
await() {
    for _ in $(seq 600); do
        "$@" && return
        sleep 0.1
    done
    fail "waited in vain for: $*"
}

number=20
while [ -e "/tmp/.X$number-lock" ] || [ -e "/tmp/.X11-unix/X$number" ]; do number=$((number + 1)); done
Xvfb ":$number" -screen 0 1280x1024x24 -nolisten tcp -noreset -fbdir . -displayfd 3 3>ready 2>xvfb.log &
await test -s ready
export DISPLAY=":$number" SNAKE_HOME="$scratch/home" LC_ALL=C.UTF-8
unset WAYLAND_DISPLAY WAYLAND_SOCKET LANGUAGE
