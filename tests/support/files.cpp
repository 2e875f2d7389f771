#include "support/files.hpp"

#include <cstdlib>
#include <fstream>
#include <random>
#include <sstream>

namespace fourcorner::test {

std::filesystem::path source_path(const std::filesystem::path& relative) {
    return std::filesystem::path(FOURCORNER_SOURCE_DIR) / relative;
}

std::filesystem::path shared_path(const std::filesystem::path& relative) {
    return std::filesystem::path(FOURCORNER_SOURCE_DIR).parent_path() / "shared" / relative;
}

std::string contents_of(const std::filesystem::path& file) {
    std::ostringstream bytes;
    bytes << std::ifstream(file, std::ios::binary).rdbuf();
    return bytes.str();
}

bool is_installed([[maybe_unused]] const std::string& program) {
#ifdef _WIN32
    return false;
#else
    return std::system(("command -v " + program + " >/dev/null").c_str()) == 0;
#endif
}

TempFolder::TempFolder() {
    do {
        path_ = std::filesystem::temp_directory_path() /
                ("fourcorner-test-" + std::to_string(std::random_device()()));
    } while (!std::filesystem::create_directory(path_));
    std::filesystem::permissions(path_, std::filesystem::perms::owner_all);
}

TempFolder::~TempFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path TempFolder::write(const std::filesystem::path& name,
                                        std::string_view bytes) const {
    auto file = path_ / name;
    std::filesystem::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << bytes;
    return file;
}

} // namespace fourcorner::test
