# shellcheck shell=bash
# Building and running under ASan and UBSan, for tools/fuzz and tools/soak.

# shellcheck source=tools/lib/build.sh
source "$(dirname "${BASH_SOURCE[0]}")/build.sh"

export UBSAN_OPTIONS=print_stacktrace=1

# prepare_sanitized CMAKE_OPTION [COMPILER_FLAG...]: as prepare. No finding is recovered from.
prepare_sanitized() {
    CXX=clang++-16 CXXFLAGS="-fsanitize=address,undefined -fno-sanitize-recover=all \
-D_GLIBCXX_ASSERTIONS -gline-tables-only ${*:2}" prepare "$1" "${FUZZ_PACKAGES[@]}"
    # CMake takes a compiler and its flags only into a new folder.
    if ! grep --quiet '^CMAKE_CXX_FLAGS:.*-fsanitize=address' "$BUILD/CMakeCache.txt"; then
        say "$BUILD holds a build without the sanitizers"
        return 1
    fi
}
