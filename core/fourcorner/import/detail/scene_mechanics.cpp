#include <fourcorner/import/detail/scene_mechanics.hpp>

#include <fourcorner/import/detail/spelling.hpp>
#include <fourcorner/scene/text.hpp>

#include <fmt/format.h>

namespace fourcorner::detail {
namespace {

class MechanicsBinder {
public:
    MechanicsBinder(const Scene& scene, Catalogue& catalogue, Binding& binding)
        : scene_(scene), catalogue_(catalogue), binding_(binding),
          doors_(binding.game.mechanics.doors) {}

    void bind() {
        for (ObstacleId id = 0; id < scene_.obstacles.size(); ++id) {
            if (scene_.obstacles[id].lock) {
                std::ignore = door_for(id);
            }
        }
        for (std::size_t i = 0; i < catalogue_.landmarks.size(); ++i) {
            PlacedLandmark& landmark = catalogue_.landmarks[i];
            const ItemRole* item = catalogue_.item_roles[i];
            if (item && item->door_group != 0) {
                landmark.door = door_in_group(item->door_group);
            }
            if (i < scene_.landmarks.size() && landmark.is_absent) {
                report_unknown_level(i);
            }
            if (landmark.role && !landmark.is_absent) {
                landmark.trigger = binding_.landmark_of_trigger.size();
                binding_.landmark_of_trigger.push_back(i);
                binding_.game.mechanics.triggers.push_back(trigger_for(i));
            }
        }
        warn_of_items_never_given();
    }

private:
    /// Leaving out a key or a trap could change a verdict, so that is an error.
    void report_unknown_level(std::size_t index) {
        const Landmark& own = scene_.landmarks[index];
        if (scene_.levels.are_complete() && !scene_.levels.index_of(own.level)) {
            (own.role ? binding_.errors : binding_.warnings)
                .push_back(fmt::format("landmarks[{}], {}, is in {}, but there is no such level",
                                       index, excerpt(own.name), excerpt(own.level)));
        }
    }

    std::size_t door_for(ObstacleId id) {
        const Obstacle& obstacle = scene_.obstacles[id];
        if (const auto known = door_of_obstacle_.find(id); known != door_of_obstacle_.end()) {
            return known->second;
        }
        const Lock lock = obstacle.lock.value_or_default();
        // A level's groups are numbered apart from those of the scene's own obstacles.
        const bool is_from_level = obstacle.linked || (!scene_.source && scene_.levels.size() > 0);
        const std::size_t door =
            lock.group == 0
                ? doors_.size()
                : door_of_group_.emplace(std::pair(is_from_level, lock.group), doors_.size())
                      .first->second;
        if (door == doors_.size()) {
            doors_.push_back({{}, lock.needs, lock.spends, lock.within});
        }
        doors_[door].obstacles.push_back(id);
        return door_of_obstacle_[id] = door;
    }

    [[nodiscard]] std::optional<std::size_t> door_in_group(std::uint32_t group) const {
        const auto found = door_of_group_.find({true, group});
        return found == door_of_group_.end() ? std::nullopt : std::optional(found->second);
    }

    /// Such as `the role "Button" on Button (184, 40) in Level_0`.
    [[nodiscard]] std::string subject(std::size_t index) const {
        const PlacedLandmark& landmark = catalogue_.landmarks[index];
        const ItemRole* item = catalogue_.item_roles[index];
        return item ? fmt::format("the role {} on {} ({}{}{})", excerpt(item->rule), landmark.label,
                                  landmark.level, landmark.level.empty() ? "" : ": ",
                                  landmark.origin)
                    : fmt::format("landmarks[{}], {},", index, excerpt(landmark.label));
    }

    void add_doors_named(const std::string& name, std::size_t opener,
                         std::vector<std::size_t>& opens) {
        if (!obstacles_by_name_) {
            obstacles_by_name_.emplace();
            for (ObstacleId id = 0; id < scene_.obstacles.size(); ++id) {
                if (!scene_.obstacles[id].name.empty()) {
                    (*obstacles_by_name_)[scene_.obstacles[id].name].push_back(id);
                }
            }
        }
        if (const auto found = obstacles_by_name_->find(name); found != obstacles_by_name_->end()) {
            std::ranges::transform(found->second, std::back_inserter(opens),
                                   [&](ObstacleId id) { return door_for(id); });
            return;
        }
        std::set<std::string_view> names;
        for (const auto& [known, ids] : *obstacles_by_name_) {
            names.insert(known);
        }
        (scene_.levels.are_complete() ? binding_.errors : binding_.warnings)
            .push_back(fmt::format("{} opens {}, but no obstacle has that name{}", subject(opener),
                                   excerpt(name), spelling_hint(name, names)));
    }

    Trigger trigger_for(std::size_t index) {
        PlacedLandmark& landmark = catalogue_.landmarks[index];
        const Role& role = *landmark.role;
        Trigger trigger{area_of(landmark), role.within, role.needs,
                        role.spends,       role.gives,  role.toggles};
        for (const std::uint32_t group : catalogue_.item_roles[index]
                                             ? catalogue_.item_roles[index]->opens
                                             : std::vector<std::uint32_t>()) {
            if (const auto door = door_in_group(group)) {
                trigger.opens.push_back(*door);
            }
        }
        for (const std::string& name : role.opens) {
            add_doors_named(name, index, trigger.opens);
        }
        if (landmark.level_index) {
            trigger.ground = scene_.levels.grounds()[scene_.levels[*landmark.level_index].ground];
        }
        if (role.by) {
            const Point to{landmark.centre.x + role.by->x, landmark.centre.y + role.by->y};
            trigger.way = {trigger.ground && !contains(*trigger.ground, to) ? std::nullopt
                                                                            : std::optional(to),
                           false, role.is_optional};
        } else if (role.to) {
            const auto end = end_of(index, *role.to);
            landmark.way_problem = end ? "" : end.error();
            trigger.way = {end ? std::optional(*end) : std::nullopt, true, role.is_optional};
        }
        return trigger;
    }

    tl::expected<Point, std::string> end_of(std::size_t way, const Destination& to) {
        const Levels& levels = scene_.levels;
        const auto level = to.level.empty() ? catalogue_.landmarks[way].level_index.value_or(0)
                                            : levels.index_of(to.level);
        if (!level) {
            return tl::unexpected(fmt::format("there is no level {}", excerpt(to.level)));
        }
        if (!to.landmark.empty()) {
            return end_at_landmark(way, to, *level);
        }
        if (levels.size() > 0 && !levels[*level].problem.empty()) {
            return tl::unexpected(
                fmt::format("the walls of {} are not known", levels[*level].name));
        }
        if (!to.at && !to.tile) {
            return tl::unexpected<std::string>("it does not say where in the level it leads");
        }
        const Point own = to.at ? *to.at : middle_of_tile(*level, *to.tile);
        return levels.are_several() ? point_in_level(levels, *level, own) : own;
    }

    [[nodiscard]] Point middle_of_tile(std::size_t level, Point tile) const {
        const auto content = scene_.levels.size() > 0 ? scene_.levels[level].content : nullptr;
        if (content && content->data->layout) {
            const CellIndex cell{std::llround(tile.x.units()), std::llround(tile.y.units())};
            return to_point(centre_of(content->data->layout->extent({cell, cell})));
        }
        const double grid = scene_.settings.grid.units();
        const Size size = content ? content->data->tile : Size{grid, grid};
        return {(tile.x.units() + 0.5) * size.width, (tile.y.units() + 0.5) * size.height};
    }

    /// A match in the way's own level comes first, and a way never leads to itself.
    tl::expected<Point, std::string> end_at_landmark(std::size_t way, const Destination& to,
                                                     std::size_t level) {
        const std::vector<PlacedLandmark>& all = catalogue_.landmarks;
        std::vector<std::size_t> found = catalogue_.matches_from(to.landmark, level);
        std::erase_if(found, [&](std::size_t i) {
            return (i == way && found.size() > 1) || all[i].is_absent;
        });
        const auto is_elsewhere = [&](std::size_t i) {
            return all[i].level_index.value_or(0) != level;
        };
        if (!to.level.empty() || !std::ranges::all_of(found, is_elsewhere)) {
            std::erase_if(found, is_elsewhere);
        }
        if (found.size() == 1) {
            const auto home = all[found.front()].level_index;
            if (home && !scene_.levels[*home].problem.empty()) {
                return tl::unexpected(
                    fmt::format("the walls of {} are not known", scene_.levels[*home].name));
            }
            return all[found.front()].centre;
        }
        const auto id = id_in(to.landmark);
        const std::string cause =
            id ? fmt::format("no object has the id {}", excerpt(*id))
               : fmt::format("{} matches {}{}", excerpt(to.landmark),
                             found.empty() ? "nothing" : count_text(found.size()) + " landmarks",
                             to.level.empty() ? "" : " in " + scene_.levels[level].name);
        if (to.level.empty() && (scene_.levels.are_complete() || !found.empty())) {
            binding_.errors.push_back(
                fmt::format("{} must lead to one landmark, but {}", subject(way), cause));
        }
        return tl::unexpected(cause);
    }

    void warn_of_items_never_given() {
        std::set<std::string_view> given;
        for (const Trigger& trigger : binding_.game.mechanics.triggers) {
            given.insert(trigger.gives.begin(), trigger.gives.end());
            given.insert(trigger.toggles);
        }
        for (const Trip& trip : scene_.trips) {
            given.insert(trip.holds.begin(), trip.holds.end());
        }
        std::set<std::string_view> warned;
        const auto check = [&](const Items& needs, std::string_view who) {
            for (std::string_view item : needs) {
                item.remove_prefix(item.starts_with('!') ? 1 : 0);
                if (!given.contains(item) && warned.insert(item).second) {
                    binding_.warnings.push_back(
                        fmt::format("nothing gives {}, which {} needs{}", excerpt(item), who,
                                    warned.size() <= 100 ? spelling_hint(item, given) : ""));
                }
            }
        };
        for (const Door& door : doors_) {
            const Obstacle& first = scene_.obstacles[door.obstacles.front()];
            check(door.needs, first.name.empty() ? "a door" : std::string_view(first.name));
        }
        for (const std::size_t landmark : binding_.landmark_of_trigger) {
            check(catalogue_.landmarks[landmark].role->needs, catalogue_.landmarks[landmark].label);
        }
        for (const Trip& trip : scene_.trips) {
            check(trip.needs, "a trip");
        }
    }

    const Scene& scene_;
    Catalogue& catalogue_;
    Binding& binding_;
    std::vector<Door>& doors_;
    std::map<ObstacleId, std::size_t> door_of_obstacle_;
    std::map<std::pair<bool, std::uint32_t>, std::size_t> door_of_group_;
    std::optional<std::map<std::string_view, std::vector<ObstacleId>>> obstacles_by_name_;
};

} // namespace

void bind_mechanics(const Scene& scene, Catalogue& catalogue, Binding& binding) {
    MechanicsBinder(scene, catalogue, binding).bind();
}

Point point_in_level(const Levels& levels, std::size_t level, Point own) {
    const Rect near = grown(levels.grounds()[levels[level].ground], 1);
    const Point point = levels[level].to_scene(own);
    return {std::clamp(point.x, near.left, near.right), std::clamp(point.y, near.top, near.bottom)};
}

} // namespace fourcorner::detail
