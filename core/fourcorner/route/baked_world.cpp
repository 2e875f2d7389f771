#include <fourcorner/route/baked_world.hpp>

#include <fourcorner/route/detail/bake/bake_file.hpp>

namespace fourcorner {

BakedWorld::BakedWorld(World world, Coord offset, const Progress& progress)
    : BakedWorld(std::move(world), offset, {}, progress) {}

BakedWorld::BakedWorld(World world, Coord offset, const Agent& agent, const Progress& progress) {
    auto bake = std::make_shared<detail::Bake>(std::move(world), offset, agent);
    bake->prepare(progress);
    bake_ = std::move(bake);
}

std::vector<std::byte> BakedWorld::save() const {
    return write_bake(*bake_);
}

std::optional<BakedWorld> BakedWorld::load(std::span<const std::byte> bytes, World world,
                                           Coord offset, const Agent& agent, std::string* refusal) {
    auto bake = std::make_shared<detail::Bake>(std::move(world), offset, agent);
    const auto fault = read_bake(bytes, *bake);
    if (refusal) {
        *refusal = fault.value_or("");
    }
    return fault ? std::nullopt : std::optional(BakedWorld(std::move(bake)));
}

const Agent& BakedWorld::agent() const {
    return bake_->agent;
}

const World& BakedWorld::world() const {
    return bake_->world;
}

Coord BakedWorld::offset() const {
    return Coord::from_thousandths(bake_->space.body().half.x);
}

bool BakedWorld::is_prepared() const {
    return bake_->has_distances() || bake_->tangents;
}

std::size_t BakedWorld::bytes() const {
    return bake_->bytes();
}

} // namespace fourcorner
