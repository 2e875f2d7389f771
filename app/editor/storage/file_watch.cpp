#include <editor/storage/file_watch.hpp>

#include <editor/storage/file_chooser.hpp>

#include <fourcorner/import/detail/level_files.hpp>
#include <fourcorner/import/open.hpp>
#include <fourcorner/scene/detail/paths.hpp>

#include <map>
#include <utility>

namespace fourcorner::editor {

namespace fs = std::filesystem;

namespace {

std::vector<fs::path> possible_levels_in(const fs::path& folder) {
    std::vector<fs::path> entries = fourcorner::detail::entries_of(folder);
    std::erase_if(entries, [](const fs::path& entry) {
        return entry.filename().string().starts_with('.') ||
               (extension_of(entry) == ".json" && kind_of(entry) == FileKind::scene);
    });
    return entries;
}

} // namespace

bool FileWatch::Stamp::update(const fs::path& file) {
    std::error_code missing;
    const auto now = std::pair(fourcorner::detail::write_time_of(file), file_size(file, missing));
    if (now == std::pair(written, size)) {
        return false;
    }
    std::tie(written, size) = now;
    const bool was_folder = std::exchange(is_folder, is_directory(file, missing));
    const auto before =
        std::exchange(entries, is_folder ? possible_levels_in(file) : std::vector<fs::path>());
    return !was_folder || !is_folder || entries != before;
}

void FileWatch::set_files(const std::vector<fs::path>& files) {
    std::map<fs::path, Stamp> known;
    for (std::size_t i = 0; i < files_.size(); ++i) {
        known.emplace(files_[i], std::move(stamps_[i]));
    }
    files_ = files;
    stamps_.clear();
    for (const fs::path& file : files_) {
        const auto [stamp, is_new] = known.try_emplace(file);
        if (is_new) {
            stamp->second.update(file);
        }
        stamps_.push_back(stamp->second);
    }
}

bool FileWatch::poll(double now) {
    if (now < next_look_) {
        return false;
    }
    // A little early, so that a timer of exactly one interval never just misses.
    next_look_ = now + 0.9 * interval;
    bool changed = false;
    for (std::size_t i = 0; i < files_.size(); ++i) {
        if (stamps_[i].update(files_[i])) {
            last_changed_ = files_[i];
            changed = true;
        }
    }
    return changed;
}

} // namespace fourcorner::editor
