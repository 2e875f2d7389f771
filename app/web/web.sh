#!/usr/bin/env bash
# Usage: web.sh serve [PORT] | build | lint | test
# The part of ./run.sh that is for the browser. run.sh has installed the Debian packages.
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/../.."

readonly emscripten_version=4.0.9
readonly toolchain=$PWD/build-emscripten
readonly jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}

fail() {
    printf 'run.sh: %s\n' "$*" >&2
    exit 2
}

# Uses the emcc on the PATH, or else the one in build-emscripten/, which also brings Node.js.
find_emscripten() {
    if ! command -v emcc >/dev/null; then
        third_party/conda-forge.sh "$toolchain" "emscripten=$emscripten_version" "Emscripten's emcc"
        export PATH=$PATH:$toolchain/bin
    fi
    local version
    version=$(emcc -dumpversion)
    ((${version%%.*} >= 4)) ||
        fail "$(command -v emcc) is Emscripten $version, but the build needs 4 or later." \
            "Upgrade it, or take it off the PATH to have $emscripten_version fetched."
}

# build TARGET...
build() {
    emcmake cmake --preset web >&2
    cmake --build --preset web --parallel "$jobs" --target "$@" >&2
}

install_node_modules() {
    command -v npm >/dev/null || fail "the page's checks need Node.js 20 or later, with npm."
    [[ node_modules/.package-lock.json -nt package-lock.json ]] ||
        npm ci --ignore-scripts --no-audit --no-fund >&2
}

# The files that only this build compiles. They are joined, so that the headers are read once.
tidy() {
    local joined=build-web/tidy.cpp sysroot
    [[ -f build-web/compile_commands.json ]] || emcmake cmake --preset web >&2
    sysroot=$(em-config CACHE)/sysroot
    printf '#include "%s"\n' "$PWD"/app/web/*.cpp "$PWD"/app/platform/*_web.cpp \
        "$PWD/core/fourcorner/scene/detail/decimal.cpp" >"$joined"
    clang-tidy-22 --quiet "$joined" -- --target=wasm32-unknown-emscripten --sysroot="$sysroot" \
        -std=c++20 -fexperimental-library -w -Icore -Iapp \
        -isystem "$sysroot/include/compat" -isystem "$sysroot/include/c++/v1" \
        -isystem build-web/third_party/include/tl -isystem build-sources/fmtlib/include -isystem build-sources/imgui
}

lint() {
    install_node_modules
    npm run --silent lint
    tidy
}

case ${1:-serve} in
serve | build | lint | test) find_emscripten ;;
*) fail "'$1' is not one of serve, build, lint and test. Try ./run.sh --help" ;;
esac

case ${1:-serve} in
serve)
    port=${2:-8000}
    [[ $port =~ ^[0-9]{1,5}$ ]] || fail "'$port' is not a port number"
    build site
    echo "The editor is at http://localhost:$port/ until you press Ctrl+C." >&2
    exec python3 -m http.server --bind 127.0.0.1 --directory build-web/site "$port"
    ;;
build)
    build site npm_package
    echo "The site is in build-web/site/, and the npm package is" build-web/fourcorner-*.tgz >&2
    ;;
lint) lint ;;
test)
    build site npm_package
    lint
    npm test
    ;;
esac
