#include <fourcorner/scene/detail/files_in_memory.hpp>

#include <fourcorner/scene/detail/paths.hpp>

#include <algorithm>
#include <cassert>

namespace fourcorner::detail {
namespace {

thread_local const FilesInMemory* files_of_thread = nullptr;

/// The same for every way of spelling a path.
std::filesystem::path file_key(const std::filesystem::path& file) {
    return normal_path(real_folder_of(file) / file.filename());
}

} // namespace

FilesInMemory::FilesInMemory() {
    assert(!files_of_thread);
    files_of_thread = this;
}

FilesInMemory::~FilesInMemory() {
    files_of_thread = nullptr;
}

void FilesInMemory::add(const std::filesystem::path& file, std::string_view bytes) {
    files_[file_key(file)] = bytes;
}

std::optional<std::string_view> FilesInMemory::find(const std::filesystem::path& file) {
    if (!files_of_thread || files_of_thread->files_.empty()) {
        return std::nullopt;
    }
    const auto found = files_of_thread->files_.find(file_key(file));
    return found == files_of_thread->files_.end() ? std::nullopt : std::optional(found->second);
}

std::vector<std::filesystem::path> FilesInMemory::names_in(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> names;
    if (!files_of_thread || files_of_thread->files_.empty()) {
        return names;
    }
    const std::filesystem::path key = file_key(folder / "any").parent_path();
    for (const auto& [file, bytes] : files_of_thread->files_) {
        const auto [rest_of_key, below] =
            std::mismatch(key.begin(), key.end(), file.begin(), file.end());
        if (rest_of_key == key.end() && below != file.end()) {
            names.push_back(*below);
        }
    }
    return names;
}

} // namespace fourcorner::detail
