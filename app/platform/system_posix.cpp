#include <platform/system.hpp>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <unistd.h>

#include <sstream>

namespace fourcorner::platform {

namespace fs = std::filesystem;

namespace {

std::string variable(const char* name, const std::string& otherwise = "") {
    const char* value = std::getenv(name);
    return value && *value != '\0' ? value : otherwise;
}

} // namespace

fs::path home_folder() {
    return variable("HOME", "/");
}

fs::path config_folder() {
    for (const fs::path& base :
         {fs::path(variable("XDG_CONFIG_HOME")), fs::path(variable("HOME")) / ".config"}) {
        if (base.is_absolute()) {
            return base / "fourcorner";
        }
    }
    return {};
}

fs::path program_folder() {
    std::error_code error;
    return fs::read_symlink("/proc/self/exe", error).parent_path();
}

std::vector<fs::path> font_folders(const fs::path& prefix) {
    std::vector<fs::path> folders{variable("CONDA_PREFIX", prefix.string()) + "/fonts"};
    std::istringstream data(variable("XDG_DATA_HOME", variable("HOME") + "/.local/share") + ":" +
                            variable("XDG_DATA_DIRS", "/usr/local/share:/usr/share"));
    for (std::string folder; std::getline(data, folder, ':');) {
        folders.emplace_back(folder + "/fonts");
    }
    return folders;
}

bool is_terminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

std::uint64_t address_space_limit() {
    rlimit limit{RLIM_INFINITY, RLIM_INFINITY};
    getrlimit(RLIMIT_AS, &limit);
    return limit.rlim_cur;
}

FileLock try_lock(const fs::path& file) {
    const int descriptor = open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (descriptor < 0) {
        return nullptr;
    }
    const FileLock lock(new int(descriptor), [](const int* held) {
        close(*held);
        delete held;
    });
    return flock(descriptor, LOCK_EX | LOCK_NB) == 0 ? lock : nullptr;
}

} // namespace fourcorner::platform
