#include <fourcorner/import/detail/level_limits.hpp>

#include <fourcorner/scene/text.hpp>

#include <fmt/format.h>

namespace fourcorner::detail {

void LimitCounter::add_layer(const Element& where) {
    if (++layers_ > max_level_layers) {
        where.refuse(fmt::format("the level has more than the limit of {} layers",
                                 count_text(max_level_layers)));
    }
}

void LimitCounter::add_items(const Element& where, std::size_t count) {
    items_ += count;
    if (items_ > max_level_items) {
        where.refuse(fmt::format("the level has more than the limit of {} objects",
                                 count_text(max_level_items)));
    }
}

Chunk LimitCounter::add_chunk(const Element& where, const char* columns, const char* rows) {
    Chunk chunk{.columns = static_cast<std::size_t>(where.integer(columns, 0, max_extent)),
                .rows = static_cast<std::size_t>(where.integer(rows, 0, max_extent))};
    cells_ += std::uint64_t{chunk.columns} * chunk.rows;
    if (cells_ > max_level_cells) {
        where.refuse(fmt::format("its size of {} × {} takes the level past the limit of {} cells",
                                 chunk.columns, chunk.rows, count_text(max_level_cells)));
    }
    return chunk;
}

std::size_t count_points(std::span<const Obstacle> obstacles) {
    std::size_t count = 0;
    for (const Obstacle& obstacle : obstacles) {
        count += obstacle.outline ? count_points(*obstacle.outline) : 0;
    }
    return count;
}

void check_name_length(const Element& where, std::size_t length) {
    if (length > max_name_length) {
        where.refuse(fmt::format("its full name is longer than the limit of {} bytes",
                                 count_text(max_name_length)));
    }
}

} // namespace fourcorner::detail
