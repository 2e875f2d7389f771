#pragma once

#include <cstdio>
#include <string>
#include <vector>

/// What a program's `main` needs from the system.
namespace fourcorner::platform {

struct CommandLine {
    /// The words after the program's name, in UTF-8.
    std::vector<std::string> words{};
    /// Those whose wildcards a POSIX shell would have expanded, and this system's shell has not.
    std::vector<std::string> unexpanded{};
};

/// Call it first. From then on the standard streams pass bytes unchanged, a terminal shows UTF-8,
/// and a write past a limit on file size fails as on a full disk.
[[nodiscard]] CommandLine start_program(int argc, char** argv);

/// For a program with a window, which may have no console: prints `text` to `stdout` or `stderr`,
/// or shows it in a box if nobody would see that.
void tell_user(std::FILE* stream, const std::string& text);

} // namespace fourcorner::platform
