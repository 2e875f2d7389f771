#include "command_line.hpp"

#include <sys/wait.h>

namespace fourcorner::test {

Ran run_shell(const std::string& line, const TempFolder& folder) {
    setenv("fourcorner", FOURCORNER_PROGRAM, 1);
    setenv("folder", folder.path().c_str(), 1);
    const int status = std::system(("cd \"$folder\" && (" + line + ") >.out 2>.err").c_str());
    return {WEXITSTATUS(status), contents_of(folder.path() / ".out"),
            contents_of(folder.path() / ".err")};
}

Ran run_program(const std::string& words, const TempFolder& folder) {
    return run_shell("\"$fourcorner\" " + words, folder);
}

void make_alias(const std::filesystem::path& file, const std::filesystem::path& alias) {
    std::filesystem::create_symlink(file, alias);
}

} // namespace fourcorner::test
