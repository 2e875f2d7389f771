#include "generated.hpp"

#include "race/dice.hpp"

namespace fourcorner::bench {
namespace {

constexpr int map_side = 256;

/// Square rooms, `pitch` apart, with walls one cell thick on their right and below. Returns how
/// many whole rooms there are each way.
int draw_rooms(Grid& grid, int pitch) {
    for (int at = pitch - 1; at < map_side; at += pitch) {
        fill(grid, {at, 0}, 1, map_side, true);
        fill(grid, {0, at}, map_side, 1, true);
    }
    return map_side / pitch;
}

} // namespace

Course boulders_course() {
    Grid grid = open_grid(map_side, map_side);
    Dice dice;
    for (int i = 0; i < 500; ++i) {
        const Cell first{dice.roll(0, map_side), dice.roll(0, map_side)};
        const int width = dice.roll(2, 9);
        fill(grid, first, width, dice.roll(2, 9), true);
    }
    return course_on("boulders", {std::move(grid)});
}

Course rooms_course() {
    constexpr int pitch = 16;
    constexpr int door = 3;
    Grid grid = open_grid(map_side, map_side);
    const int rooms = draw_rooms(grid, pitch);
    Dice dice;
    for (int wall = pitch - 1; wall < map_side - 1; wall += pitch) {
        for (int room = 0; room < rooms; ++room) {
            if (dice.roll(0, 4) > 0) {
                fill(grid, {wall, room * pitch + dice.roll(0, pitch - door)}, 1, door, false);
            }
            if (dice.roll(0, 4) > 0) {
                fill(grid, {room * pitch + dice.roll(0, pitch - door), wall}, door, 1, false);
            }
        }
    }
    return course_on("rooms", {std::move(grid)});
}

// A sidewinder maze: each row is cut into runs, and each run opens once to the row above.
Course maze_course() {
    constexpr int pitch = 8;
    Grid grid = open_grid(map_side, map_side);
    const int rooms = draw_rooms(grid, pitch);
    Dice dice;
    for (int row = 0; row < rooms; ++row) {
        int run_start = 0;
        for (int column = 0; column < rooms; ++column) {
            if (column + 1 < rooms && (row == 0 || dice.roll(0, 2) == 0)) {
                fill(grid, {(column + 1) * pitch - 1, row * pitch}, 1, pitch - 1, false);
            } else if (row > 0) {
                fill(grid, {dice.roll(run_start, column + 1) * pitch, row * pitch - 1}, pitch - 1,
                     1, false);
                run_start = column + 1;
            }
        }
    }
    return course_on("maze", {std::move(grid)});
}

Scene scattered_scene(std::size_t obstacles) {
    // The margin keeps the obstacles off both ends of the trip, and has space for the room.
    constexpr int margin = 100;
    const int field = static_cast<int>(60 * std::sqrt(static_cast<double>(obstacles)));
    const double side = field + 2 * margin;

    Scene scene;
    scene.bounds = Rect::from_size(0, 0, side, side);
    scene.trips.push_back({.start = {20, 20}, .goal = {side - 80, side - 25}});
    const Position room = to_position(sealed_goal(scene));
    for (const double edge : {-15.0, 10.0}) {
        scene.obstacles.push_back({Rect::from_size(room.x - 15, room.y + edge, 30, 5)});
        scene.obstacles.push_back({Rect::from_size(room.x + edge, room.y - 15, 5, 30)});
    }
    Dice dice;
    while (scene.obstacles.size() < obstacles) {
        const std::array numbers{dice.roll(0, field), dice.roll(0, field), dice.roll(10, 41),
                                 dice.roll(10, 41)};
        const auto [x, y, width, height] = numbers;
        scene.obstacles.push_back({Rect::from_size(margin + x, margin + y, width, height)});
    }
    return scene;
}

Point sealed_goal(const Scene& scattered) {
    // The start is on the diagonal, so the goal's mirror image is just as far from it.
    const Point goal = scattered.trips.front().goal;
    return {goal.y, goal.x};
}

} // namespace fourcorner::bench
