#pragma once

#include <editor/editor.hpp>

/// A level's spawns, exits and the like, as the ends of trips.
namespace fourcorner::editor {

enum class TripEnd : std::uint8_t { start, goal };

/// None while their layer is hidden.
[[nodiscard]] std::span<const Landmark> shown_landmarks(const Editor& editor);

/// The name of the landmark exactly at `point`, or nothing.
[[nodiscard]] std::string landmark_name_at(const Editor& editor, Point point);

/// Moves one end of the current trip, which there must be, to `landmark`.
void move_end_to(Editor& editor, TripEnd end, const Landmark& landmark);

} // namespace fourcorner::editor
