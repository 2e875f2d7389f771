#include <fourcorner/import/detail/level_files.hpp>

#include <fourcorner/import/detail/file_kind.hpp>
#include <fourcorner/import/detail/pattern.hpp>
#include <fourcorner/import/detail/refusal.hpp>
#include <fourcorner/import/open.hpp>
#include <fourcorner/scene/detail/files_in_memory.hpp>
#include <fourcorner/scene/detail/paths.hpp>
#include <fourcorner/scene/text.hpp>

#include <fmt/format.h>

#include <span>

namespace fourcorner::detail {
namespace {

using std::filesystem::path;

constexpr std::size_t most_folders = 20'000;

/// LDtk keeps old copies of a project in a folder of this name.
bool is_searched(const path& folder) {
    std::error_code error;
    return is_folder(folder) && !is_symlink(folder, error) && folder.filename() != "backups";
}

void add_matches(const path& start, std::span<const path> rest, std::vector<path>& files,
                 std::vector<path>& folders) {
    if (rest.empty()) {
        if (std::error_code error;
            FilesInMemory::find(start) ||
            (symlink_status(start, error).type() != std::filesystem::file_type::not_found &&
             !is_folder(start))) {
            files.push_back(start);
        }
        return;
    }
    const std::string part = rest.front().string();
    if (part.find('*') == std::string::npos) {
        add_matches(start / part, rest.subspan(1), files, folders);
        return;
    }
    if (!is_folder(start)) {
        return;
    }
    if (folders.size() == most_folders) {
        throw Refusal(fmt::format("{}: there are more than {} folders to look in", path_text(start),
                                  count_text(most_folders)));
    }
    folders.push_back(start.empty() ? "." : start);
    if (part == "**") {
        add_matches(start, rest.subspan(1), files, folders);
    }
    for (const path& entry : entries_of(start)) {
        const std::string name = entry.filename().string();
        if (!name.starts_with('.') && (part == "**" ? is_searched(entry) : fits_glob(part, name))) {
            add_matches(entry, part == "**" ? rest : rest.subspan(1), files, folders);
        }
    }
}

} // namespace

bool is_folder(const path& entry) {
    std::error_code error;
    return is_directory(entry.empty() ? "." : entry, error) ||
           !FilesInMemory::names_in(entry).empty();
}

std::vector<path> entries_of(const path& folder) {
    std::vector<path> entries;
    std::error_code error;
    for (std::filesystem::directory_iterator each(folder.empty() ? "." : folder, error);
         !error && each != std::filesystem::directory_iterator(); each.increment(error)) {
        entries.push_back(folder / each->path().filename());
    }
    for (const path& name : FilesInMemory::names_in(folder)) {
        entries.push_back(folder / name);
    }
    // By their bytes in UTF-8, which on Windows is not the order of paths.
    std::ranges::sort(entries, {}, [](const path& entry) { return entry.filename().string(); });
    entries.erase(std::unique(entries.begin(), entries.end()), entries.end());
    return entries;
}

bool is_pattern(const path& path) {
    std::error_code error;
    return path_text(path).find('*') != std::string::npos && !exists(path, error);
}

std::vector<path> level_files_of(const path& path, std::vector<std::filesystem::path>& folders) {
    const bool is_whole_folder = is_folder(path);
    if (!is_whole_folder && !is_pattern(path)) {
        return {path};
    }
    const std::filesystem::path pattern = is_whole_folder ? path / "**" / "*" : path;
    std::vector<std::filesystem::path> files;
    const std::filesystem::path names = below_root(pattern);
    add_matches(root_of(pattern), std::vector(names.begin(), names.end()), files, folders);
    // A pattern that names an extension keeps a broken file, so that it is reported.
    const bool takes_anything = pattern.filename().string().ends_with('*');
    std::erase_if(files, [&](const std::filesystem::path& file) {
        return takes_anything ? !is_level_by_name(file) : is_other_than_a_level(file);
    });
    if (files.empty()) {
        throw Refusal(path_text(path) + (is_whole_folder ? ": holds no Tiled or LDtk levels"
                                                         : ": no level's file matches"));
    }
    std::ranges::stable_partition(
        files, [](const std::filesystem::path& file) { return is_tiled_world(file); });
    return files;
}

} // namespace fourcorner::detail
