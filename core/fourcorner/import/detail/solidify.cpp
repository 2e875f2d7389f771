#include <fourcorner/import/detail/solidify.hpp>

#include <fourcorner/import/detail/bare_ground.hpp>
#include <fourcorner/import/detail/layer_shapes.hpp>
#include <fourcorner/import/detail/level_limits.hpp>
#include <fourcorner/import/detail/listing.hpp>
#include <fourcorner/import/detail/seams.hpp>
#include <fourcorner/scene/detail/paths.hpp>
#include <fourcorner/scene/disk.hpp>
#include <fourcorner/scene/text.hpp>

#include <fmt/format.h>

#include <utility>

namespace fourcorner::detail {
namespace {

Settings settings_for(Size tile, const std::optional<Agent>& agent) {
    return {.router = Router::shortest,
            .offset = agent ? offset_of(*agent) : std::min<Coord>(tile.width / 4, offset_limit),
            .speed = tile.width / 16,
            .grid = tile.width,
            .agent = agent};
}

/// The cell size of the first tile layer of walls, or else of floor, since LDtk layers may have
/// different grids.
Size tile_of_walls(const LevelData& level, const Picks& picks) {
    for (const LayerPicks* picked : {&picks.walls, &picks.floor}) {
        for (std::size_t i = 0; i < level.layers.size(); ++i) {
            const std::optional<TileGrid>& grid = level.layers[i].grid;
            if (grid && std::ranges::any_of((*picked)[i], &Pick::whole)) {
                return grid->cell;
            }
        }
    }
    return level.tile;
}

/// Fills a scene, and refuses the obstacle that takes it past a limit.
class SceneBuilder {
public:
    SceneBuilder(const LevelData& level, OpenedScene& opened) : level_(level), opened_(opened) {}

    [[nodiscard]] std::size_t obstacle_count() const { return opened_.scene.obstacles.size(); }

    void add_obstacle(RoundedShape wall, const std::string& name, const LevelPlace& place,
                      Shared<Lock> lock = {}) {
        points_ += count_points(wall.shape);
        check_scene_limits(level_, place, wall.shape, obstacle_count() + 1, points_);
        Obstacle obstacle{{}, name, origin_of(name, place)};
        set_shape(obstacle, std::move(wall.shape));
        obstacle.lock = std::move(lock);
        opened_.scene.obstacles.push_back(std::move(obstacle));
        moved_.push_back(wall.moved);
    }

    void add_landmark(const LayerItem& item, std::string_view layer) {
        // A class inherited from a tile is ignored, or every decoration would be a landmark.
        const bool from_template = item.metadata.type.empty() && item.from_template != nullptr;
        const Metadata& classed = from_template ? item.from_template->metadata : item.metadata;
        const std::string& name = name_of(item).empty() ? classed.type : name_of(item);
        if (name.empty()) {
            return;
        }
        if (const Point centre = to_point(middle_of(item.figure)); in_range(centre)) {
            opened_.landmarks.push_back({name, origin_of(name, {layer, item.label}), centre});
        }
    }

    void finish() {
        std::vector<Obstacle>& obstacles = opened_.scene.obstacles;
        if (!close_seams(obstacles, moved_) || count_points(obstacles) > max_scene_points ||
            !std::ranges::all_of(obstacles, is_valid, &Obstacle::rect)) {
            refuse_at(
                level_, {"the solid shapes"},
                "so many corners lie on other shapes' edges that they cannot be joined within "
                "the limits of 100,000 points in a shape and 4,000,000 in all");
        }
    }

private:
    /// Also counts the text, since a template's one long name may be copied a million times.
    std::string origin_of(std::string_view name, const LevelPlace& place) {
        std::string origin = place.text();
        text_bytes_ += name.size() + origin.size();
        if (text_bytes_ > max_file_bytes) {
            refuse_at(level_, place,
                      "the names up to here would take a scene past the limit of 256 MB");
        }
        return origin;
    }

    const LevelData& level_;
    OpenedScene& opened_;
    /// For each obstacle, whether rounding moved it.
    std::vector<bool> moved_;
    std::size_t points_ = 0;
    std::size_t text_bytes_ = 0;
};

void add_walls_and_landmarks(const LevelData& level, const LayerPicks& picks, LayerShapes& shapes,
                             SceneBuilder& builder) {
    for (std::size_t i = 0; i < level.layers.size(); ++i) {
        const LevelLayer& layer = level.layers[i];
        shapes.for_each(layer, picks[i],
                        [&](RoundedShape wall, const std::string& name, const LevelPlace& place) {
                            builder.add_obstacle(std::move(wall), name, place);
                        });
        const std::string path = path_of(layer);
        for (std::size_t k = 0; k < layer.items.size() && !layer.grid; ++k) {
            if (!picks[i][k].whole && !picks[i][k].shapes) {
                builder.add_landmark(layer.items[k], path);
            }
        }
    }
}

/// The parts of one layer that have the same lock.
struct DoorPicks {
    std::size_t layer = 0;
    Lock lock;
    /// For an object, just its own.
    std::vector<std::pair<std::size_t, Pick>> items;
};

/// Takes the doors out of `walls`. A door keeps the parts that a rule picked, or else is all of its
/// object or tile.
std::vector<DoorPicks> take_doors(const ItemRoles& roles, LayerPicks& walls) {
    std::vector<DoorPicks> doors;
    for (const auto& [place, role] : roles) {
        if (!role.is_door()) {
            continue;
        }
        Pick pick = std::exchange(walls[place.first][place.second], {});
        pick.whole = pick.whole || !pick.shapes;
        auto same = role.door_group != 0
                        ? doors.end()
                        : std::ranges::find_if(doors, [&, layer = place.first,
                                                       lock = role.lock()](const DoorPicks& door) {
                              return door.layer == layer && door.lock == lock;
                          });
        same = same != doors.end() ? same : doors.insert(same, {place.first, role.lock(), {}});
        same->items.emplace_back(place.second, pick);
    }
    return doors;
}

void add_door(const LevelData& level, const DoorPicks& door, LayerShapes& shapes,
              SceneBuilder& builder) {
    const LevelLayer& layer = level.layers[door.layer];
    const LayerItem& first = layer.items[door.items.front().first];
    const auto add = [&, lock = Shared(door.lock)](RoundedShape part, const std::string& /*name*/,
                                                   const LevelPlace& place) {
        builder.add_obstacle(std::move(part),
                             name_of(first).empty() ? class_of(first) : name_of(first), place,
                             lock);
    };
    if (layer.grid) {
        std::vector<Pick> picks(layer.items.size());
        for (const auto& [item, pick] : door.items) {
            picks[item] = pick;
        }
        shapes.for_each(layer, picks, add);
    } else if (is_flat(first.figure)) {
        add({shape_or_centre(first.figure)}, "", {path_of(layer), first.label});
    } else {
        shapes.for_each_of_object(layer, first, door.items.front().second, add);
    }
}

/// Where a level ends.
struct LevelEdge {
    std::optional<Rect> bounds;
    /// The map's cells, if they do not fill the bounds, as on an isometric map.
    std::optional<CellRange> cells;
};

/// The cells of `runs`, and one more on every side.
CellRange range_round(std::span<const CellRun> runs) {
    return {{std::ranges::min(runs, {}, &CellRun::first).first - 1, runs.front().row - 1},
            {std::ranges::max(runs, {}, &CellRun::last).last + 1, runs.back().row + 1}};
}

/// The bounding box of `floor`, and one tile more on every side.
Rect frame_round(std::span<const Shape> floor, Size tile) {
    Rect frame = floor.empty() ? Rect{} : bounding_box(floor.front());
    for (const Shape& shape : floor) {
        frame = enclosing(frame, bounding_box(shape));
    }
    return grown(frame, std::max(tile.width, tile.height));
}

/// Makes solid all that the floor leaves bare. An infinite map has no bounds of its own, so it is
/// given bounds one tile beyond its floor.
LevelEdge add_bare_ground(const LevelData& level, const Picks& picks, SceneBuilder& builder) {
    const std::string rules = listing(picks.floor_rules, 3);
    const auto checked_bounds = [&](const Rect& bounds) {
        if (!is_valid(bounds)) {
            refuse_out_of_range(level, {rules});
        }
        return bounds;
    };
    LayerShapes shapes(level, FigureUse::floor);
    if (const auto runs = shapes.as_whole_cells(picks.floor); runs && level.layout) {
        const CellRange cells = level.cells ? *level.cells : range_round(*runs);
        const Rect bounds = checked_bounds(level.layout->extent(cells));
        join_cells(*level.layout, cells_not_in(*runs, cells), [&](Polygon bare, CellIndex cell) {
            builder.add_obstacle({std::move(bare)}, "", {rules, tile_label(cell)});
        });
        return {bounds, cells};
    }
    const std::vector<Shape> floor = shapes.all(picks.floor);
    const Rect bounds =
        checked_bounds(level.bounds ? *level.bounds : frame_round(floor, level.tile));
    const bool finished = find_bare_ground(floor, bounds, [&](Shape bare) {
        const Rect box = bounding_box(bare);
        const bool moved = !std::holds_alternative<Rect>(bare);
        builder.add_obstacle({std::move(bare), moved}, "",
                             {rules, fmt::format("bare ground from ({}, {})", number_text(box.left),
                                                 number_text(box.top))});
    });
    if (!finished) {
        refuse_at(level, {rules},
                  "the floor has too many edges side by side to find what it leaves bare");
    }
    return {bounds, level.cells};
}

} // namespace

OpenedScene solidify(const LevelData& level, Picks picks, const ItemRoles& roles) {
    OpenedScene opened{.scene = {}, .warnings = std::move(picks.warnings)};
    opened.scene.settings = settings_for(tile_of_walls(level, picks), level.agent);
    SceneBuilder builder(level, opened);
    LayerShapes shapes(level, FigureUse::wall);
    const std::vector<DoorPicks> doors = take_doors(roles, picks.walls);
    add_walls_and_landmarks(level, picks.walls, shapes, builder);
    for (const DoorPicks& door : doors) {
        add_door(level, door, shapes, builder);
    }

    LevelEdge edge{level.bounds, level.cells};
    if (!picks.floor_rules.empty()) {
        const std::size_t walls = builder.obstacle_count();
        edge = add_bare_ground(level, picks, builder);
        if (builder.obstacle_count() == walls) {
            opened.warnings.push_back(
                fmt::format("{}: {}: makes nothing solid, since no ground is left bare",
                            path_text(level.files.front()), listing(picks.floor_rules)));
        }
    }
    if (level.layout && edge.cells) {
        for (Polygon& ground : ground_outside(outline_of_cells(*level.layout, *edge.cells))) {
            builder.add_obstacle({std::move(ground)}, "", {"outside the map"});
        }
    }
    builder.finish();
    opened.scene.bounds = edge.bounds;
    return opened;
}

} // namespace fourcorner::detail
