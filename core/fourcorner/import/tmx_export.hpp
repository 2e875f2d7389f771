#pragma once

#include <fourcorner/scene/scene.hpp>

#include <span>

namespace fourcorner {

/// The text of a new Tiled map with the object layers "obstacles", "trips" and "routes".
/// `routes` has one route for each trip, or none at all. Bounds become the map's size if they start
/// at the origin and are whole, and otherwise a layer "bounds" of an infinite map.
/// Importing it gives the same obstacles, and the same agent if the settings have one.
[[nodiscard]] std::string tmx_text(const Scene& scene, std::span<const Route> routes);

} // namespace fourcorner
