#pragma once

#include <editor/editor.hpp>

/// Moving through the walk, tick by tick.
namespace fourcorner::editor {

/// When the last agent arrives.
[[nodiscard]] Tick last_tick(const Editor& editor);
/// The tick on show, which is never past the last.
[[nodiscard]] Tick shown_tick(const Editor& editor);

/// Whether the clock runs. While playing it waits for the current trip's route, if that is slow,
/// since the last one may end sooner.
[[nodiscard]] bool is_walking(const Editor& editor);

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

} // namespace fourcorner::editor
