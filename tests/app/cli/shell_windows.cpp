#include "command_line.hpp"

namespace fourcorner::test {

Ran run_shell(const std::string& line, const TempFolder& folder) {
    const auto set = [](const wchar_t* name, std::filesystem::path value) {
        _wputenv_s(name, value.make_preferred().c_str());
    };
    set(L"fourcorner", std::filesystem::absolute(FOURCORNER_PROGRAM));
    set(L"folder", folder.path());
    const std::filesystem::path wide = "cd /d \"%folder%\" && " + line + " >.out 2>.err";
    const int status = _wsystem(wide.c_str());
    return {status, contents_of(folder.path() / ".out"), contents_of(folder.path() / ".err")};
}

Ran run_program(const std::string& words, const TempFolder& folder) {
    return run_shell("\"%fourcorner%\" " + words, folder);
}

/// A symbolic link needs an administrator here.
void make_alias(const std::filesystem::path& file, const std::filesystem::path& alias) {
    std::filesystem::create_hard_link(file, alias);
}

} // namespace fourcorner::test
