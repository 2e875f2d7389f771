#!/usr/bin/env bash
set -euo pipefail

usage() {
    cat <<'END'
Installs the Debian packages that are missing, builds Fourcorner into build/, and then:

  ./run.sh [SCENE]                 opens the editor on SCENE, or on an example
  ./run.sh build                   stops there
  ./run.sh test [CTEST OPTION...]  runs every test
  ./run.sh bench [OPTION...]       times the routers beside Detour; --help lists the options
  ./run.sh fuzz [SECONDS [NAME]]   runs each fuzzer, or the one named, for 60 seconds or as given
  ./run.sh deb                     makes a Debian package
  ./run.sh windows [test]          cross-builds a zip for Windows in build-windows/; test runs it under Wine
  ./run.sh csharp [test]           makes the NuGet and Unity packages in build-csharp/; test tries them
  ./run.sh bench-bindings MAP...   times routes on Moving AI maps through C, C# and JavaScript

These build the editor for a browser, into build-web/site/:

  ./run.sh web [serve [PORT]]      serves it on localhost, at port 8000 or as given
  ./run.sh web build               only builds it, and the npm package
  ./run.sh web test                lints both, and tests them in Chromium; `web lint` only lints

  ./run.sh packages GROUP...       only installs: build, test, tools, fuzz, sources, web, chromium, windows, wine,
                                   mono, deb or lint
END
}

root=$(dirname "$(readlink -f "$0")")
readonly root
readonly jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}

declare -rA packages=(
    [build]="g++ cmake ninja-build pkgconf
             libexpected-dev libfmt-dev nlohmann-json3-dev libpugixml-dev zlib1g-dev libzstd-dev
             libcli11-dev libimgui-dev libglfw3-dev python3-glad libpng-dev libturbojpeg0-dev
             libgl1-mesa-dri fonts-inter fonts-wqy-microhei"
    [test]="libgtest-dev libgmock-dev librecast-dev"
    [tools]="git locales tiled xvfb xauth xdotool x11-xkb-utils"
    [fuzz]="clang-16 libclang-rt-16-dev llvm-16"
    [sources]="dpkg-dev"
    [web]="cmake ninja-build python3 libexpected-dev nlohmann-json3-dev libcli11-dev fonts-inter fonts-wqy-microhei"
    [chromium]="chromium"
    [windows]="g++-mingw-w64-x86-64-posix librsvg2-bin icoutils"
    [wine]="wine wine64 unzip xvfb xauth xdotool x11-apps netpbm"
    [mono]="mono-devel"
    [deb]="dpkg-dev file"
    [lint]="clang-16 clang-format-16 clang-tidy-22 libclang-rt-16-dev libclang-rt-22-dev shellcheck"
)

say() {
    printf '%s\n' "$*" >&2
}

fail() {
    say "run.sh: $*"
    exit 2
}

# Installs what is missing from the given groups.
install_packages() {
    local group package missing=() apt=(env DEBIAN_FRONTEND=noninteractive apt-get -q)
    if ! command -v apt-get >/dev/null; then
        say "This system has no apt, so nothing is installed. See docs/installing.md."
        return
    fi
    for group in "$@"; do
        [[ -v packages[$group] ]] || fail "there is no group of packages called '$group'"
        for package in ${packages[$group]}; do
            if [[ $(dpkg-query -Wf '${db:Status-Status}\n' "$package" 2>/dev/null | grep -cx installed) == 0 ]]; then
                missing+=("$package")
            fi
        done
    done
    ((${#missing[@]} > 0)) || return 0

    say "Installing: ${missing[*]}"
    if ((EUID != 0)); then
        command -v sudo >/dev/null || fail "there is no sudo. Install those packages as root, then run this again."
        apt=(sudo "${apt[@]}")
    fi
    # One broken source fails the update, though the others may have all that is needed.
    "${apt[@]}" update >&2 || true
    "${apt[@]}" install --yes --no-install-recommends "${missing[@]}" >&2
}

# build PRESET TESTS TARGET..., where TESTS is ON or OFF. Standard output is left to the programs.
build() (
    cd "$root"
    cmake --preset "$1" -DFOURCORNER_TESTS="$2" >&2
    cmake --build --preset "$1" --parallel "$jobs" --target "${@:3}" >&2
)

build_programs() {
    install_packages build
    build release OFF fourcorner fourcorner-editor
}

open_editor() {
    build_programs
    if [[ -n ${DISPLAY:-}${WAYLAND_DISPLAY:-} ]]; then
        exec "$root/build/bin/fourcorner-editor" "$@"
    fi
    local scene=${1:-$root/scenes/stage.json}
    say "There is no display to open the editor on. These are the routes in $scene:"
    exec "$root/build/bin/fourcorner" route "$scene"
}

run_tests() {
    install_packages build test tools
    build release ON all
    cd "$root"
    ctest --preset release --parallel "$jobs" "$@"
}

run_bench() {
    install_packages build test
    build release ON fourcorner-bench
    exec "$root/build/bin/fourcorner-bench" "$@"
}

# What a fuzzer learns is kept in build-fuzz/corpus, and an input that fails in build-fuzz.
run_fuzzers() {
    local seconds=${1:-60} source name inputs
    local sources=("$root"/tests/fuzz/*_fuzz.cpp)
    [[ -z ${2:-} ]] || sources=("$root/tests/fuzz/$2_fuzz.cpp")
    [[ $seconds =~ ^[1-9][0-9]*$ ]] || fail "'$seconds' is not a number of seconds"
    [[ -f ${sources[0]} ]] || fail "there is no ${sources[0]}"
    install_packages build test fuzz
    for source in "${sources[@]}"; do
        name=$(basename "$source" _fuzz.cpp)
        build fuzz ON "${name}_fuzz"
        inputs=("$root/build-fuzz/corpus/$name")
        mkdir -p "${inputs[0]}"
        [[ ! -d $root/tests/fuzz/seeds/$name ]] || inputs+=("$root/tests/fuzz/seeds/$name")
        "$root/build-fuzz/bin/${name}_fuzz" -max_total_time="$seconds" -timeout=20 -len_control=0 \
            -dict="$root/tests/fuzz/numbers.dict" -artifact_prefix="$root/build-fuzz/$name-" "${inputs[@]}"
    done
}

make_deb() {
    install_packages deb
    build_programs
    cd "$root"
    cpack --preset release
}

# The other builds are tested against its answers.
build_native_program() {
    install_packages build test
    build release ON fourcorner
}

run_web() {
    case ${1:-} in
    lint) install_packages web sources lint ;;
    test)
        install_packages web sources lint chromium
        build_native_program
        ;;
    *) install_packages web sources ;;
    esac
    exec "$root/app/web/web.sh" "$@"
}

make_windows_zip() {
    install_packages build sources windows
    build windows "$1" all
    (cd "$root" && cpack --preset windows)
}

test_windows_zip() {
    install_packages build test wine
    build_native_program
    make_windows_zip ON
    cd "$root"
    tests/windows/with-wine.sh ctest --preset windows --parallel "$jobs" "$@"
}

run_windows() {
    case ${1:-build} in
    build) make_windows_zip OFF ;;
    test) test_windows_zip "${@:2}" ;;
    *) fail "after 'windows' comes 'test' or nothing, not '$1'" ;;
    esac
}

# The C# packages hold the C library for both systems. The argument is as TESTS is for `build`.
build_c_libraries() (
    install_packages build sources windows
    cd "$root"
    cmake --preset release -DFOURCORNER_STANDALONE=ON -DFOURCORNER_TESTS="$1" >&2
    cmake --build --preset release --parallel "$jobs" --target fourcorner_c_standalone >&2
    build windows "$1" fourcorner_c
)

run_csharp() {
    case ${1:-build} in
    build) build_c_libraries OFF ;;
    test)
        install_packages mono
        build_native_program
        build_c_libraries ON
        ;;
    *) fail "after 'csharp' comes 'test' or nothing, not '$1'" ;;
    esac
    exec "$root/bindings/csharp/csharp.sh" "${1:-build}"
}

bench_bindings() {
    (($# > 0)) || fail "bench-bindings needs one or more Moving AI maps"
    "$0" web build
    install_packages test
    build release ON fourcorner-bench-native
    build_c_libraries ON
    exec "$root/bindings/csharp/csharp.sh" bench "$@"
}

case ${1:-} in
build) build_programs ;;
test) run_tests "${@:2}" ;;
bench) run_bench "${@:2}" ;;
fuzz) run_fuzzers "${@:2}" ;;
deb) make_deb ;;
web) run_web "${@:2}" ;;
windows) run_windows "${@:2}" ;;
csharp) run_csharp "${@:2}" ;;
bench-bindings) bench_bindings "${@:2}" ;;
packages) install_packages "${@:2}" ;;
help | -h | --help) usage ;;
*)
    [[ $# == 0 || -f $1 ]] || fail "'$1' is neither a command nor a file. Try ./run.sh --help"
    open_editor "$@"
    ;;
esac
