#include <platform/system.hpp>

#include <sys/stat.h>

#include <set>

// For WebAssembly, in a page or in Node.js. A page's files are in its memory: see app/web/page.
namespace fourcorner::platform {

namespace fs = std::filesystem;

fs::path home_folder() {
    return "/";
}

fs::path config_folder() {
    return "/config";
}

fs::path program_folder() {
    return "/";
}

std::vector<fs::path> font_folders(const fs::path& prefix) {
    return {prefix / "fonts"};
}

bool is_terminal(std::FILE* stream) {
    // Under Node.js, `isatty` takes every standard stream for a terminal.
    struct stat status {};
    return fstat(fileno(stream), &status) == 0 && S_ISCHR(status.st_mode);
}

// No other process sees a page's files, so a lock need only keep out the page itself.
FileLock try_lock(const fs::path& file) {
    static std::set<fs::path> locked;
    if (std::error_code error; !exists(file.parent_path(), error) || !locked.insert(file).second) {
        return nullptr;
    }
    return {new fs::path(file), [](const fs::path* held) {
                locked.erase(*held);
                delete held;
            }};
}

} // namespace fourcorner::platform
