#include <editor/storage/file_chooser.hpp>

#include <platform/system.hpp>

#include <fourcorner/scene/text.hpp>

#include <algorithm>

namespace fourcorner::editor {

namespace fs = std::filesystem;

namespace {

bool is_listed(const FileChooser& chooser, const fs::path& file) {
    return std::ranges::count(chooser.request.extensions, extension_of(file)) > 0;
}

fs::path typed_path(const FileChooser& chooser) {
    const std::string& typed = chooser.typed;
    if (typed == "~" || typed.starts_with("~/")) {
        return (platform::home_folder() / ("." + typed.substr(1))).lexically_normal();
    }
    return (chooser.folder / typed).lexically_normal();
}

} // namespace

const char* FileChooser::verb() const {
    if (!request.writes()) {
        return "Open";
    }
    return request.purpose == Purpose::save_scene ? "Save" : "Export";
}

void enter_folder(FileChooser& chooser, const fs::path& folder) {
    chooser.folder = folder.has_filename() ? folder : folder.parent_path();
    chooser.entries.clear();
    chooser.stepped_to.reset();
    std::error_code error;
    for (fs::directory_iterator at(chooser.folder, error), end; at != end; at.increment(error)) {
        std::error_code broken_link;
        FileChooser::Entry entry{at->path().filename().string(), at->is_directory(broken_link)};
        if (!entry.name.starts_with('.') && (entry.is_folder || is_listed(chooser, entry.name))) {
            chooser.entries.push_back(std::move(entry));
        }
    }
    chooser.error = error ? "This folder cannot be read: " + error.message() : "";
    std::ranges::sort(chooser.entries, {}, [](const FileChooser::Entry& entry) {
        return std::pair(!entry.is_folder, lower_case(entry.name));
    });
}

void step_entry(FileChooser& chooser, int direction) {
    const auto& entries = chooser.entries;
    if (entries.empty()) {
        return;
    }
    const auto now = std::ranges::find(entries, chooser.typed, &FileChooser::Entry::name);
    const auto next = now == entries.end() ? 0 : now - entries.begin() + direction;
    chooser.stepped_to = std::clamp<std::ptrdiff_t>(next, 0, std::ssize(entries) - 1);
    chooser.typed = entries[*chooser.stepped_to].name;
}

std::optional<fs::path> resolve_typed(FileChooser& chooser) {
    fs::path file = typed_path(chooser);
    std::error_code error;
    if (is_directory(file, error)) {
        enter_folder(chooser, file);
        chooser.typed.clear();
        return std::nullopt;
    }
    if (chooser.request.writes() && !is_listed(chooser, file)) {
        file += chooser.request.extensions.front();
    }
    if (!is_directory(file.parent_path(), error)) {
        chooser.error = "There is no folder " + file.parent_path().string();
    } else if (!chooser.request.writes() && !exists(file, error)) {
        chooser.error = "There is no file called " + file.filename().string();
    } else {
        return file;
    }
    return std::nullopt;
}

fs::path typed_folder(const FileChooser& chooser) {
    std::error_code error;
    const fs::path typed = typed_path(chooser);
    return is_directory(typed, error) ? typed : chooser.folder;
}

std::string extension_of(const fs::path& file) {
    return lower_case(file.extension().string());
}

} // namespace fourcorner::editor
