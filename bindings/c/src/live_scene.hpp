#pragma once

#include <fourcorner/fourcorner.h>
#include <fourcorner/import/binding.hpp>
#include <fourcorner/import/level.hpp>
#include <fourcorner/route/pathfinder.hpp>

#include <utility>

namespace fourcorner::c {

/// A scene that a game edits, kept in step with the world that it routes in. A removed obstacle
/// keeps its place in the scene's list, so that ids stay as they are.
class LiveScene {
public:
    explicit LiveScene(OpenedScene opened);
    LiveScene(const LiveScene&) = delete;
    LiveScene& operator=(const LiveScene&) = delete;

    [[nodiscard]] const Scene& scene() const { return scene_; }
    [[nodiscard]] const std::string& warnings() const { return warnings_; }
    /// Why some of its levels could not be read.
    [[nodiscard]] const std::vector<std::string>& errors() const { return errors_; }

    /// Appends the obstacles, landmarks and trips of `more`. Returns the first obstacle's id.
    ObstacleId add(Scene more, std::span<const std::string> warnings);
    ObstacleId add(const Shape& shape);
    [[nodiscard]] Shape shape(ObstacleId id) const;
    void set_shape(ObstacleId id, const Shape& shape);
    void remove(ObstacleId id);
    void set_open(ObstacleId id, bool is_open);
    void set_bounds(std::optional<Rect> bounds);
    void set_agent(const Agent& agent);

    /// The result lasts until the next route.
    [[nodiscard]] const Route& route(Point start, Point goal, const RouteOptions& options);
    /// The obstacles that stop a route now.
    [[nodiscard]] const World& world() const { return world_; }
    [[nodiscard]] const std::optional<BakedWorld>& bake() const { return bake_; }
    /// `bake` must be of `world()`.
    void use_bake(BakedWorld bake);

    /// The obstacles as a check must see them: with none opened.
    [[nodiscard]] World world_at_start() const;

    /// Calls `use(scene)` while the scene has `trips` in place of its own.
    template <class Use>
    auto with_trips(std::vector<Trip> trips, const Use& use) {
        scene_.trips.swap(trips);
        const auto swap_back = [&](Scene* scene) { scene->trips.swap(trips); };
        const std::unique_ptr<Scene, decltype(swap_back)> restorer(&scene_, swap_back);
        return use(std::as_const(scene_));
    }

private:
    ObstacleId append(Obstacle obstacle);
    void require_obstacle(ObstacleId id) const;
    void drop_bake();

    Scene scene_;
    std::vector<bool> is_removed_;
    std::uint32_t door_groups_taken_;
    std::string warnings_;
    std::vector<std::string> errors_;
    World world_;
    std::optional<BakedWorld> bake_;
    Pathfinder pathfinder_{world_};
    Route route_;
};

/// What the latest check found. The C structs point into it.
struct KeptReport {
    std::string json{};
    std::string warnings{};
    std::vector<fourcorner_verdict> verdicts{};
    std::vector<std::string> messages{};
};

} // namespace fourcorner::c

struct fourcorner_scene {
    fourcorner::c::LiveScene live;
    fourcorner::c::KeptReport report{};
};
