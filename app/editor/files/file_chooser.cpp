#include <editor/files/file_chooser.hpp>

#include <editor/editor.hpp>

#include <fourcorner/scene/text.hpp>

#include <fmt/format.h>

namespace fourcorner::editor {

namespace fs = std::filesystem;

namespace {

bool is_listed(const FileChooser& chooser, const fs::path& file) {
    return std::ranges::count(chooser.extensions, extension_of(file)) > 0;
}

fs::path typed_path(const FileChooser& chooser) {
    const std::string& typed = chooser.typed;
    if (typed == "~" || typed.starts_with("~/")) {
        return (home_folder() / ("." + typed.substr(1))).lexically_normal();
    }
    return (chooser.folder / typed).lexically_normal();
}

void close_with(Editor& editor, const fs::path& file) {
    const auto chosen = std::move(editor.chooser->chosen);
    editor.chooser.reset();
    chosen(editor, file);
}

} // namespace

void choose_file(Editor& editor, FileChooser chooser) {
    std::error_code error;
    const auto& recent = editor.preferences.recent_files;
    fs::path folder = fs::current_path(error);
    for (const fs::path& file : {recent.empty() ? fs::path() : recent.front(), editor.file.path}) {
        if (is_directory(file.parent_path(), error)) {
            folder = file.parent_path();
        }
    }
    enter_folder(chooser, folder);
    editor.chooser = std::move(chooser);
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
    chooser.trouble = error ? "This folder cannot be read: " + error.message() : "";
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

void accept_typed(Editor& editor) {
    FileChooser& chooser = *editor.chooser;
    fs::path file = typed_path(chooser);
    std::error_code error;
    if (is_directory(file, error)) {
        enter_folder(chooser, file);
        chooser.typed.clear();
        return;
    }
    if (chooser.writes && !is_listed(chooser, file)) {
        file += chooser.extensions.front();
    }
    const std::string name = file.filename().string();
    if (!is_directory(file.parent_path(), error)) {
        chooser.trouble = "There is no folder " + file.parent_path().string();
    } else if (!chooser.writes && !exists(file, error)) {
        chooser.trouble = "There is no file called " + name;
    } else if (chooser.writes && exists(file, error) && file != editor.file.path) {
        ask(editor,
            {fmt::format("Replace {}?", name),
             fmt::format("There is already a file of that name in {}.",
                         file.parent_path().string()),
             {{"Replace", "Write over the file", [file](Editor& e) { close_with(e, file); }},
              {"Cancel", "Choose another name"}}});
    } else {
        close_with(editor, file);
    }
}

fs::path home_folder() {
    const char* home = std::getenv("HOME");
    return home ? home : "/";
}

std::string extension_of(const fs::path& file) {
    return lower_case(file.extension().string());
}

} // namespace fourcorner::editor
