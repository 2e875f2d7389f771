#include <editor/commands/prompts.hpp>

#include <editor/commands/pointer.hpp>
#include <editor/editor.hpp>

namespace fourcorner::editor {

namespace fs = std::filesystem;

namespace {

fs::path usual_folder(const Editor& editor) {
    std::error_code error;
    const auto& recent = editor.preferences.recent_files;
    for (const fs::path& file : {editor.file.path, recent.empty() ? fs::path() : recent.front()}) {
        if (is_directory(file.parent_path(), error)) {
            return file.parent_path();
        }
    }
    return fs::current_path(error);
}

} // namespace

void ask(Editor& editor, Prompt prompt) {
    end_drag(editor);
    editor.prompts.push_back(std::move(prompt));
}

void answer(Editor& editor, std::size_t index) {
    const Action action = editor.prompts.back().answers.at(index).action;
    editor.prompts.pop_back();
    if (action) {
        action(editor);
    }
}

void show_error(Editor& editor, std::string title, std::string cause) {
    ask(editor, {std::move(title), std::move(cause), {{"OK", "Close this message"}}});
}

void notify(Editor& editor, std::string text) {
    const double reading_time = 2 + static_cast<double>(text.size()) / 25;
    editor.notice = {std::move(text), editor.now + reading_time};
}

void choose_file(Editor& editor, platform::FileRequest request, platform::FileChosen chosen) {
    if (request.folder.empty()) {
        request.folder = usual_folder(editor);
    }
    if (editor.host.choose_file) {
        editor.host.choose_file(request, chosen);
        return;
    }
    editor.chooser = {request, std::move(chosen)};
    enter_folder(*editor.chooser, request.folder);
}

void accept_typed(Editor& editor) {
    const auto file = resolve_typed(*editor.chooser);
    if (!file) {
        return;
    }
    const Action accept = [file](Editor& e) {
        std::exchange(e.chooser, std::nullopt)->chosen(*file);
    };
    if (std::error_code error;
        !editor.chooser->request.writes() || !exists(*file, error) || file == editor.file.path) {
        accept(editor);
        return;
    }
    ask(editor, {"Replace " + file->filename().string() + "?",
                 "There is already a file of that name in " + file->parent_path().string() + ".",
                 {{"Replace", "Write over the file", accept}, {"Cancel", "Choose another name"}}});
}

bool has_dialog(const Editor& editor) {
    return !editor.prompts.empty() || editor.chooser || editor.picker || editor.showing_shortcuts;
}

} // namespace fourcorner::editor
