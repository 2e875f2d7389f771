#include "level_files.hpp"
#include "solid_area.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <random>
#include <sstream>

namespace fourcorner::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// A kind of map with tiles of 32 × 24, and the outline of a cell in a tile's image.
struct MapKind {
    std::string name;
    std::string attributes;
    Polygon cell;

    friend std::ostream& operator<<(std::ostream& out, const MapKind& kind) {
        return out << kind.name;
    }
};

std::vector<MapKind> map_kinds() {
    const Polygon diamond{{{16, 0}, {32, 12}, {16, 24}, {0, 12}}};
    const Polygon pointed{{{16, 0}, {32, 7}, {32, 17}, {16, 24}, {0, 17}, {0, 7}}};
    const Polygon flat{{{11, 0}, {21, 0}, {32, 12}, {21, 24}, {11, 24}, {0, 12}}};
    std::vector<MapKind> kinds{{"isometric", R"(orientation="isometric")", diamond}};
    for (const std::string axis : {"x", "y"}) {
        for (const std::string index : {"odd", "even"}) {
            const std::string stagger = fmt::format(
                R"( staggeraxis="{}" staggerindex="{}" hexsidelength="10")", axis, index);
            kinds.push_back({fmt::format("staggered_{}_{}", axis, index),
                             R"(orientation="staggered")" + stagger, diamond});
            kinds.push_back({fmt::format("hexagonal_{}_{}", axis, index),
                             R"(orientation="hexagonal")" + stagger, axis == "x" ? flat : pointed});
        }
    }
    return kinds;
}

std::string map_of_kind(std::string_view attributes, int columns, int rows, std::string_view body) {
    return fmt::format(R"(<map {} width="{}" height="{}" tilewidth="32" tileheight="24">{}</map>)",
                       attributes, columns, rows, body);
}

std::string layer_of_cells(int columns, int rows, const std::function<std::uint32_t()>& next) {
    std::vector<std::uint32_t> cells(static_cast<std::size_t>(columns) *
                                     static_cast<std::size_t>(rows));
    std::ranges::generate(cells, next);
    return fmt::format(
        R"(<layer name="walls" width="{}" height="{}"><data encoding="csv">{}</data></layer>)",
        columns, rows, fmt::join(cells, ","));
}

Scene without_outside(Scene scene) {
    std::erase_if(scene.obstacles,
                  [](const Obstacle& obstacle) { return obstacle.origin == "outside the map"; });
    return scene;
}

class Orientation : public LevelFiles, public testing::WithParamInterface<MapKind> {
protected:
    static std::string map(int columns, int rows, std::string_view body) {
        return map_of_kind(GetParam().attributes, columns, rows, body);
    }
};

TEST_P(Orientation, WallsBareCellsAndTheOutsideFillTheBoundsWithNoOverlap) {
    std::mt19937 random(5);
    for (const auto& [columns, rows] : {std::pair{1, 1}, {1, 4}, {5, 1}, {2, 2}, {9, 8}}) {
        bool is_first = true;
        const std::string text = map(columns, rows, layer_of_cells(columns, rows, [&] {
                                         return std::exchange(is_first, false) || random() % 3 > 0;
                                     }));
        const Scene walls = open(text).scene;
        const Scene all = open(text, {"walls", "!walls"}).scene;
        const Rect bounds = all.bounds.value();
        const double area = bounds.width().units() * bounds.height().units();
        EXPECT_NEAR(solid_area(all), area, 1e-3);
        EXPECT_NEAR(solid_area(walls) + solid_area(without_outside(open(text, {"!walls"}).scene)),
                    area, 1e-3);
    }
}

TEST_P(Orientation, ABlockOfCellsIsOneShapeAndTheOutsideIsAFew) {
    const Scene scene = open(map(200, 200, layer_of_cells(200, 200, [] { return 1; }))).scene;
    EXPECT_EQ(without_outside(scene).obstacles.size(), 1);
    EXPECT_LE(scene.obstacles.size(), 6);
}

TEST_P(Orientation, TilesWhoseCollisionShapeIsTheirCellAreJoinedToo) {
    std::string points;
    for (const Point point : GetParam().cell.points) {
        points += fmt::format("{},{} ", point.x.units(), point.y.units());
    }
    const std::string text =
        map(6, 6,
            R"(<tileset firstgid="1" tilewidth="32" tileheight="24"><tile id="0"><objectgroup>
               <object><polygon points=")" +
                points + R"("/></object></objectgroup></tile></tileset>)" +
                layer_of_cells(6, 6, [] { return 1; }));
    EXPECT_EQ(open(text, {"walls:shapes"}).scene, open(text).scene);
}

TEST_P(Orientation, AnInfiniteMapHasTheSameCellsAndItsFloorEndsIt) {
    const std::string infinite = map_of_kind(GetParam().attributes + R"( infinite="1")", 2, 2, R"(
        <layer name="walls"><data encoding="csv"><chunk x="-1" y="-1" width="3" height="3">
        0,0,0,0,1,1,0,0,1</chunk></data></layer>)");
    const Scene finite = open(map(2, 2, R"(<layer name="walls" width="2" height="2">
        <data encoding="csv">1,1,0,1</data></layer>)"))
                             .scene;
    EXPECT_EQ(open(infinite).scene.obstacles, without_outside(finite).obstacles);
    EXPECT_FALSE(open(infinite).scene.bounds);
    const Scene floor = open(infinite, {"!walls"}).scene;
    const Rect bounds = floor.bounds.value();
    EXPECT_NEAR(solid_area(floor) + solid_area(without_outside(finite)),
                bounds.width().units() * bounds.height().units(), 1e-3);
}

/// Compares with what Tiled's own renderer draws. Tile 1 is a picture of a cell, and tile 2 is a
/// taller picture of its own collision shape.
class AsTiledDraws : public Orientation {
protected:
    void SetUp() override {
        if (!is_installed("tmxrasterizer")) {
            GTEST_SKIP() << "Tiled is not installed";
        }
        write_picture("cell.ppm", GetParam().cell, 24);
        write_picture("flag.ppm", Polygon{{{4, 6}, {28, 14}, {8, 32}}}, 36);
    }

    void write_picture(const char* name, const Shape& shape, int height) const {
        std::string picture = fmt::format("P6 32 {} 255\n", height);
        for (int y = 0; y < height; ++y) {
            for (int x = 0; x < 32; ++x) {
                picture.append(3, distance_to(shape, {x + 0.5, y + 0.5}) == 0 ? '\xFF' : '\0');
            }
        }
        folder.write(name, picture);
    }

    static std::string with_tiles(const std::string& layer) {
        return map(7, 6,
                   R"(<tileset firstgid="1" name="a" tilewidth="32" tileheight="24">
            <image source="cell.ppm" trans="000000" width="32" height="24"/></tileset>
            <tileset firstgid="2" name="b" tilewidth="32" tileheight="36"><tileoffset x="3" y="-2"/>
            <image source="flag.ppm" trans="000000" width="32" height="36"/><tile id="0"><objectgroup>
            <object><polygon points="4,6 28,14 8,32"/></object></objectgroup></tile></tileset>)" +
                       layer);
    }

    /// A pixel may differ only where an edge passes within `margin` pixels of it.
    void expect_drawn(const Scene& scene, bool solid_is_painted = true, int margin = 2) const {
        const std::string command = "cd '" + folder.path().string() +
                                    "' && HOME=$PWD XDG_RUNTIME_DIR=$PWD QT_QPA_PLATFORM=offscreen "
                                    "tmxrasterizer --no-smoothing level.tmx out.ppm 2>log";
        ASSERT_EQ(std::system(command.c_str()), 0) << contents_of(folder.path() / "log");
        const std::string picture = contents_of(folder.path() / "out.ppm");
        std::size_t width = 0;
        std::size_t height = 0;
        std::istringstream(picture.substr(2)) >> width >> height;
        ASSERT_EQ(scene.bounds,
                  (Rect{0, 0, static_cast<double>(width), static_cast<double>(height)}));
        const std::string pixels = picture.substr(picture.size() - 3 * width * height);
        const std::vector<Shape> shapes = shapes_of(scene);
        int painted = 0;
        for (std::size_t y = 0; y < height; y += 3) {
            for (std::size_t x = 0; x < width; x += 3) {
                const bool is_painted = pixels[3 * (y * width + x)] != 0;
                const Position place{static_cast<double>(x) + 0.5, static_cast<double>(y) + 0.5};
                painted += is_painted ? 1 : 0;
                ASSERT_TRUE(is_near(shapes, place, is_painted == solid_is_painted, margin))
                    << x << ',' << y;
            }
        }
        EXPECT_GT(painted, 50);
    }

    static bool is_near(const std::vector<Shape>& shapes, Position place, bool solid, int margin) {
        if (is_solid_at(shapes, place) == solid) {
            return true;
        }
        for (int dx = -margin; dx <= margin; ++dx) {
            for (int dy = -margin; dy <= margin; ++dy) {
                if (is_solid_at(shapes, {place.x + dx, place.y + dy}) == solid) {
                    return true;
                }
            }
        }
        return false;
    }
};

TEST_P(AsTiledDraws, CellsAndWhatTheyLeaveBare) {
    std::mt19937 random(1);
    const std::string text =
        with_tiles(layer_of_cells(7, 6, [&] { return random() % 5 < 3 ? 1 : 0; }));
    expect_drawn(without_outside(open(text).scene));
    expect_drawn(open(text, {"!walls"}).scene, false);
}

TEST_P(AsTiledDraws, CollisionShapesWithEveryFlag) {
    std::uint32_t index = 0;
    const std::string text = with_tiles(layer_of_cells(7, 6, [&] {
        ++index;
        return index % 2 == 0 ? index / 2 % 16 << 28U | 2U : 0;
    }));
    expect_drawn(without_outside(open(text, {"walls:shapes"}).scene));
}

TEST_P(AsTiledDraws, ObjectsAndTileObjects) {
    const std::string text = with_tiles(R"(<objectgroup name="walls" color="#ffffff">
        <object x="10" y="12" width="30" height="20"/>
        <object x="70" y="10" width="30" height="16" rotation="25"/>
        <object x="20" y="60" rotation="-15"><polygon points="0,0 40,5 30,30 0,25"/></object>
        </objectgroup><objectgroup name="things">
        <object gid="2147483650" x="75" y="80" width="48" height="36" rotation="20"/></objectgroup>)");
    // Tiled draws an object with a thick outline, and a polygon's first point as a large dot.
    expect_drawn(without_outside(open(text, {"walls", "things:shapes"}).scene), true, 4);
}

const auto name_of_kind = [](const auto& kind) { return kind.param.name; };
INSTANTIATE_TEST_SUITE_P(Each, Orientation, testing::ValuesIn(map_kinds()), name_of_kind);
INSTANTIATE_TEST_SUITE_P(Each, AsTiledDraws, testing::ValuesIn(map_kinds()), name_of_kind);

using ObliqueMap = LevelFiles;
using BadOrientation = LevelFiles;

TEST_F(ObliqueMap, ShearsCellsAndObjectsButNotTileImages) {
    const std::string text = map_of_kind(R"(orientation="oblique" skewx="12" skewy="-8")", 2, 2, R"(
        <tileset firstgid="1" tilewidth="32" tileheight="24"><tile id="0"><objectgroup>
        <object width="32" height="4"/></objectgroup></tile></tileset>
        <layer name="walls" width="2" height="2"><data encoding="csv">0,0,0,1</data></layer>
        <objectgroup name="things"><object x="32" y="24" width="32" height="24"/></objectgroup>)");
    const Polygon cell{{{44, 16}, {76, 8}, {88, 32}, {56, 40}}};
    EXPECT_EQ(open(text).scene.bounds, (Rect{0, -16, 88, 48}));
    EXPECT_THAT(shapes_of(without_outside(open(text, {"walls", "things"}).scene)),
                ElementsAre(cell, cell));
    EXPECT_THAT(shapes_of(without_outside(open(text, {"walls:shapes"}).scene)),
                ElementsAre(Rect{56, 16, 88, 20}));
}

TEST_F(ObliqueMap, HasSolidGroundOutsideWhicheverWayItLeans) {
    for (const int x : {-40, -9, 0, 9, 40}) {
        for (const int y : {-30, -5, 0, 5, 30}) {
            const Scene scene =
                open(
                    map_of_kind(fmt::format(R"(orientation="oblique" skewx="{}" skewy="{}")", x, y),
                                3, 2, layer_of_cells(3, 2, [] { return 1; })),
                    {"!walls"})
                    .scene;
            EXPECT_NEAR(solid_area(scene),
                        (96 + 2 * std::abs(x)) * (48 + 3 * std::abs(y)) -
                            6 * std::abs(32 * 24 - x * y),
                        1e-3)
                << x << ' ' << y;
        }
    }
}

TEST_F(BadOrientation, IsRefusedWithItsCause) {
    for (const auto& [attributes, cause] :
         {std::pair{R"(orientation="round")", R"(the orientation is "round", but must be)"},
          {R"(orientation="oblique" skewx="32" skewy="24")", "skewx and skewy leave its cells"},
          {R"(orientation="hexagonal" hexsidelength="25")", R"(hexsidelength is "25")"}}) {
        EXPECT_THAT(refusal(map_of_kind(attributes, 2, 2, "")),
                    HasSubstr(std::string("level.tmx: line 1, <map>: ") + cause));
    }
    EXPECT_THAT(refusal(R"(<map orientation="staggered" tilewidth="1" tileheight="8"/>)"),
                HasSubstr("too small to be staggered"));
}

} // namespace
} // namespace fourcorner::test
