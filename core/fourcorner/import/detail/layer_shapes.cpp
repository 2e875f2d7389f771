#include <fourcorner/import/detail/layer_shapes.hpp>

#include <fourcorner/import/detail/level_limits.hpp>
#include <fourcorner/import/detail/refusal.hpp>
#include <fourcorner/scene/detail/paths.hpp>
#include <fourcorner/scene/text.hpp>

#include <fmt/format.h>

namespace fourcorner::detail {
namespace {

[[noreturn]] void refuse_point_count(const LevelData& level, const LevelPlace& place) {
    refuse_at(level, place,
              fmt::format("the polygons and lines up to here have more than the limit of {} points",
                          count_text(max_scene_points)));
}

[[noreturn]] void refuse_obstacle_count(const LevelData& level, std::string_view layer) {
    refuse_at(level, {layer},
              fmt::format("makes more than the limit of {} obstacles", count_text(max_obstacles)));
}

} // namespace

std::string LevelPlace::text() const {
    return item.empty() ? std::string(layer) : fmt::format("{}, {}", layer, item);
}

std::string tile_label(CellIndex cell) {
    return fmt::format("tile ({}, {})", cell.column, cell.row);
}

void refuse_at(const LevelData& level, const LevelPlace& place, std::string_view cause) {
    throw Refusal(fmt::format("{}: {}: {}", path_text(level.files.front()), place.text(), cause));
}

void refuse_out_of_range(const LevelData& level, const LevelPlace& place) {
    refuse_at(level, place, "reaches outside the limit of ±1,000,000");
}

void check_scene_limits(const LevelData& level, const LevelPlace& place, const Shape& shape,
                        std::size_t obstacles, std::size_t points) {
    if (!is_valid_shape(shape)) {
        refuse_out_of_range(level, place);
    }
    if (obstacles > max_obstacles) {
        refuse_obstacle_count(level, place.layer);
    }
    if (points > max_scene_points) {
        refuse_point_count(level, place);
    }
}

std::vector<RoundedShape> LayerShapes::parts_of(const LayerItem& item, Pick pick,
                                                const LevelPlace& place) {
    std::vector<RoundedShape> parts;
    const auto add = [&](const Figure& figure) {
        if (++parts_ > max_tile_pieces) {
            refuse_obstacle_count(level_, place.layer);
        }
        if (can_be_solid(figure) && !is_near_range(figure)) {
            refuse_out_of_range(level_, place);
        }
        if (std::optional<RoundedShape> part = shape_for(figure, use_)) {
            points_ += count_points(part->shape);
            if (points_ > max_scene_points) {
                refuse_point_count(level_, place);
            }
            parts.push_back(std::move(*part));
        }
    };
    if (pick.whole) {
        add(item.figure);
    }
    if (pick.shapes) {
        for (const Figure& in_tile : item.tile->collision) {
            add(item.figure.transform * in_tile);
        }
    }
    return parts;
}

void LayerShapes::for_each_of_tiles(const LevelLayer& layer, const TileGrid& grid,
                                    std::span<const Pick> picks, const Take& take) {
    const std::string path = path_of(layer);
    const Point origin = to_point(grid.origin);
    const CellLayout layout = layout_of(level_, grid);
    const LevelPlace any_tile{path, "a tile"};
    TileParts parts;
    for (std::size_t i = 0; i < picks.size(); ++i) {
        // If cells are not rectangles, a tile's image is mostly empty, so use the cell's outline.
        const bool as_cell = picks[i].whole && level_.layout;
        parts.push_back(
            parts_of(layer.items[i], {picks[i].whole && !as_cell, picks[i].shapes}, any_tile));
        for (RoundedShape& part : parts.back()) {
            part.shape = as_rectangle_if_one(std::move(part.shape));
        }
        if (as_cell) {
            parts.back().push_back({Polygon{layout.corners}, to_position(origin) != grid.origin});
        }
    }
    if (!tile_walls(grid, layout, std::move(parts), [&](RoundedShape wall, CellIndex cell) {
            take(std::move(wall), "", {path, tile_label(cell)});
        })) {
        refuse_obstacle_count(level_, path);
    }
}

void LayerShapes::for_each(const LevelLayer& layer, std::span<const Pick> picks, const Take& take) {
    if (layer.grid) {
        for_each_of_tiles(layer, *layer.grid, picks, take);
        return;
    }
    for (std::size_t i = 0; i < picks.size(); ++i) {
        if (picks[i].whole || picks[i].shapes) {
            for_each_of_object(layer, layer.items[i], picks[i], take);
        }
    }
}

void LayerShapes::for_each_of_object(const LevelLayer& layer, const LayerItem& item, Pick pick,
                                     const Take& take) {
    const std::string path = path_of(layer);
    const LevelPlace place{path, item.label};
    for (RoundedShape& part : parts_of(item, pick, place)) {
        take(std::move(part), name_of(item), place);
    }
}

std::vector<Shape> LayerShapes::all(const LayerPicks& picks) {
    std::vector<Shape> shapes;
    std::size_t points = 0;
    const auto take = [&](RoundedShape part, const std::string& /*name*/, const LevelPlace& place) {
        points += count_points(part.shape);
        check_scene_limits(level_, place, part.shape, shapes.size() + 1, points);
        shapes.push_back(std::move(part.shape));
    };
    for (std::size_t i = 0; i < picks.size(); ++i) {
        for_each(level_.layers[i], picks[i], take);
    }
    return shapes;
}

std::optional<std::vector<CellRun>> LayerShapes::as_whole_cells(const LayerPicks& picks) const {
    if (!level_.layout) {
        return std::nullopt;
    }
    std::vector<CellRun> runs;
    for (std::size_t i = 0; i < picks.size(); ++i) {
        const LevelLayer& layer = level_.layers[i];
        const bool any_whole = std::ranges::any_of(picks[i], &Pick::whole);
        const bool is_on_layout = layer.grid && layer.grid->origin == Position{};
        if (std::ranges::any_of(picks[i], &Pick::shapes) || (any_whole && !is_on_layout)) {
            return std::nullopt;
        }
        if (any_whole && layer.grid && !add_picked_cells(*layer.grid, picks[i], runs)) {
            refuse_obstacle_count(level_, path_of(layer));
        }
    }
    return merged_runs(std::move(runs));
}

} // namespace fourcorner::detail
