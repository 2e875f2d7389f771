#include "art_files.hpp"
#include "exhibit.hpp"

#include <picture/art/art_renderer.hpp>
#include <picture/svg.hpp>
#include <support/files.hpp>

#include <fourcorner/import/open.hpp>

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <pugixml.hpp>

namespace fourcorner::picture {
namespace {

class Art : public testing::Test {
protected:
    static constexpr Colour red = rgb(0xFF0000);
    static constexpr Colour green = rgb(0x00FF00);
    static constexpr Colour blue = rgb(0x0000FF);
    static constexpr Colour white = rgb(0xFFFFFF);

    Art() {
        // Two tiles of 2 × 2: red and green over blue and white, and then all green.
        folder.write("pair.png", png_of(4, 2, [](int x, int y) {
                         return std::array{red, green, green, green, blue, white, green, green}.at(
                             4 * static_cast<std::size_t>(y) + static_cast<std::size_t>(x));
                     }));
    }

    [[nodiscard]] Scene open(const char* name, std::string_view text) const {
        const auto opened = open_scene(folder.write(name, text), {{"walls"}});
        EXPECT_TRUE(opened) << opened.error().message;
        return opened.value().scene;
    }

    /// A letter for each pixel, with "/" between rows. "." is transparent, and "?" a mixture.
    static std::string letters(const Scene& scene, const PixelGrid& grid) {
        const Image image = ArtRenderer(scene.levels).render(grid).value();
        constexpr std::array known{red, green, blue, white, rgb(0), Colour{}};
        std::string text;
        for (int i = 0; i < image.width * image.height; ++i) {
            text += i > 0 && i % image.width == 0 ? "/" : "";
            text += *std::next("rgbwk.?", std::ranges::find(known, colour_in(image, i % image.width,
                                                                             i / image.width)) -
                                              known.begin());
        }
        return text;
    }

    /// A black level of 6 × 4 with these layers under its walls.
    [[nodiscard]] Scene ldtk(std::string_view layers, std::string_view entity = "",
                             std::string_view more = "") const {
        return open("game.ldtk", fmt::format(R"({{"defs": {{
            "tilesets": [{{"uid": 1, "relPath": "pair.png", "tileGridSize": 2}}],
            "entities": [{{"uid": 2 {}}}],
            "layers": [{{"uid": 3, "intGridValues": [{{"value": 1, "color": "#0000FF"}}]}}]}},
          "levels": [{{"identifier": "A", "pxWid": 6, "pxHei": 4, "__bgColor": "#000000" {},
            "layerInstances": [{{"__identifier": "walls", "__type": "IntGrid", "__gridSize": 2,
              "__cWid": 1, "__cHei": 1, "intGridCsv": [1], "layerDefUid": 3, "visible": false}}
              {}]}}]}})",
                                             entity, more, layers));
    }

    static std::string ldtk_tiles(std::string_view members) {
        return fmt::format(R"(, {{"__identifier": "art", "__gridSize": 2, "__tilesetDefUid": 1,
                                  "__cWid": 1, "__cHei": 1, "intGridCsv": [1], {}}})",
                           members);
    }

    static constexpr PixelGrid ldtk_level{{}, 0, 6, 4};
    test::TempFolder folder;
};

TEST_F(Art, LdtkLayersGoFromTheLastToTheFirstWithTheirFlipsAndOffsets) {
    const Scene scene = ldtk(ldtk_tiles(R"("__type": "IntGrid", "autoLayerTiles": [
        {"px": [0, 0], "src": [0, 0], "f": 1}, {"px": [2, 0], "src": [0, 0], "f": 2}])") +
                             ldtk_tiles(R"("__type": "Tiles", "__pxTotalOffsetX": 1, "gridTiles": [
        {"px": [2, 0], "src": [2, 0]}, {"px": [4, 2], "src": [0, 0], "f": 3}])"));
    EXPECT_EQ(letters(scene, {{}, 0, 7, 4}), "grbwgk./wbrggk./kkkkkw./kkkkkg.");
}

TEST_F(Art, AnLdtkTilesAlphaMultipliesItsLayersOpacity) {
    const Scene scene = ldtk(ldtk_tiles(R"("__type": "AutoLayer", "__opacity": 0.5,
        "autoLayerTiles": [{"px": [0, 0], "src": [2, 0], "a": 0.5}])"));
    EXPECT_EQ(colour_in(*ArtRenderer(scene.levels).render(ldtk_level), 0, 0), rgb(0x004000));
}

TEST_F(Art, AnIntGridLayerWithNoTilesetShowsItsColours) {
    const Scene scene = ldtk(R"(, {"__identifier": "water", "__type": "IntGrid", "__gridSize": 2,
        "__cWid": 3, "__cHei": 2, "intGridCsv": [0, 1, 0, 0, 0, 1], "layerDefUid": 3})");
    EXPECT_EQ(letters(scene, ldtk_level), "kkbbkk/kkbbkk/kkkkbb/kkkkbb");
}

TEST_F(Art, AnEntitysTileFollowsItsRenderMode) {
    const auto drawn = [&](std::string_view mode) {
        return letters(ldtk(R"(, {"__identifier": "things", "__type": "Entities", "__gridSize": 2,
            "entityInstances": [{"defUid": 2, "px": [4, 0], "__pivot": [1, 0], "width": 4,
              "height": 2, "__tile": {"tilesetUid": 1, "x": 0, "y": 0, "w": 2, "h": 2}}]})",
                            fmt::format(R"(, "tileRenderMode": "{}",
                                             "nineSliceBorders": [0, 0, 0, 1])",
                                        mode)),
                       {{}, 0, 5, 3});
    };
    EXPECT_EQ(drawn("Stretch"), "rrggk/bbwwk/kkkkk");
    EXPECT_EQ(drawn("FitInside"), "kkrgk/kkbwk/kkkkk");
    EXPECT_EQ(drawn("FullSizeCropped"), "kkrgk/kkbwk/kkkkk");
    EXPECT_EQ(drawn("Cover"), "rrggk/rrggk/kkkkk");
    EXPECT_EQ(drawn("Repeat"), "rgrgk/bwbwk/kkkkk");
    EXPECT_EQ(drawn("NineSlice"), "rgggk/bwwwk/kkkkk");
}

TEST_F(Art, AnLdtkBackgroundImageIsCroppedAndScaled) {
    const Scene scene = ldtk("", "", R"(, "bgRelPath": "pair.png", "__bgPos":
        {"topLeftPx": [1, 0], "scale": [2, 3], "cropRect": [1, 1, 2, 1]})");
    EXPECT_EQ(letters(scene, ldtk_level), "kwwggk/kwwggk/kwwggk/kkkkkk");
}

TEST_F(Art, AJsonMapHasItsBackgroundAndTheFirstFrameOfAnAnimation) {
    const Scene scene = open("map.tmj", R"({"width": 3, "height": 1, "tilewidth": 2,
        "tileheight": 2, "backgroundcolor": "#000000",
        "tilesets": [{"firstgid": 1, "tilewidth": 2, "tileheight": 2, "image": "pair.png",
          "transparentcolor": "#ffffff", "tiles": [{"id": 1, "animation": [{"tileid": 0}]}]}],
        "layers": [{"type": "tilelayer", "name": "walls", "width": 3, "height": 1, "data": [1, 0, 2]},
                   {"type": "imagelayer", "image": "pair.png", "visible": false}]})");
    EXPECT_EQ(letters(scene, {{}, 0, 7, 2}), "rgkkrg./bkkkbk.");
}

// tmxrasterizer 1.8 reads no templates, so it cannot be the judge here.
TEST_F(Art, AnImageLayerRepeatsToTheMapsEdgeAndATemplateGivesItsTile) {
    folder.write("pair.tsx",
                 R"(<tileset tilewidth="2" tileheight="2"><image source="pair.png"/></tileset>)");
    folder.write("thing.tx", R"(<template><tileset firstgid="1" source="pair.tsx"/>
                                <object gid="1" width="2" height="2"/></template>)");
    const Scene scene = open("map.tmx", R"(<map width="3" height="2" tilewidth="2" tileheight="2">
        <imagelayer repeatx="1" offsetx="1"><image source="pair.png"/></imagelayer>
        <objectgroup name="walls"><object template="thing.tx" x="2" y="4"/></objectgroup></map>)");
    EXPECT_EQ(letters(scene, {{}, 0, 7, 4}), "grgggr./gbwggb./..rg.../..bw...");
}

TEST_F(Art, EachLevelOfAWorldIsDrawnAtItsShiftAndReadOnlyWhenInView) {
    folder.write("tiles.png", plain_png(16, 16, blue));
    folder.write("near.tmx", tiled_room);
    folder.write("away/far.tmx", tiled_room);
    const Scene scene = open("all.world", R"({"type": "world", "maps": [
        {"fileName": "near.tmx", "x": 4000, "y": 96}, {"fileName": "away/far.tmx", "x": 0, "y": 0}]})");
    const Position corner = to_position(scene.levels[*scene.levels.index_of("near")].shift);
    const PixelGrid grid{{corner.x - 1, corner.y - 1}, 0, 2, 2};
    EXPECT_EQ(letters(scene, grid), "../.b");
    ArtRenderer renderer(scene.levels);
    EXPECT_TRUE(renderer.render(grid));
    EXPECT_THAT(renderer.image_files(), testing::ElementsAre(folder.path() / "tiles.png"));
}

TEST_F(Art, AReducedPictureAveragesEachTileAndHasNoHoles) {
    folder.write("tiles.png", png_of(32, 16, [](int x, int /*y*/) {
                     return x < 16 ? rgb(x % 2 == 0 ? 0x0000C8 : 0) : red;
                 }));
    ArtRenderer renderer(open("room.tmx", tiled_room).levels);
    for (int reduction = 1; reduction <= 6; ++reduction) {
        const Image image = *renderer.render({{}, reduction, 128 >> reduction, 64 >> reduction});
        for (int i = 0; i < image.width * image.height; ++i) {
            ASSERT_EQ(colour_in(image, i % image.width, i / image.width), rgb(0x000064));
        }
    }
}

TEST_F(Art, AMissingBrokenOrHugeImageIsOnlyANote) {
    const Scene scene = open("room.tmx", tiled_room);
    const auto note = [&] {
        ArtRenderer renderer(scene.levels);
        EXPECT_FALSE(renderer.render({{}, 0, 128, 64}));
        EXPECT_EQ(renderer.notes().size(), 1);
        return art_note_words(renderer.notes());
    };
    EXPECT_THAT(note(), testing::HasSubstr("tiles.png"));
    folder.write("tiles.png", plain_png(16, 16, blue).substr(0, 40));
    EXPECT_THAT(note(), testing::HasSubstr("tiles.png"));
    folder.write("tiles.png", plain_png(9000, 1, blue));
    EXPECT_THAT(note(), testing::HasSubstr("9000 × 1 pixels"));
}

TEST_F(Art, AFaultInTheArtDoesNotRefuseTheLevel) {
    std::string map(tiled_room);
    map.insert(map.find("name=\"floor"), R"(opacity="faint" )");
    const Scene scene = open("room.tmx", map);
    EXPECT_EQ(scene.obstacles.size(), 1);
    ArtRenderer renderer(scene.levels);
    EXPECT_FALSE(renderer.render({{}, 0, 128, 64}));
    EXPECT_THAT(renderer.notes(), testing::ElementsAre(testing::HasSubstr("opacity is")));
}

TEST_F(Art, ObstaclesTurnTranslucentAndTextGetsAHaloOnlyOverArt) {
    Exhibit exhibit{open("room.tmx", tiled_room)};
    exhibit.view = {.viewport = {{}, 4, 600, 400},
                    .layers = Layers::only({Layer::art, Layer::obstacles, Layer::names})};
    const auto is_over_art = [&] {
        ArtRenderer renderer(exhibit.scene.levels);
        exhibit.view.art.renderer = &renderer;
        const Picture picture = exhibit.picture();
        EXPECT_EQ(all_of_kind<Tiles>(picture).at(0).fill.alpha < 128, picture.art.has_value());
        EXPECT_EQ(all_of_kind<Text>(picture).at(0).halo.alpha > 0, picture.art.has_value());
        return picture.art.has_value();
    };
    EXPECT_FALSE(is_over_art());
    folder.write("tiles.png", plain_png(16, 16, blue));
    EXPECT_TRUE(is_over_art());
    exhibit.view.layers.set(Layer::art, false);
    EXPECT_FALSE(is_over_art());
}

TEST_F(Art, AWallThatIsAddedToALinkedLevelStaysSolidOverItsArt) {
    folder.write("tiles.png", plain_png(16, 16, blue));
    Scene scene = open("room.tmx", tiled_room);
    scene.source = Source{"room.tmx"};
    for (Obstacle& wall : scene.obstacles) {
        wall.linked = true;
    }
    scene.obstacles.push_back({Rect::from_size(20, 20, 10, 10)});
    Exhibit exhibit{scene};
    ArtRenderer renderer(exhibit.scene.levels);
    exhibit.view = {.viewport = {{}, 4, 600, 400},
                    .layers = Layers::only({Layer::art, Layer::obstacles})};
    exhibit.view.art.renderer = &renderer;
    const auto tiles = all_of_kind<Tiles>(exhibit.picture());
    ASSERT_EQ(tiles.size(), 2);
    EXPECT_LT(tiles[0].fill.alpha, 128);
    EXPECT_EQ(tiles[1].fill.alpha, 255);
}

TEST_F(Art, ACroppedSvgEmbedsOnlyThePixelsInViewAndHasNoIds) {
    folder.write("tiles.png", plain_png(16, 16, blue));
    Exhibit exhibit{open("room.tmx", tiled_room)};
    ArtRenderer renderer(exhibit.scene.levels);
    exhibit.view = {.viewport = {{10.5, 20}, 4, 80, 40}, .art = {&renderer}};
    const Picture picture = exhibit.picture();
    EXPECT_EQ(picture.art.value().area, (Area{-2, 0, 82, 40}));
    EXPECT_EQ(picture.art.value().image->width, 21);

    pugi::xml_document svg;
    ASSERT_TRUE(svg.load_string(to_svg(picture, "room").c_str()));
    const pugi::xml_node image = svg.child("svg").child("image");
    EXPECT_THAT(image.attribute("href").value(),
                testing::StartsWith("data:image/png;base64,iVBORw0KGgo"));
    EXPECT_STREQ(image.attribute("style").value(), "image-rendering:pixelated");
    EXPECT_FALSE(svg.select_node("//*[@id]"));
}

} // namespace
} // namespace fourcorner::picture
