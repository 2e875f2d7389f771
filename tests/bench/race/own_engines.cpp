#include "engine.hpp"

#include <fourcorner/route/pathfinder.hpp>

#include <stdexcept>

namespace fourcorner::bench {
namespace {

/// `AnyWorld` is a `World` or a `BakedWorld`.
template <class AnyWorld>
class OwnEngine final : public Engine {
public:
    OwnEngine(AnyWorld world, const RouteOptions& options)
        : world_(std::move(world)), pathfinder_(world_), options_(options) {}

    void take(std::span<const CourseTrip> trips) override { trips_ = trips; }

    std::optional<double> route(std::size_t trip) override {
        pathfinder_.route_into(route_, trips_[trip].start, trips_[trip].goal, options_);
        return route_.status == Status::reached ? std::optional{route_.length} : std::nullopt;
    }

    std::size_t bytes() const override { return world_.bytes() + pathfinder_.bytes(); }

    void block(const Edit& edit) override { added_ = editable().add_shape(edit.obstacle); }
    void unblock() override { editable().remove(added_); }

private:
    World& editable() {
        if constexpr (std::is_same_v<AnyWorld, World>) {
            return world_;
        } else {
            throw std::logic_error("a baked world cannot be edited");
        }
    }

    AnyWorld world_;
    Pathfinder pathfinder_;
    RouteOptions options_;
    std::span<const CourseTrip> trips_;
    Route route_;
    ObstacleId added_ = 0;
};

} // namespace

std::unique_ptr<Engine> live_engine(const Ground& ground, Router router) {
    return std::make_unique<OwnEngine<World>>(world_of(ground), ground.options(router));
}

std::unique_ptr<Engine> baked_engine(const Ground& ground) {
    return std::make_unique<OwnEngine<BakedWorld>>(
        BakedWorld(world_of(ground), ground.offset, ground.agent, {}), ground.options());
}

} // namespace fourcorner::bench
