#include <fourcorner/import/detail/assemble.hpp>

#include <fourcorner/import/detail/bare_ground.hpp>
#include <fourcorner/import/detail/listing.hpp>
#include <fourcorner/import/detail/placing.hpp>
#include <fourcorner/import/detail/refusal.hpp>
#include <fourcorner/import/detail/solidify.hpp>
#include <fourcorner/scene/detail/paths.hpp>
#include <fourcorner/scene/text.hpp>

#include <fmt/format.h>

#include <set>

namespace fourcorner::detail {
namespace {

constexpr std::size_t max_project_obstacles = 5'000'000;

/// One level's walls, in its own coordinates.
struct SolidLevel {
    OpenedScene opened{};
    std::vector<RuleOutcome> outcomes{};
    LayerPicks walls{};
    std::string error{};
};

Rect rect_at(Point point) {
    return {point.x, point.y, point.x, point.y};
}

/// The rectangle round a level's tiles, which is all that an infinite map has for a size.
std::optional<Rect> extent_of_tiles(const LevelData& level) {
    std::optional<Rect> extent;
    for (const LevelLayer& layer : level.layers) {
        for (const Chunk& chunk :
             layer.grid ? std::span(layer.grid->chunks) : std::span<const Chunk>()) {
            const Rect cells =
                layout_of(level, *layer.grid)
                    .extent({{chunk.column, chunk.row},
                             {chunk.column + static_cast<std::int64_t>(chunk.columns) - 1,
                              chunk.row + static_cast<std::int64_t>(chunk.rows) - 1}});
            extent = chunk.cells.empty() ? extent : enclosing(extent.value_or(cells), cells);
        }
    }
    return extent;
}

LevelSize size_of(const LevelSource& source, const Scene& walls) {
    std::optional<Rect> extent = walls.bounds;
    const auto include = [&](const Rect& rect) { extent = enclosing(extent.value_or(rect), rect); };
    std::ranges::for_each(walls.obstacles, include, &Obstacle::rect);
    for (const LevelLayer& layer :
         source.data ? std::span(source.data->layers) : std::span<const LevelLayer>()) {
        for (const LayerItem& item : layer.grid ? std::span<const LayerItem>() : layer.items) {
            if (const Point centre = to_point(middle_of(item.figure)); in_range(centre)) {
                include(rect_at(centre));
            }
        }
    }
    std::optional<Rect> bounds = !walls.bounds && source.data ? source.data->bounds : walls.bounds;
    if (const auto tiles = !bounds && source.data ? extent_of_tiles(*source.data) : std::nullopt) {
        include(*tiles);
        bounds = source.place ? tiles : std::nullopt;
    }
    if (!bounds && extent) {
        // An infinite map that no world places has room for the agent to walk round it.
        bounds = grown(*extent, std::max(walls.settings.grid.units() * 4, 1.0));
    } else if (!bounds) {
        const Size size = source.place ? source.place->size : Size{};
        bounds = Rect::from_size(0, 0, size.width >= 1 ? size.width : 128,
                                 size.height >= 1 ? size.height : 128);
    }
    return {*bounds, enclosing(extent.value_or(*bounds), *bounds)};
}

/// Joins the walls of a project's levels into one scene.
class Assembler {
public:
    Assembler(const ProjectData& project, const ProjectRules& rules)
        : project_(project), rules_(rules), solids_(project.levels.size()) {
        opened_.imported = true;
        opened_.solid = rules.solid;
        opened_.roles = rules.roles;
        opened_.level_files = project.files;
        opened_.warnings = project.warnings;
    }

    OpenedScene assemble() && {
        const bool is_whole = project_.levels.size() == project_.all_names.size();
        std::vector<const LevelData*> data;
        bool are_complete = is_whole;
        for (const LevelSource& level : project_.levels) {
            data.push_back(level.data.get());
            are_complete = are_complete && level.error.empty();
        }
        AssignedRoles roles = assign_roles(data, rules_.roles, are_complete, project_.name);
        door_groups_ = roles.door_groups;
        run_tasks(rules_.parallel, solids_.size(),
                  [&](std::size_t i) { solidify_level(i, roles.roles[i]); });
        if (std::ranges::none_of(solids_, &std::string::empty, &SolidLevel::error)) {
            throw Refusal(solids_.front().error);
        }
        for (std::size_t rule = 0; rule < rules_.solid.size(); ++rule) {
            check_rule(rule);
        }
        std::vector<SceneLevel> levels;
        levels.reserve(solids_.size());
        for (std::size_t i = 0; i < solids_.size(); ++i) {
            levels.push_back(describe_level(i, std::move(roles.roles[i])));
        }
        std::ranges::move(roles.warnings, std::back_inserter(opened_.warnings));
        opened_.scene.settings =
            std::ranges::find_if(solids_, &std::string::empty, &SolidLevel::error)
                ->opened.scene.settings;
        levels.size() == 1 ? take_sole_level(levels.front()) : lay_out(levels);
        opened_.scene.levels = Levels(std::move(levels), is_whole);
        return std::move(opened_);
    }

private:
    void solidify_level(std::size_t i, const ItemRoles& roles) {
        const LevelSource& source = project_.levels[i];
        SolidLevel& solid = solids_[i];
        solid.error = source.error;
        if (source.scene) {
            solid.opened.scene = *source.scene;
        } else if (source.data) {
            auto opened = catch_refusal(source.file, [&] {
                Picks picks = apply_rules(*source.data, rules_.solid);
                solid.outcomes = picks.outcomes;
                solid.walls = picks.walls;
                return solidify(*source.data, std::move(picks), roles);
            });
            if (opened) {
                solid.opened = std::move(*opened);
            } else {
                solid.error = opened.error().message;
                solid.outcomes.clear();
            }
        }
    }

    /// A rule must pick something in one level, and should find its layer in all.
    void check_rule(std::size_t index) {
        const std::string& rule = rules_.solid[index];
        std::optional<std::size_t> best;
        std::vector<std::string> lacking;
        for (std::size_t i = 0; i < solids_.size(); ++i) {
            if (const auto& outcomes = solids_[i].outcomes; !outcomes.empty()) {
                best = best && solids_[*best].outcomes[index] >= outcomes[index] ? best : i;
                if (outcomes[index] == RuleOutcome::no_layer) {
                    lacking.push_back(project_.levels[i].name);
                }
            }
        }
        if (!best || is_optional(rule)) {
            return;
        }
        if (solids_[*best].outcomes[index] != RuleOutcome::picks &&
            std::ranges::count(rules_.matched_elsewhere, rule) == 0) {
            refuse_idle_rule(*project_.levels[*best].data, rule);
        }
        if (!lacking.empty()) {
            opened_.warnings.push_back(fmt::format(
                "{}: the rule {} names no layer of {}; end it with ? if that is as it should be",
                project_.name, excerpt(rule), listing(lacking, 12)));
        }
    }

    SceneLevel describe_level(std::size_t i, ItemRoles roles) {
        const LevelSource& source = project_.levels[i];
        SolidLevel& solid = solids_[i];
        SceneLevel level{.name = source.name, .file = source.file, .problem = solid.error};
        if (!solid.error.empty()) {
            opened_.errors.push_back(solid.error);
            return level;
        }
        if (source.data) {
            level.content = std::make_shared<const LevelContent>(
                LevelContent{source.data, std::move(roles), std::move(solid.walls)});
        }
        if (!solid.outcomes.empty() && std::ranges::max(solid.outcomes) == RuleOutcome::no_layer) {
            level.problem =
                fmt::format("{}: {}has none of the rules' layers, so its walls are not known",
                            path_text(source.file),
                            source.data->is_one_of_many ? excerpt(source.name) + " " : "");
            opened_.warnings.push_back(level.problem);
        }
        std::ranges::copy_if(
            solid.opened.warnings, std::back_inserter(opened_.warnings),
            [&](const std::string& warning) { return said_.insert(warning).second; });
        return level;
    }

    void add_walls(std::size_t i, const SceneLevel& level) {
        std::vector<Obstacle>& walls = solids_[i].opened.scene.obstacles;
        number_tile_doors(walls, door_groups_);
        if (opened_.scene.obstacles.size() + walls.size() > max_project_obstacles) {
            throw Refusal(
                fmt::format("{}: the levels up to {} have more than the limit of {} walls",
                            project_.name, excerpt(level.name), count_text(max_project_obstacles)));
        }
        for (Obstacle& wall : walls) {
            if (level.shift != Point{}) {
                set_shape(wall, translated(shape_of(wall), level.shift));
            }
        }
        if (opened_.scene.obstacles.capacity() == 0) {
            opened_.scene.obstacles = std::move(walls);
        } else {
            std::ranges::move(walls, std::back_inserter(opened_.scene.obstacles));
        }
        for (Landmark& landmark : solids_[i].opened.landmarks) {
            landmark.centre = level.to_scene(landmark.centre);
            opened_.landmarks.push_back(std::move(landmark));
        }
    }

    void take_sole_level(SceneLevel& level) {
        opened_.scene.bounds = level.bounds = solids_.front().opened.scene.bounds;
        add_walls(0, level);
    }

    void lay_out(std::span<SceneLevel> levels) {
        std::vector<LevelSize> sizes;
        std::size_t walls = 0;
        for (std::size_t i = 0; i < levels.size(); ++i) {
            sizes.push_back(size_of(project_.levels[i], solids_[i].opened.scene));
            walls += solids_[i].opened.scene.obstacles.size();
        }
        std::ranges::move(place_levels(project_, sizes, opened_.scene.settings.grid, levels),
                          std::back_inserter(opened_.warnings));
        opened_.scene.obstacles.reserve(std::min(walls, max_project_obstacles) + 4 * levels.size());
        Rect frame = *levels.front().bounds;
        std::vector<Shape> floor;
        for (std::size_t i = 0; i < levels.size(); ++i) {
            frame = enclosing(frame, *levels[i].bounds);
            if (levels[i].problem.empty()) {
                floor.emplace_back(*levels[i].bounds);
                add_walls(i, levels[i]);
            }
        }
        opened_.scene.bounds = frame;
        if (!find_bare_ground(floor, frame, [&](const Shape& bare) {
                opened_.scene.obstacles.push_back({.rect = bounding_box(bare),
                                                   .origin = "outside the levels",
                                                   .is_filling = true});
            })) {
            throw Refusal(project_.name +
                          ": too many levels lie side by side to find what is outside them");
        }
    }

    const ProjectData& project_;
    const ProjectRules& rules_;
    std::vector<SolidLevel> solids_;
    OpenedScene opened_;
    std::set<std::string> said_;
    std::uint32_t door_groups_ = 0;
};

} // namespace

OpenedScene assemble_scene(const ProjectData& project, const ProjectRules& rules) {
    OpenedScene opened = Assembler(project, rules).assemble();
    const LevelSource& first = project.levels.front();
    const bool is_one_ldtk_level =
        project.levels.size() == 1 && first.data && !first.data->name.empty();
    if (is_one_ldtk_level &&
        (project.chosen.empty() || project.chosen.front().find('*') == std::string::npos)) {
        opened.level = first.name;
    } else if (!project.chosen.empty()) {
        opened.level = project.chosen.front();
        opened.more_levels.assign(project.chosen.begin() + 1, project.chosen.end());
    }
    return opened;
}

} // namespace fourcorner::detail
