# shellcheck shell=bash
# Configuring and building, for the scripts in tools/.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd -P)
BUILD=${BLOBBER_BUILD_DIR:-$ROOT/build/release}
JOBS=${BLOBBER_JOBS:-$(getconf _NPROCESSORS_ONLN)}

# shellcheck source=tools/lib/packages.sh
source "$ROOT/tools/lib/packages.sh"

# prepare CMAKE_OPTION PACKAGE...: installs what is missing and configures the build folder.
prepare() {
    local option=$1 log
    shift
    install_missing "$@"
    if ! log=$(cmake -S "$ROOT" -B "$BUILD" -G Ninja ${option:+"$option"} 2>&1 </dev/null); then
        echo "$log" >&2
        has_apt || name_packages "$@"
        return 1
    fi
}

# build TARGET: builds it, printing nothing when it is up to date.
build() {
    ninja -C "$BUILD" -j "$JOBS" "$1" </dev/null |
        sed -u -e '/^ninja: Entering/d' -e '/^ninja: no work/d' -e '/Re-checking globbed/d' >&2
}

# build_game PACKAGE...: for someone who only wants the game. Warnings are as strict as suits the
# compiler, unless the game has been built here already: a change would compile it all again.
build_game() {
    if [[ -x $BUILD/blobber ]]; then
        prepare "" "$@"
    else
        prepare -UBLOBBER_WERROR "$@"
        say "building the game; the first time takes a few minutes"
    fi
    build blobber
}

# need NAME VALUE PATTERN WORDS: ends the tool, with its usage, unless an argument fits.
need() {
    if [[ ! $2 =~ $3 ]]; then
        say "$1 must be $4, not '$2'"
        usage >&2
        exit 2
    fi
}
