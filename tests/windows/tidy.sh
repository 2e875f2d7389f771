#!/usr/bin/env bash
# Runs clang-tidy on the files that are only for Windows, which the native build never sees.
# It needs MinGW's headers and the source packages, but compiles nothing.
set -euo pipefail
cd "$(dirname "$0")/../.."

# As one file, so that <windows.h> is read once.
cmake --preset windows -DFOURCORNER_TESTS=ON >/dev/null
find "$PWD"/{core,app,tests} -name '*_windows*.cpp' -printf '#include "%p"\n' | sort >build-windows/only_windows.cpp
library=$(dirname "$(x86_64-w64-mingw32-g++-posix -print-libgcc-file-name)")/include/c++
flags=(--target=x86_64-w64-mingw32 -std=c++20 -nostdinc++ -Icore -Iapp -Itests '-DFOURCORNER_PROGRAM=""')
for folder in "$library"{,/x86_64-w64-mingw32} build-windows/third_party/include/{tl,nlohmann} \
    /usr/src/googletest/google{test,mock}/include; do
    flags+=(-isystem "$folder")
done
clang-tidy-22 --quiet build-windows/only_windows.cpp -- "${flags[@]}"
