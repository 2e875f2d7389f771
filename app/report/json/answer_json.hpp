#pragma once

#include <report/json/json_line.hpp>
#include <report/names.hpp>

/// The parts of a JSON line that name places and landmarks. Where a scene has several levels, each
/// place is in its level's own coordinates, with the level's name beside it.
namespace fourcorner::report {

/// `key`, and `level`.
void add_place(JsonLine& line, const Scene& scene, std::string_view key, Position place);
/// A list of places under `key`, and a list of their levels under `levels_key` unless that is
/// empty.
void add_places(JsonLine& line, const Scene& scene, std::string_view key,
                std::span<const Position> places, std::string_view levels_key);

/// `trip` and its `name`, and the landmarks that are the answer's `from` and `target`. `goal` says
/// which of several targets it came to, if it came to any.
void add_answer(JsonLine& line, const BoundScene& bound, std::size_t answer,
                std::optional<std::size_t> goal);

/// The members that say which landmark it is, with its index under `key`.
void add_landmark(JsonLine& line, const BoundScene& bound, std::string_view key,
                  std::size_t landmark);
/// The same for a door, by its first obstacle.
void add_door(JsonLine& line, const BoundScene& bound, std::string_view key, std::size_t door);

void add_steps(JsonLine& line, const BoundScene& bound, std::span<const Step> steps);

} // namespace fourcorner::report
