#pragma once

#include <functional>
#include <string>
#include <vector>

/// What the editor asks and tells its user.
namespace fourcorner::editor {

struct Editor;

using Action = std::function<void(Editor&)>;

struct Answer {
    std::string label;
    /// Its tooltip.
    std::string help;
    Action action{};
};

struct Question {
    std::string title;
    std::string text;
    /// Enter gives the first.
    std::vector<Answer> answers;
    /// The one that Esc gives.
    std::size_t on_escape = answers.size() - 1;
};

/// A line that shows for a few seconds and needs no answer.
struct Notice {
    std::string text;
    double until = 0;
};

void ask(Editor& editor, Question question);
/// Gives an answer to the newest question.
void answer(Editor& editor, std::size_t index);
/// Says what went wrong, and waits to be dismissed.
void complain(Editor& editor, std::string title, std::string cause);
void notify(Editor& editor, std::string text);

/// Whether a question, the file chooser, the level picker or the sheet of shortcuts is in front of
/// the scene.
[[nodiscard]] bool has_dialog(const Editor& editor);

} // namespace fourcorner::editor
