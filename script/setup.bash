# What script/play, script/test and script/benchmark share. They source it; it is not run.
# It reports on stderr, since stdout may be carrying JSON. macOS's bash 3.2 must be able to run it.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
VENV=$ROOT/.venv
BIN=$VENV/bin

say() { echo "$*" >&2; }
fail() { say "$*"; exit 1; }
has() { command -v "$1" >/dev/null; }

# ---- System packages

as_root() {
    if [ "$(id -u)" = 0 ]; then
        "$@"
    elif [ -t 0 ]; then
        sudo "$@"
    else
        sudo -n "$@"
    fi
}

can_apt() { has apt-get && { [ "$(id -u)" = 0 ] || has sudo; }; }

# Once a run. One unreachable source fails the update, though the others may have all we need.
apt_update() {
    [ -n "${APT_UPDATED:-}" ] || as_root apt-get update -qq >&2 || true
    APT_UPDATED=yes
}

apt_install() {
    can_apt || return 1
    say "Installing with apt: $*"
    apt_update
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq -y --no-install-recommends "$@" </dev/null >/dev/null
}

has_library() {
    local libraries
    libraries=$(PATH=$PATH:/sbin:/usr/sbin ldconfig -p 2>/dev/null) || true
    [[ $libraries == *"$1"* ]]
}

# Takes Debian's names.
has_package() {
    case $1 in
        libportaudio2) has_library libportaudio.so ;;
        pulseaudio-utils) has paplay ;;
        libasound2-plugins) compgen -G '/usr/lib*/alsa-lib/*_pcm_pulse.so' >/dev/null ||
            compgen -G '/usr/lib/*/alsa-lib/*_pcm_pulse.so' >/dev/null ;;
        chromium) has chromium || has chromium-browser ;;
        *) has "$1" ;;
    esac
}

# Going without is not fatal: voiceplay plays typed and silent, and tests say what they miss.
# On macOS, PortAudio comes with sounddevice and the voice with the system.
system_packages() {
    [ "$(uname)" = Linux ] || return 0
    local package missing=()
    for package in "$@"; do
        has_package "$package" || missing+=("$package")
    done
    [ ${#missing[@]} = 0 ] || apt_install "${missing[@]}" ||
        say "Missing, by their Debian names: ${missing[*]}. Install them with your package manager."
}

# ---- Python

is_recent() { "$1" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; }

# The versions that every dependency has wheels for come first.
find_python() {
    local python
    for python in python3.13 python3.12 python3.11 python3 python; do
        if is_recent "$python"; then
            echo "$python"
            return
        fi
    done
    fail "voiceplay needs Python 3.11 or later. Install it, then run this again."
}

make_venv() {
    local python
    python=$(find_python) || exit
    [ -w "$ROOT" ] || fail "Cannot write to $ROOT. Copy it to a folder of your own."
    if ! "$python" -c 'import ensurepip' 2>/dev/null; then
        apt_install "$python-venv" ||
            fail "Python's venv module is missing. Install $python-venv, then run this again."
    fi
    say "Making a Python environment in $VENV"
    "$python" -m venv --clear "$VENV" >&2
}

# python_packages EXTRAS: pip runs only when what it would install has changed, or the checkout
# has moved. The stamp is written last, so an interrupted install is finished the next time.
python_packages() {
    local extras=$1 stamp=$VENV/installed-${1:-game} wanted pins=
    # Not every pinned version has wheels elsewhere.
    [ "$(uname)" != Linux ] || pins=--constraint=constraints.txt
    wanted=$({ echo "$ROOT"; cat "$ROOT/pyproject.toml" "$ROOT/constraints.txt"; } | cksum)
    if [ -x "$BIN/python" ] && [ "$(cat "$stamp" 2>/dev/null)" = "$wanted" ]; then
        return
    fi
    "$BIN/python" -m pip --version >/dev/null 2>&1 || make_venv
    say "Installing Python packages. The first time takes a minute or two."
    (cd "$ROOT" && "$BIN/python" -m pip install --quiet --disable-pip-version-check \
        --prefer-binary $pins --editable ".${extras:+[$extras]}" >&2) ||
        fail "pip failed, for the reason above. Check the connection, then run this again."
    echo "$wanted" >"$stamp"
}

# ---- The two set-ups

set_up_game() {
    system_packages libportaudio2 espeak-ng
    python_packages ""
}

# set_up_development EXTRAS
set_up_development() {
    system_packages libportaudio2 espeak-ng pulseaudio pulseaudio-utils libasound2-plugins chromium
    # Human recordings come through `apt-get download`, which needs the package lists.
    if can_apt && ! apt-cache show tuxpaint-stamps-default >/dev/null 2>&1; then
        say "Updating apt's package lists"
        apt_update
    fi
    python_packages "$1"
    export PATH=$BIN:$PATH
    cd "$ROOT"
}
