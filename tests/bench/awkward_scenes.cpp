#include "awkward_scenes.hpp"

#include "race/dice.hpp"

#include <fmt/format.h>

namespace fourcorner::bench {
namespace {

Scene empty_scene(Coord offset) {
    Scene scene;
    scene.settings.router = Router::shortest;
    scene.settings.offset = offset;
    return scene;
}

int root_of(int square) {
    return static_cast<int>(std::sqrt(square));
}

/// To a thousandth.
Coord fine_roll(Dice& dice, int low, int high) {
    return Coord::from_thousandths(dice.roll(1000 * low, 1000 * high));
}

Rect random_rect(Dice& dice, int spread, int least, int most) {
    const std::array numbers{fine_roll(dice, 0, spread), fine_roll(dice, 0, spread),
                             fine_roll(dice, least, most), fine_roll(dice, least, most)};
    const auto [x, y, width, height] = numbers;
    return {x, y, x + width, y + height};
}

} // namespace

Scene pillars_scene(int obstacles) {
    Scene scene = empty_scene(2);
    for (int i = 0; i < obstacles; ++i) {
        const int column = i / 2;
        scene.obstacles.push_back({Rect::from_size(column * 16, i % 2 * 48, 8, 8)});
    }
    const int end = obstacles * 8 + 20;
    scene.bounds = Rect::from_size(-50, -50, end + 80, 200);
    scene.trips = {{.start = {-20, 4}, .goal = {end, 5}}, {.start = {-20, 30}, .goal = {end, -20}}};
    return scene;
}

Scene stairs_scene(int obstacles) {
    Scene scene = empty_scene(2);
    for (int i = 0; i < obstacles; ++i) {
        const int step = i / 2 * 8;
        scene.obstacles.push_back({Rect::from_size(step + i % 2 * 64, step, 8, 8)});
    }
    const int end = obstacles * 4;
    scene.trips = {{.start = {36, 4}, .goal = {end + 28, end - 4}},
                   {.start = {36, 4}, .goal = {end - 60, end}}};
    return scene;
}

Scene posts_scene(int obstacles) {
    Scene scene = empty_scene(4);
    const int side = root_of(obstacles);
    for (int column = 0; column < side; ++column) {
        for (int row = 0; row < side; ++row) {
            scene.obstacles.push_back({Rect::from_size(column * 32, row * 32, 16, 16)});
        }
    }
    scene.trips = {{.start = {-8, -8}, .goal = {side * 32 - 8, side * 20 + 24}}};
    return scene;
}

Scene pile_scene(int obstacles) {
    Scene scene = empty_scene(4);
    Dice dice;
    for (int i = 0; i < obstacles; ++i) {
        scene.obstacles.push_back({random_rect(dice, 500, 100, 500)});
    }
    scene.trips = {{.start = {-20, -20}, .goal = {1020, 1020}}};
    return scene;
}

Scene crates_scene(int obstacles) {
    Scene scene = empty_scene(4);
    Dice dice;
    const int side = root_of(obstacles * 60 * 60);
    for (int i = 0; i < obstacles; ++i) {
        scene.obstacles.push_back({random_rect(dice, side, 5, 25)});
    }
    for (int i = 0; i < 20; ++i) {
        Trip trip{.start = {-40, dice.roll(0, side)},
                  .goal = {dice.roll(0, side), dice.roll(0, side)}};
        if (i % 3 == 1) {
            trip.offset = fine_roll(dice, 1, 20);
        } else if (i % 3 == 2) {
            trip.within = dice.roll(10, 81);
        }
        scene.trips.push_back(trip);
    }
    return scene;
}

TiledCase diagonal_walls(int obstacles) {
    constexpr int wall_spacing = 50;
    const int side = root_of(obstacles * wall_spacing);
    const auto is_wall = [](int x, int y) {
        const bool is_doorway = (x + 37 * ((x + y) / wall_spacing)) % 200 < 4;
        return (x + y) % wall_spacing == 0 && !is_doorway;
    };
    std::string cells;
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            cells += is_wall(x, y) ? "1," : "0,";
        }
    }
    cells.pop_back();
    TiledCase made{
        fmt::format(
            R"(<map orientation="orthogonal" width="{0}" height="{0}" tilewidth="16" tileheight="16">
<tileset firstgid="1" name="set" tilewidth="16" tileheight="16" tilecount="1" columns="1"/>
<layer name="walls" width="{0}" height="{0}"><data encoding="csv">{1}</data></layer>
</map>)",
            side, cells),
        ""};

    // The ends of the trips are at the same fractions of the map, whatever its size.
    Dice dice;
    const auto place = [&] {
        const int x = dice.roll(100, 900) * side / 1000;
        const int y = dice.roll(100, 900) * side / 1000;
        return fmt::format("[{}, {}]", 16 * (is_wall(x, y) ? x + 1 : x) + 8, 16 * y + 8);
    };
    for (int i = 0; i < 20; ++i) {
        const std::array ends{place(), place()};
        made.trips += fmt::format("{{\"start\": {}, \"goal\": {}}}\n", ends[0], ends[1]);
    }
    return made;
}

} // namespace fourcorner::bench
