#pragma once

#include "course.hpp"
#include "recast_tile.hpp"

#include <memory>
#include <string_view>

namespace fourcorner::bench {

enum class EngineKind : std::uint8_t { detour, refined, shortest, baked };

inline constexpr std::array all_engines{EngineKind::detour, EngineKind::refined,
                                        EngineKind::shortest, EngineKind::baked};

[[nodiscard]] constexpr std::string_view name_of(EngineKind kind) {
    constexpr std::array<std::string_view, 4> names{"detour", "refined", "shortest", "baked"};
    return names.at(static_cast<std::size_t>(kind));
}

/// An engine that follows edits to its map.
class Editable {
public:
    virtual ~Editable() = default;
    /// Puts an obstacle on a free cell. There is at most one such at a time.
    virtual void block(Cell cell) = 0;
    /// Takes that obstacle away again.
    virtual void unblock() = 0;
};

/// A way to route the trips of one course. Making one is its preparation.
class Engine {
public:
    virtual ~Engine() = default;
    /// Works out the waypoints of a trip afresh, and keeps them for `length`.
    virtual void route(std::size_t trip) = 0;
    /// Of the last route, if it arrived.
    [[nodiscard]] virtual std::optional<double> length() const = 0;
    [[nodiscard]] virtual std::size_t bytes() const = 0;
    /// Null if the engine cannot follow edits.
    [[nodiscard]] virtual Editable* editable() { return nullptr; }
};

/// These keep a reference to `course`.
[[nodiscard]] std::unique_ptr<Engine> detour_engine(const Course& course,
                                                    std::span<const TilePlan> tiles);
[[nodiscard]] std::unique_ptr<Engine> live_engine(const Course& course, Router router);
[[nodiscard]] std::unique_ptr<Engine> baked_engine(const Course& course);

} // namespace fourcorner::bench
