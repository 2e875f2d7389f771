#pragma once

#include <fourcorner/world/progress.hpp>
#include <fourcorner/world/world.hpp>

#include <cstddef>
#include <string>

namespace fourcorner {

namespace detail {
struct Bake;
}

/// A fixed world, preprocessed for agents of one size, so that `shortest` finds the same lengths
/// much faster. Among routes of equal length it may choose another. Give it to a `Pathfinder`.
/// Copies are cheap, and threads may share one.
class BakedWorld {
public:
    BakedWorld(World world, Coord offset, const Progress& progress = {});
    /// The same, for an agent of any shape.
    BakedWorld(World world, Coord offset, const Agent& agent, const Progress& progress);

    /// The bake as bytes, which are read alike on every system. Only a bake for a box agent among
    /// rectangles saves its work: for other shapes, `load` does it again.
    [[nodiscard]] std::vector<std::byte> save() const;
    /// The bake that `save` gave these bytes for. There is none if they are damaged, of another
    /// format, or for other obstacles, other bounds or another agent. `refusal` then says which.
    [[nodiscard]] static std::optional<BakedWorld> load(std::span<const std::byte> bytes,
                                                        World world, Coord offset,
                                                        const Agent& agent = {},
                                                        std::string* refusal = nullptr);

    [[nodiscard]] const World& world() const;
    [[nodiscard]] Coord offset() const;
    [[nodiscard]] const Agent& agent() const;
    /// False if the world was too complex to bake within 512 MB. Its routes are then still correct,
    /// but no faster.
    [[nodiscard]] bool is_prepared() const;
    /// The memory used, in bytes, with the world's.
    [[nodiscard]] std::size_t bytes() const;

private:
    friend class Pathfinder;
    explicit BakedWorld(std::shared_ptr<const detail::Bake> bake) : bake_(std::move(bake)) {}

    std::shared_ptr<const detail::Bake> bake_;
};

} // namespace fourcorner
