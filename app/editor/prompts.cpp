#include <editor/prompts.hpp>

#include <editor/editor.hpp>
#include <editor/tools/pointer.hpp>

namespace fourcorner::editor {

void ask(Editor& editor, Question question) {
    end_drag(editor);
    editor.questions.push_back(std::move(question));
}

void answer(Editor& editor, std::size_t index) {
    const Action action = editor.questions.back().answers.at(index).action;
    editor.questions.pop_back();
    if (action) {
        action(editor);
    }
}

void complain(Editor& editor, std::string title, std::string cause) {
    ask(editor, {std::move(title), std::move(cause), {{"OK", "Close this message"}}});
}

void notify(Editor& editor, std::string text) {
    const double reading_time = 2 + static_cast<double>(text.size()) / 25;
    editor.notice = {std::move(text), editor.now + reading_time};
}

bool has_dialog(const Editor& editor) {
    return !editor.questions.empty() || editor.chooser || editor.picker || editor.showing_shortcuts;
}

} // namespace fourcorner::editor
