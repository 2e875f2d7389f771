#pragma once

#include <string_view>

namespace fourcorner::test {

/// Two obstacles in the way of one trip, on a grid of 20.
inline constexpr std::string_view yard = R"({
  "version": 1,
  "bounds": {"x": 0, "y": 0, "width": 600, "height": 400},
  "obstacles": [
    {"x": 100, "y": 100, "width": 100, "height": 100, "name": "crate"},
    {"x": 300, "y": 120, "width": 60, "height": 160, "name": "pillar"}
  ],
  "trips": [{"name": "errand", "start": [40, 130], "goal": [540, 150]}]
})";

/// Three obstacles of different sizes that line up with nothing, and no trip.
inline constexpr std::string_view clutter = R"({
  "version": 1,
  "bounds": {"x": 0, "y": 0, "width": 600, "height": 400},
  "obstacles": [
    {"x": 40, "y": 40, "width": 60, "height": 40, "name": "barrel"},
    {"x": 147, "y": 133, "width": 80, "height": 60, "name": "Big barrel"},
    {"x": 400, "y": 260, "width": 100, "height": 80, "name": "cart"}
  ]
})";

/// A straight walk of 400 units, which takes 200 ticks.
inline constexpr std::string_view open_field = R"({
  "version": 1,
  "bounds": {"x": 0, "y": 0, "width": 600, "height": 400},
  "settings": {"dots": 10},
  "trips": [{"start": [100, 200], "goal": [500, 200]}]
})";

} // namespace fourcorner::test
