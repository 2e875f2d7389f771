#pragma once

#include <fourcorner/import/detail/level_data.hpp>
#include <fourcorner/import/detail/markup.hpp>
#include <fourcorner/scene/detail/shape_fields.hpp>
#include <fourcorner/scene/scene.hpp>

#include <span>

namespace fourcorner::detail {

inline constexpr std::size_t max_level_cells = std::size_t{8192} * 8192;
inline constexpr std::size_t max_level_items = 2'000'000;
inline constexpr std::size_t max_level_layers = 10'000;
/// The longest full name of a layer or a property, in bytes.
inline constexpr std::size_t max_name_length = 1'000;
/// The most that a count of cells or pixels may be.
inline constexpr std::int64_t max_extent = 1'000'000;

/// Counts what a level declares before it is allocated, and refuses the element that passes a
/// limit.
class LimitCounter {
public:
    void add_layer(const Element& where);
    void add_items(const Element& where, std::size_t count);
    /// A chunk with no cells yet, whose size the two attributes of `where` give.
    [[nodiscard]] Chunk add_chunk(const Element& where, const char* columns, const char* rows);

private:
    std::size_t layers_ = 0;
    std::size_t items_ = 0;
    /// In 64 bits, since a size may overflow a browser's 32.
    std::uint64_t cells_ = 0;
};

/// The points of polygons and lines, which `max_scene_points` limits.
[[nodiscard]] std::size_t count_points(std::span<const Obstacle> obstacles);

/// Refuses a name of `length` bytes if that is past the limit.
void check_name_length(const Element& where, std::size_t length);

} // namespace fourcorner::detail
