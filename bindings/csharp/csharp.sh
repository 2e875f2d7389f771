#!/usr/bin/env bash
# Usage: csharp.sh build | test | bench MAP...
# The part of ./run.sh that is for C#. run.sh has built the C library for Linux and for Windows.
set -euo pipefail
root=$(readlink -f "$(dirname "$(readlink -f "$0")")/../..")
readonly root
readonly here=$root/bindings/csharp out=$root/build-csharp
version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$root/build/CMakeCache.txt")
readonly version
readonly linux_library=$root/build/standalone/libfourcorner.so
readonly windows_library=$root/build-windows/bin/libfourcorner.dll
readonly unity=$out/org.fourcorner.router

export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1 DOTNET_LTTNG=0
if ! command -v dotnet >/dev/null; then
    "$root/third_party/conda-forge.sh" "$root/build-dotnet" dotnet-sdk=8 dotnet
    export DOTNET_ROOT=$root/build-dotnet/lib/dotnet
    export PATH=$PATH:$DOTNET_ROOT
fi
readonly quietly=(--configuration Release --verbosity quiet --disable-build-servers)

# Copies the docs, and the licences of all that the C library holds, into a package's folder.
add_notices() {
    install -Dm644 "$root/docs/bindings.md" "$1/README.md"
    install -Dm644 "$root/LICENSE" "$1/licences/fourcorner.txt"
    local package
    for package in libexpected-dev libfmt-dev nlohmann-json3-dev libpugixml-dev zlib1g-dev libzstd-dev \
        mingw-w64-common gcc-mingw-w64-base; do
        install -m644 "/usr/share/doc/$package/copyright" "$1/licences/$package.txt"
    done
}

make_packages() {
    rm -rf "$out"
    install -Dm644 -t "$out/nuget/runtimes/linux-x64/native" "$linux_library"
    install -Dm644 -t "$out/nuget/runtimes/win-x64/native" "$windows_library"
    add_notices "$out/nuget"
    dotnet pack "$here/Fourcorner" "${quietly[@]}" --artifacts-path "$out/work" --output "$out" \
        -p:Version="$version" -p:PackageFiles="$out/nuget" >&2

    install -Dm644 -t "$unity/Runtime" "$out"/work/bin/Fourcorner/release/Fourcorner.{dll,xml}
    install -Dm644 -t "$unity/Runtime/Plugins/x86_64" "$linux_library" "$windows_library"
    sed "s/@VERSION@/$version/" "$here/unity/package.json.in" >"$unity/package.json"
    add_notices "$unity"
    echo "The packages are build-csharp/Fourcorner.$version.nupkg and build-csharp/${unity##*/}/." >&2
}

# Copies the test projects out of the checkout, where they take the package as a game would, and goes there.
build_tests() {
    scratch=$(mktemp -d)
    trap 'rm -rf "$scratch"' EXIT
    cd "$scratch"
    cp -r "$root"/tests/bindings/csharp/* "$here"/{Directory.Build.props,nuget.config} "$root/scenes/levels/keep.tmx" .
    export NUGET_PACKAGES=$scratch/packages
    dotnet nuget add source "$out" --configfile nuget.config >/dev/null
    dotnet build Tests "${quietly[@]}" --output "$out/tests" >&2
}

# The lines of the first block in the docs that is marked as `language`.
docs_block() {
    awk -v fence="\`\`\`$1" '$0 == fence { inside = 1; next } inside && /^```/ { exit } inside' "$root/docs/bindings.md"
}

run_tests() {
    dotnet "$out/tests/Tests.dll" test "$root"

    docs_block csharp >Example/Program.cs
    dotnet build Example "${quietly[@]}" >&2
    diff <(docs_block text) <(dotnet Example/bin/Release/net8.0/Example.dll)
    cp Example/bin/Release/netstandard2.1/Example.dll "$unity/Runtime/Fourcorner.dll" \
        "$unity/Runtime/Plugins/x86_64/libfourcorner.so" .
    diff <(docs_block text) <(mono Example.dll)
    echo "passed: the example in the docs, under .NET and under Mono"

    if objdump -p libfourcorner.so | grep NEEDED | grep -Ev ' (libc|libm|ld-linux[^.]*)\.so'; then
        echo "A game's players may not have those libraries." >&2
        exit 1
    fi
    # The compiler has run the analysers.
    dotnet format whitespace "$here" --folder --verify-no-changes
    dotnet format whitespace "$root/tests/bindings/csharp" --folder --verify-no-changes
}

make_packages
case $1 in
test)
    build_tests
    run_tests
    ;;
bench)
    maps=("${@:2}")
    mapfile -t maps < <(realpath -e "${maps[@]}")
    build_tests
    node "$root/tests/bindings/bench/compare.js" "$(command -v dotnet)" "${maps[@]}"
    ;;
esac
