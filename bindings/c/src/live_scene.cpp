#include "live_scene.hpp"

#include "boundary.hpp"
#include "values.hpp"

#include <fmt/format.h>

namespace fourcorner::c {
namespace {

void require_valid(const Shape& shape) {
    if (!is_valid_shape(shape)) {
        refuse("the shape", "must lie within ±1,000,000, and have enough points and size: a "
                            "rectangle's sides must be above 0, and no radius below 0");
    }
}

/// The last number that the doors of an imported level have taken. A linked level's are kept apart.
std::uint32_t last_door_group_of_levels(const Scene& scene) {
    std::uint32_t last = 0;
    for (const Obstacle& obstacle : scene.obstacles) {
        last = std::max(last, obstacle.lock ? obstacle.lock->group : 0);
    }
    return !scene.source && scene.levels.size() > 0 ? last : 0;
}

} // namespace

LiveScene::LiveScene(OpenedScene opened)
    : scene_(std::move(opened.scene)), is_removed_(scene_.obstacles.size()),
      door_groups_taken_(last_door_group_of_levels(scene_)),
      warnings_(as_lines(opened.warnings) + as_lines(opened.errors)),
      errors_(std::move(opened.errors)), world_(world_of(scene_)) {}

ObstacleId LiveScene::add(Scene more, std::span<const std::string> warnings) {
    if (more.bounds) {
        set_bounds(more.bounds);
    }
    const ObstacleId first = world_.next_id();
    for (Obstacle& obstacle : more.obstacles) {
        if (Lock lock = obstacle.lock.value_or_default(); lock.group != 0) {
            lock.group += door_groups_taken_;
            obstacle.lock = Shared(std::move(lock));
        }
        append(std::move(obstacle));
    }
    std::ranges::move(more.landmarks, std::back_inserter(scene_.landmarks));
    std::ranges::move(more.trips, std::back_inserter(scene_.trips));
    warnings_ += as_lines(warnings);
    return first;
}

ObstacleId LiveScene::add(const Shape& shape) {
    require_valid(shape);
    Obstacle obstacle;
    fourcorner::set_shape(obstacle, shape);
    return append(std::move(obstacle));
}

ObstacleId LiveScene::append(Obstacle obstacle) {
    drop_bake();
    is_removed_.push_back(false);
    return world_.add_shape(shape_of(scene_.obstacles.emplace_back(std::move(obstacle))));
}

Shape LiveScene::shape(ObstacleId id) const {
    require_obstacle(id);
    return shape_of(scene_.obstacles[id]);
}

void LiveScene::set_shape(ObstacleId id, const Shape& shape) {
    require_obstacle(id);
    require_valid(shape);
    if (world_.has(id)) {
        drop_bake();
        world_.set_shape(id, shape);
    }
    fourcorner::set_shape(scene_.obstacles[id], shape);
}

void LiveScene::remove(ObstacleId id) {
    set_open(id, true);
    is_removed_[id] = true;
    // With no name and no lock, nothing makes a door of it.
    const std::string name = std::exchange(scene_.obstacles[id].name, "");
    scene_.obstacles[id].lock = {};
    if (name.empty() || std::ranges::count(scene_.obstacles, name, &Obstacle::name) > 0) {
        return;
    }
    for (Landmark& landmark : scene_.landmarks) {
        if (Role role = landmark.role.value_or_default(); std::erase(role.opens, name) > 0) {
            landmark.role = Shared(std::move(role));
        }
    }
}

void LiveScene::set_open(ObstacleId id, bool is_open) {
    require_obstacle(id);
    if (is_open == world_.has(id)) {
        drop_bake();
        is_open ? world_.remove(id) : world_.restore_shape(id, shape(id));
    }
}

void LiveScene::set_bounds(std::optional<Rect> bounds) {
    if (scene_.levels.are_several()) {
        refuse("the scene", "has several levels, so it takes its bounds from them");
    }
    world_.set_bounds(bounds);
    scene_.bounds = bounds;
    drop_bake();
}

void LiveScene::set_agent(const Agent& agent) {
    scene_.settings.agent = agent;
    scene_.settings.offset = offset_of(agent);
}

const Route& LiveScene::route(Point start, Point goal, const RouteOptions& options) {
    pathfinder_.route_into(route_, start, goal, options);
    return route_;
}

void LiveScene::use_bake(BakedWorld bake) {
    pathfinder_ = Pathfinder(bake);
    bake_ = std::move(bake);
}

void LiveScene::drop_bake() {
    if (bake_) {
        pathfinder_ = Pathfinder(world_);
        bake_.reset();
    }
}

World LiveScene::world_at_start() const {
    World world = world_;
    for (ObstacleId id = 0; id < is_removed_.size(); ++id) {
        if (!is_removed_[id] && !world.has(id)) {
            world.restore_shape(id, shape(id));
        }
    }
    return world;
}

void LiveScene::require_obstacle(ObstacleId id) const {
    if (id >= is_removed_.size() || is_removed_[id]) {
        throw CallError(FOURCORNER_NO_SUCH_ID, fmt::format("no obstacle has the id {}", id));
    }
}

} // namespace fourcorner::c
