#pragma once

#include <editor/editor.hpp>

/// Moving through the walk tick by tick, and through the making of the route event by event.
namespace fourcorner::editor {

/// When the last agent arrives.
[[nodiscard]] Tick last_tick(const Editor& editor);
/// The tick on show, which is never past the last.
[[nodiscard]] Tick shown_tick(const Editor& editor);

/// Playing at the end starts again.
void play_or_pause(Editor& editor);
/// Pauses at `tick`.
void go_to_tick(Editor& editor, Tick tick);
/// Pauses where the current trip's agent gets to its next (+1) or last (-1) dot or waypoint.
void step_dot(Editor& editor, int direction);

/// Sends the current trip's agent to `goal` from where it is now, as an edit of the trip, and sets
/// it off. In a scene with no trip it places an agent there.
void send_agent(Editor& editor, Point goal);

/// What the current trip's agent says: a cheerful line once it has reached its goal, or nothing.
[[nodiscard]] std::string_view arrival_line(const Editor& editor);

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
