#pragma once

#include <fourcorner/scene/detail/text_source.hpp>
#include <fourcorner/scene/scene.hpp>

#include <iosfwd>

/// Exported maps that may be too large to hold.
namespace fourcorner::detail {

/// Gives `sink` the text of `tmx_text`. It asks twice for the route of each trip, and keeps none.
void write_tmx(const Scene& scene, const std::function<Route(std::size_t)>& route_of,
               const TextSink& sink);

/// Whether `text` is a map that `tmx_text` of any release made, and that Tiled has not saved since.
[[nodiscard]] bool is_tmx_export(std::istream& text);

} // namespace fourcorner::detail
