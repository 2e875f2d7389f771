#include <fourcorner/world/world.hpp>

#include <fourcorner/geometry/detail/checked.hpp>
#include <fourcorner/world/detail/shape_space.hpp>

#include <atomic>

namespace fourcorner {

using detail::Box;
using detail::checked;

void detail::EditLog::restart() {
    static std::atomic<std::uint64_t> epochs;
    now_ = {++epochs, 0};
}

World::World() : data_(std::make_unique<detail::WorldData>()) {}

World::World(std::span<const Rect> obstacles, std::optional<Rect> bounds) : World() {
    std::vector<Box> boxes;
    boxes.reserve(obstacles.size());
    for (const Rect& rect : obstacles) {
        boxes.push_back(checked(rect));
    }
    data_->obstacles = detail::BoxTree(boxes);
    set_bounds(bounds);
}

World World::of_shapes(std::span<const Shape> obstacles, std::optional<Rect> bounds) {
    std::vector<Box> boxes(obstacles.size());
    std::ranges::transform(obstacles, boxes.begin(), detail::checked_shape);
    World world;
    world.data_->obstacles = detail::BoxTree(boxes);
    world.data_->shapes = detail::ShapeIndex(obstacles);
    world.set_bounds(bounds);
    return world;
}

World::World(const World& other) : data_(std::make_unique<detail::WorldData>(*other.data_)) {
    data_->edits.restart();
}

World::World(World&& other) noexcept = default;
World::~World() = default;

World& World::operator=(World other) noexcept {
    std::swap(data_, other.data_);
    return *this;
}

ObstacleId World::add(const Rect& rect) {
    return add_shape(rect);
}

ObstacleId World::add_shape(Shape shape) {
    const ObstacleId id = next_id();
    restore_shape(id, std::move(shape));
    return id;
}

void World::move(ObstacleId id, const Rect& rect) {
    checked(rect);
    set_shape(id, fitted(shape(id), rect));
}

void World::set_shape(ObstacleId id, Shape shape) {
    detail::checked_shape(shape);
    if (shape != this->shape(id)) {
        remove(id);
        restore_shape(id, std::move(shape));
    }
}

void World::remove(ObstacleId id) {
    data_->edits.record({.box = detail::to_box(obstacle(id)), .is_added = false});
    data_->obstacles.erase(id);
    data_->shapes.erase(id);
}

void World::restore(ObstacleId id, const Rect& rect) {
    restore_shape(id, rect);
}

void World::restore_shape(ObstacleId id, Shape shape) {
    detail::require(!has(id), "fourcorner: that obstacle id is in use");
    const Box box = detail::checked_shape(shape);
    data_->obstacles.insert(id, box);
    if (!std::holds_alternative<Rect>(shape)) {
        data_->shapes.insert(id, std::move(shape));
    }
    data_->edits.record({.box = box, .is_added = true});
}

void World::set_bounds(std::optional<Rect> bounds) {
    using detail::horizon;
    if (bounds == this->bounds()) {
        return;
    }
    std::vector<Box> walls;
    if (bounds) {
        const Box inside = checked(*bounds);
        walls = {{-horizon, -horizon, inside.left, horizon},
                 {-horizon, -horizon, horizon, inside.top},
                 {inside.right, -horizon, horizon, horizon},
                 {-horizon, inside.bottom, horizon, horizon}};
    }
    data_->border = detail::BoxTree(walls);
    data_->bounds = bounds ? std::optional(detail::to_box(*bounds)) : std::nullopt;
    data_->edits.restart();
}

bool World::has(ObstacleId id) const {
    return data_->obstacles.has(id);
}

Rect World::obstacle(ObstacleId id) const {
    detail::require(has(id), "fourcorner: no obstacle has that id");
    return to_rect(data_->obstacles.box(id));
}

Shape World::shape(ObstacleId id) const {
    return data_->shapes.has(id) ? data_->shapes.shape(id) : obstacle(id);
}

std::size_t World::size() const {
    return data_->obstacles.size();
}

ObstacleId World::next_id() const {
    return data_->obstacles.next_id();
}

std::optional<Rect> World::bounds() const {
    return data_->bounds ? std::optional(to_rect(*data_->bounds)) : std::nullopt;
}

std::optional<Rect> World::extent() const {
    const auto box = data_->obstacles.extent();
    return box ? std::optional(to_rect(*box)) : std::nullopt;
}

bool World::is_free(Point point, Coord offset, const Agent& agent) const {
    return fits_at(detail::Space(*this, detail::checked_body(offset, agent)), checked(point));
}

bool World::is_clear(Point from, Point to, Coord offset, const Agent& agent) const {
    return can_walk(detail::Space(*this, detail::checked_body(offset, agent)),
                    {checked(from), checked(to)});
}

std::vector<ObstacleId> World::touching(const Rect& area) const {
    return overview(area, 0).obstacles;
}

Overview World::overview(const Rect& area, Coord grain) const {
    Overview seen;
    data_->obstacles.for_each_clustered(
        detail::to_box(area), grain.thousandths(),
        [&](const Box& /*box*/, ObstacleId id) { seen.obstacles.push_back(id); },
        [&](const Box& group, ObstacleId /*member*/) { seen.clusters.push_back(to_rect(group)); });
    std::ranges::sort(seen.obstacles);
    return seen;
}

std::size_t World::bytes() const {
    return sizeof(*data_) + data_->obstacles.bytes() + data_->shapes.bytes() +
           data_->border.bytes();
}

} // namespace fourcorner
