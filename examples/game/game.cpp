// A guard crosses a hall to the treasure. On the way a gate drops, and the guard finds another
// door.

#include <fourcorner/fourcorner.hpp>

#include <iostream>

namespace {

using namespace fourcorner;

constexpr RouteOptions guard_options{.router = Router::shortest, .offset = 6};
constexpr double guard_speed = 2;
constexpr Point treasure{360, 60};

class Guard {
public:
    Guard(const World& world, Position position) : pathfinder_(world), position_(position) {}

    /// Sets off from wherever the guard is now.
    Status head_for(Point goal) {
        const Route route = pathfinder_.route(to_point(position_), goal, guard_options);
        walk_ = Walk(route.waypoints);
        tick_ = 0;
        return route.status;
    }

    void step() {
        if (is_walking()) {
            position_ = pose_at(walk_, guard_speed, ++tick_).position;
        }
    }

    [[nodiscard]] bool is_walking() const { return tick_ < arrival_tick(walk_, guard_speed); }
    [[nodiscard]] Position position() const { return position_; }

private:
    Pathfinder pathfinder_;
    Position position_;
    Walk walk_;
    Tick tick_ = 0;
};

/// A hall with a wall down the middle, which has a door at y 40 and another at y 220.
World build_hall() {
    const std::array wall{Rect::from_size(190, 0, 20, 40), Rect::from_size(190, 80, 20, 140),
                          Rect::from_size(190, 260, 20, 40)};
    return World(wall, Rect::from_size(0, 0, 400, 300));
}

void tell(Tick tick, const Guard& guard, std::string_view news) {
    std::cout << "tick " << tick << " at (" << guard.position().x << ", " << guard.position().y
              << "): " << news << '\n';
}

} // namespace

int main() {
    World hall = build_hall();
    Guard guard(hall, {40, 60});
    guard.head_for(treasure);

    Tick tick = 0;
    while (guard.is_walking()) {
        guard.step();
        if (++tick == ticks_per_second) {
            hall.add(Rect::from_size(190, 40, 20, 40));
            const bool found = guard.head_for(treasure) == Status::reached;
            tell(tick, guard, found ? "the gate drops, but there is another way" : "shut out");
        }
    }
    tell(tick, guard, "the guard stops");
}
