#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace fourcorner::test {

/// A path inside the checkout, such as "scenes/stage.json".
[[nodiscard]] std::filesystem::path source_path(const std::filesystem::path& relative);

/// A path inside the folder of public maps and levels beside the checkout. That folder may be
/// missing: a test that needs it skips.
[[nodiscard]] std::filesystem::path shared_path(const std::filesystem::path& relative);

[[nodiscard]] std::string contents_of(const std::filesystem::path& file);

/// Whether a POSIX shell can run `program`. Windows has no such shell.
[[nodiscard]] bool is_installed(const std::string& program);

/// A new, empty folder, deleted with all that it holds when this goes out of scope.
class TempFolder {
public:
    TempFolder();
    ~TempFolder();
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

    /// Writes a file inside, making folders as needed, and returns its path.
    std::filesystem::path write(const std::filesystem::path& name, std::string_view bytes) const;

private:
    std::filesystem::path path_;
};

} // namespace fourcorner::test
