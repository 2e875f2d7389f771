#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string_view>
#include <vector>

namespace fourcorner::detail {

/// While one of these exists, `read_file` on its thread gives the files that were added to it, in
/// place of any on disk, and a search for levels finds them. It is for games whose levels are
/// packed, or came over a network.
class FilesInMemory {
public:
    FilesInMemory();
    FilesInMemory(const FilesInMemory&) = delete;
    FilesInMemory& operator=(const FilesInMemory&) = delete;
    ~FilesInMemory();

    /// `bytes` are not copied.
    void add(const std::filesystem::path& file, std::string_view bytes);

    [[nodiscard]] static std::optional<std::string_view> find(const std::filesystem::path& file);
    /// The names of the files and folders in memory that lie directly in `folder`, with repeats.
    [[nodiscard]] static std::vector<std::filesystem::path>
    names_in(const std::filesystem::path& folder);

private:
    std::map<std::filesystem::path, std::string_view> files_;
};

} // namespace fourcorner::detail
