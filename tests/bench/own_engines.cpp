#include "engine.hpp"

#include <fourcorner/route/pathfinder.hpp>

namespace fourcorner::bench {
namespace {

/// What the live and the baked engines share: a pathfinder, asked about a course's trips.
class Asker {
public:
    Asker(const Course& course, Pathfinder pathfinder, Router router)
        : course_(course), pathfinder_(std::move(pathfinder)),
          options_{.router = router, .offset = 0} {}

    void route(std::size_t trip) {
        pathfinder_.route_into(route_, course_.trips[trip].start, course_.trips[trip].goal,
                               options_);
    }

    [[nodiscard]] std::optional<double> length() const {
        return route_.status == Status::reached ? std::optional{route_.length} : std::nullopt;
    }

    [[nodiscard]] std::size_t bytes() const { return pathfinder_.bytes(); }

private:
    const Course& course_;
    Pathfinder pathfinder_;
    RouteOptions options_;
    Route route_;
};

class LiveEngine final : public Engine, Editable {
public:
    LiveEngine(const Course& course, Router router)
        : world_(world_of(course.grid)), asker_(course, Pathfinder(world_), router) {}

    void route(std::size_t trip) override { asker_.route(trip); }
    std::optional<double> length() const override { return asker_.length(); }
    std::size_t bytes() const override { return world_.bytes() + asker_.bytes(); }
    Editable* editable() override { return this; }

    void block(Cell cell) override { added_ = world_.add(rect_of(cell)); }
    void unblock() override { world_.remove(added_); }

private:
    World world_;
    Asker asker_;
    ObstacleId added_ = 0;
};

class BakedEngine final : public Engine {
public:
    explicit BakedEngine(const Course& course)
        : baked_(world_of(course.grid), 0), asker_(course, Pathfinder(baked_), Router::shortest) {}

    void route(std::size_t trip) override { asker_.route(trip); }
    std::optional<double> length() const override { return asker_.length(); }
    std::size_t bytes() const override { return baked_.bytes() + asker_.bytes(); }

private:
    BakedWorld baked_;
    Asker asker_;
};

} // namespace

std::unique_ptr<Engine> live_engine(const Course& course, Router router) {
    return std::make_unique<LiveEngine>(course, router);
}

std::unique_ptr<Engine> baked_engine(const Course& course) {
    return std::make_unique<BakedEngine>(course);
}

} // namespace fourcorner::bench
