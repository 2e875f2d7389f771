#pragma once

#include <editor/editor.hpp>

/// Moving through the making of the current trip's route, event by event.
namespace fourcorner::editor {

/// The recorded making of the current trip's route, or null while there is none.
[[nodiscard]] const Trace* current_trace(const Editor& editor);
/// How many of its events are shown, while the stepper is in use.
[[nodiscard]] std::optional<std::size_t> events_shown(const Editor& editor);
/// The stages of a router, in order.
[[nodiscard]] std::vector<Stage> stages_of(Router router);
[[nodiscard]] std::optional<Stage> shown_stage(const Editor& editor);

/// Shows one event more (+1) or fewer (-1). The finished route comes after the last and before the
/// first.
void step_event(Editor& editor, int direction);
/// Shows how things stand when `stage` is over.
void go_to_stage(Editor& editor, Stage stage);

} // namespace fourcorner::editor
