#pragma once

#include <editor/storage/file_chooser.hpp>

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

struct Prompt {
    std::string title;
    std::string text;
    /// Enter chooses the first.
    std::vector<Answer> answers;
    /// The index of the answer that Esc chooses.
    std::size_t on_escape = answers.size() - 1;
    /// For an error: does again what failed, for a host that can mend the cause.
    Action retry{};
};

/// A line that shows for a few seconds and needs no answer.
struct Notice {
    std::string text;
    double until = 0;
};

void ask(Editor& editor, Prompt prompt);
/// Gives an answer to the newest prompt.
void answer(Editor& editor, std::size_t index);
/// Says what went wrong, and waits to be dismissed.
void show_error(Editor& editor, std::string title, std::string cause);
void notify(Editor& editor, std::string text);

/// Shows the host's file dialog, or else the editor's own. Unless `request` names a folder, it
/// starts in that of the open file or else of the most recent one.
void choose_file(Editor& editor, platform::FileRequest request, platform::FileChosen chosen);
/// Acts on what is typed in the chooser. It asks before a file is replaced.
void accept_typed(Editor& editor);

/// Whether a prompt, the file chooser, the level picker or the sheet of shortcuts is in front of
/// the scene.
[[nodiscard]] bool has_dialog(const Editor& editor);

} // namespace fourcorner::editor
