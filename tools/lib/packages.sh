# shellcheck shell=bash
# The Debian packages that each tool needs, and the installing of those that are missing.

# Each entry is "Debian package: what to look for on another system".
# shellcheck disable=SC2034  # The scripts that source this file use the lists.
PLAY_PACKAGES=(
    "g++: a C++20 compiler (GCC 12 or later)"
    "cmake: CMake 3.22 or later"
    "ninja-build: Ninja"
    "pkgconf: pkg-config"
    "ccache: ccache (optional)"
    "mold: mold (optional)"
    "libcli11-dev: CLI11"
    "libcmark-dev: cmark"
    "libepoxy-dev: libepoxy"
    "libexpected-dev: tl::expected"
    "libfmt-dev: fmt"
    "libfreetype-dev: FreeType"
    "libglm-dev: glm"
    "libimgui-dev: Dear ImGui, with its SDL2 and OpenGL 3 back ends"
    "libmeshoptimizer-dev: meshoptimizer"
    "libsdl2-dev: SDL2"
    "libstb-dev: stb"
    "libtinygltf-dev: tinygltf"
    "libxxhash-dev: xxHash"
    "nlohmann-json3-dev: nlohmann-json"
    "libgl1: OpenGL"
    "libgl1-mesa-dri: a driver for OpenGL 3.3"
    "libegl1: EGL (for screenshots without a display)"
    "libegl-mesa0: a driver for EGL"
    "fonts-dejavu-core: the font DejaVu Sans"
    "fonts-ebgaramond: the font EB Garamond 12"
)

TEST_PACKAGES=(
    "${PLAY_PACKAGES[@]}"
    "ffmpeg: ffmpeg and ffprobe"
    "libgtest-dev: GoogleTest"
    "libgmock-dev: GoogleMock"
    "librapidcheck-dev: RapidCheck"
)

LINT_PACKAGES=(
    "${TEST_PACKAGES[@]}"
    "clang-format-16: clang-format-16"
    "clang-tidy-16: clang-tidy-16"
    "flake8: flake8"
    "git: git"
    "glslang-tools: glslangValidator"
    "mypy: mypy"
    "python3-numpy: numpy"
    "shellcheck: ShellCheck"
)

PACKAGE_PACKAGES=(
    "${PLAY_PACKAGES[@]}"
    "dpkg-dev: dpkg-shlibdeps"
)

BENCH_PACKAGES=(
    "${PLAY_PACKAGES[@]}"
    "xauth: xauth"
    "xvfb: xvfb-run"
)

TOUR_PACKAGES=(
    "${PLAY_PACKAGES[@]}"
    "imagemagick: ImageMagick"
    "python3: Python 3.11 or later"
)

FUZZ_PACKAGES=(
    "${TEST_PACKAGES[@]}"
    "clang-16: clang++-16"
    "libclang-rt-16-dev: its libFuzzer and sanitizers"
    "llvm-16: llvm-symbolizer"
)

say() {
    echo "${0##*/}: $*" >&2
}

has_apt() {
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

# Lists the entries given, for a person who must install them by other means.
name_packages() {
    say "this needs, with their development files:"
    printf '  %s\n' "${@#*: }" >&2
}

# Installs those of the entries given that are missing. Without apt it does nothing.
install_missing() {
    has_apt || return 0
    local installed package missing=()
    installed=$(dpkg-query --show --showformat='${db:Status-Status} ${Package}\n')
    for package in "${@%%:*}"; do
        grep --quiet --line-regexp --fixed-strings "installed $package" <<<"$installed" ||
            missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    say "installing ${missing[*]}"
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            say "there is no sudo here. As root, run: apt-get install ${missing[*]}"
            return 1
        fi
        apt=(sudo "${apt[@]}")
    fi
    # Standard input may be a script meant for the game, and standard output is for its results.
    "${apt[@]}" update </dev/null >&2 || say "could not refresh the package lists; trying anyway"
    if ! "${apt[@]}" install --yes --no-install-recommends "${missing[@]}" </dev/null >&2; then
        say "could not install: ${missing[*]}"
        return 1
    fi
}
