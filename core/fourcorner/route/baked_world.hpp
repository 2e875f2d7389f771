#pragma once

#include <fourcorner/world/progress.hpp>
#include <fourcorner/world/world.hpp>

namespace fourcorner {

namespace detail {
struct Bake;
}

/// A world that will not change, prepared for agents of one size, so that `shortest` gives the
/// same lengths much sooner. Of routes that tie it may take another. Give it to a `Pathfinder`.
/// Copies are cheap, and threads may share one.
class BakedWorld {
public:
    BakedWorld(World world, Coord offset, const Progress& progress = {});

    [[nodiscard]] const World& world() const;
    [[nodiscard]] Coord offset() const;
    /// False if the world was too intricate to bake within 512 MB. Its routes are then just as
    /// right, and no sooner.
    [[nodiscard]] bool is_prepared() const;
    /// The memory held, the world's included.
    [[nodiscard]] std::size_t bytes() const;

private:
    friend class Pathfinder;
    std::shared_ptr<const detail::Bake> bake_;
};

} // namespace fourcorner
