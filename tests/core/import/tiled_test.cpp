#include "level_files.hpp"

namespace fourcorner::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

using Tiled = LevelFiles;

/// Tile 0 has a ledge of 20 × 8 in its top left corner.
std::string ledge_tileset(const std::string& attributes = R"(tilewidth="32" tileheight="32")",
                          const std::string& children = "") {
    return R"(<tileset firstgid="1" name="ledge" )" + attributes + ">" + children + R"(
        <tile id="0" type="stone">
          <properties><property name="hard" type="bool" value="true"/></properties>
          <objectgroup><object id="1" x="0" y="0" width="20" height="8"/></objectgroup>
        </tile></tileset>)";
}

TEST_F(Tiled, TakesItsSettingsAndBoundsFromTheMap) {
    const OpenedScene opened = open(tmx(wall_tiles("1,0,0,0,0,0,0,0")));
    EXPECT_TRUE(opened.imported);
    EXPECT_EQ(opened.scene.bounds, Rect::from_size(0, 0, 128, 64));
    EXPECT_EQ(opened.scene.settings,
              (Settings{.router = Router::shortest, .offset = 8, .speed = 2, .grid = 32}));
}

TEST_F(Tiled, MergesTilesAndSaysWhereEachWallStarts) {
    const Scene scene = open(tmx(ledge_tileset() + wall_tiles("1,2,0,0,\n3,1,0,1"))).scene;
    EXPECT_EQ(boxes_of(scene), (Boxes{"0,0 64×64", "96,32 32×32"}));
    EXPECT_EQ(scene.obstacles.at(1).origin, "walls, tile (3, 1)");
}

TEST_F(Tiled, ObjectsKeepTheirNameAndId) {
    const Scene scene =
        open(tmx(wall_objects(
                 R"(<object id="7" name="北 &amp; gate" x="0.7" width="0.1" height="5"/>)")))
            .scene;
    EXPECT_THAT(scene.obstacles,
                ElementsAre(Obstacle{{0.7, 0, 0.8, 5}, "北 & gate", "walls, object 7"}));
}

TEST_F(Tiled, ClearsAllFourFlagsOfATileId) {
    EXPECT_EQ(walls(tmx(ledge_tileset() + wall_tiles("4026531841,268435457,4026531840,2,0,0,0,0")),
                    {"walls:hard=true"}),
              Boxes{"0,0 64×32"});
}

TEST_F(Tiled, CollisionShapesFlipDiagonallyFirst) {
    const Boxes by_flags{"0,0 20×8",  "0,0 8×20",  "0,24 20×8",  "0,12 8×20",
                         "12,0 20×8", "24,0 8×20", "12,24 20×8", "24,12 8×20"};
    for (std::uint32_t flags = 0; flags < 8; ++flags) {
        const std::string cells = std::to_string(flags << 29U | 1U) + ",0,0,0,0,0,0,0";
        EXPECT_EQ(walls(tmx(ledge_tileset() + wall_tiles(cells)), {"walls:shapes"}),
                  Boxes{by_flags[flags]});
    }
}

TEST_F(Tiled, CollisionShapesThatMeetAreMerged) {
    EXPECT_EQ(walls(tmx(ledge_tileset(R"(tilewidth="40" tileheight="32")") +
                        wall_tiles("1,2147483649,0,0,0,0,0,0")),
                    {"walls:shapes"}),
              (Boxes{"0,0 20×8", "52,0 20×8"}));
    EXPECT_EQ(
        walls(tmx(ledge_tileset() + wall_tiles("2147483649,1,0,0,0,0,0,0")), {"walls:shapes"}),
        Boxes{"12,0 40×8"});
}

TEST_F(Tiled, ALargeTileStandsOnTheBottomLeftOfItsCellAndTakesTheTileOffset) {
    const std::string tileset =
        ledge_tileset(R"(tilewidth="64" tileheight="48")", R"(<tileoffset x="3" y="-5"/>)");
    const std::string map = tmx(tileset + wall_tiles("0,0,0,0,0,1,0,0"));
    EXPECT_EQ(walls(map), Boxes{"35,11 64×48"});
    EXPECT_EQ(walls(map, {"walls:shapes"}), Boxes{"35,11 20×8"});
    EXPECT_EQ(walls(tmx(tileset + wall_tiles("0,0,0,0,0,536870913,0,0"))), Boxes{"35,-5 48×64"});
}

TEST_F(Tiled, ATilesetCanShrinkItsTilesToTheGrid) {
    const std::string size = R"(tilewidth="64" tileheight="128" tilerendersize="grid" )";
    const std::string layer = wall_tiles("1,0,0,0,0,0,0,0");
    EXPECT_EQ(walls(tmx(ledge_tileset(size) + layer), {"walls:shapes"}), Boxes{"0,0 10×2"});
    EXPECT_EQ(walls(tmx(ledge_tileset(size + R"(fillmode="preserve-aspect-fit")") + layer)),
              Boxes{"8,0 16×32"});
}

TEST_F(Tiled, ATileObjectStandsWhereItsTilesetSays) {
    const std::string object =
        wall_objects(R"(<object gid="1" x="100" y="100" width="64" height="16"/>)");
    for (const auto& [alignment, box] : {std::pair{"unspecified", "100,84 64×16"},
                                         {"topleft", "100,100 64×16"},
                                         {"top", "68,100 64×16"},
                                         {"center", "68,92 64×16"},
                                         {"right", "36,92 64×16"},
                                         {"bottomright", "36,84 64×16"}}) {
        const std::string attributes =
            R"(tilewidth="32" tileheight="32" objectalignment=")" + std::string(alignment) + '"';
        EXPECT_EQ(walls(tmx(ledge_tileset(attributes) + object)), Boxes{box}) << alignment;
    }
}

TEST_F(Tiled, ATileObjectsShapesScaleFlipAndTurnWithIt) {
    EXPECT_EQ(walls(tmx(ledge_tileset() + wall_objects(R"(<object gid="2147483649" x="100" y="100"
                            width="64" height="16" rotation="90"/>)")),
                    {"walls:shapes"}),
              Boxes{"112,124 4×40"});
}

TEST_F(Tiled, ATileObjectWithNoSizeHasItsImages) {
    EXPECT_EQ(walls(tmx(R"(<tileset firstgid="1" tilewidth="99" tileheight="99">
        <tile id="0"><image source="gone.png" width="10" height="20"/></tile>
        <tile id="5" width="4" height="6"><image source="gone.png" width="10" height="20"/></tile>
        </tileset>)" + wall_objects(R"(<object gid="1" x="0" y="50"/><object gid="6" y="50"/>)"))),
              (Boxes{"0,30 10×20", "0,44 4×6"}));
}

TEST_F(Tiled, AQuarterTurnIsClockwiseAndExact) {
    const OpenedScene opened = open(tmx(wall_objects(R"(
        <object x="100" y="100" width="40" height="20" rotation="90"/>
        <object x="100" y="100" width="40" height="20" rotation="-540"/>)")));
    EXPECT_EQ(boxes_of(opened.scene), (Boxes{"80,100 20×40", "60,80 40×20"}));
    EXPECT_THAT(opened.warnings, IsEmpty());
}

TEST_F(Tiled, OffsetsAddUpThroughHiddenGroups) {
    const std::string map = tmx(R"(<group name="a" offsetx="100" offsety="50" visible="0">
        <group name="b" offsetx="-30" offsety="10.5">)" +
                                wall_tiles("0,1,0,0,0,0,0,0") + R"(
        <objectgroup name="more" offsetx="5" visible="0"><object id="2" width="1" height="1"/></objectgroup>
        </group></group>)");
    const Scene scene = open(map, {"a"}).scene;
    EXPECT_EQ(boxes_of(scene), (Boxes{"102,60.5 32×32", "75,60.5 1×1"}));
    EXPECT_EQ(scene.obstacles.at(1).origin, "a/b/more, object 2");
    EXPECT_EQ(walls(map, {"b/more"}), Boxes{"75,60.5 1×1"});
}

TEST_F(Tiled, AnInfiniteMapHasNoBoundsAndItsChunksJoin) {
    const Scene scene =
        open(tmx(wall_tiles(R"(
        <chunk x="-2" y="-1" width="2" height="1">1,1</chunk>
        <chunk x="0" y="-1" width="2" height="1">1,0</chunk>
        <chunk x="30000" y="30000" width="1" height="1">1</chunk>)") +
                     R"(<layer name="blank" width="4" height="2"><data encoding="csv"/></layer>)",
                 R"(infinite="1")"))
            .scene;
    EXPECT_FALSE(scene.bounds);
    EXPECT_EQ(boxes_of(scene), (Boxes{"-64,-32 96×32", "960000,960000 32×32"}));
}

TEST_F(Tiled, InheritsFromATemplateWithItsOwnFirstGidAndPaths) {
    folder.write("art/ledge.tsx", ledge_tileset());
    folder.write("art/kit/block.tx", R"(<template><tileset firstgid="40" source="../ledge.tsx"/>
        <object name="block" gid="40" width="64" height="64">
        <properties><property name="body" value="fixed"/></properties></object></template>)");
    const std::string map = tmx(wall_objects(R"(
        <object id="1" template="art/kit/block.tx" x="0" y="64"/>
        <object id="2" template="art/kit/block.tx" name="small" x="100" y="64" width="8" height="8">
          <properties><property name="body" value="loose"/></properties></object>)"));
    EXPECT_EQ(walls(map, {"walls:body=fixed"}), Boxes{"0,0 64×64"});
    EXPECT_EQ(walls(map, {"walls:name=block"}), Boxes{"0,0 64×64"});
    EXPECT_EQ(walls(map, {"walls:class=stone"}), (Boxes{"0,0 64×64", "100,56 8×8"}));
    EXPECT_EQ(walls(map, {"walls:hard=true"}).size(), 2);
    EXPECT_THAT(open(map).level_files,
                ElementsAre(folder.path() / "level.tmx", folder.path() / "art/kit/block.tx",
                            folder.path() / "art/ledge.tsx"));
}

TEST_F(Tiled, TheClassIsReadUnderBothItsNames) {
    const std::string map = tmx(wall_objects(R"(<object type="rock" width="1" height="1"/>
        <object class="rock" width="2" height="2"/><object width="3" height="3"/>)"));
    EXPECT_EQ(walls(map, {"walls:class=rock"}), (Boxes{"0,0 1×1", "0,0 2×2"}));
    EXPECT_EQ(walls(map, {"walls:type=rock"}), (Boxes{"0,0 1×1", "0,0 2×2"}));
}

TEST_F(Tiled, PropertiesMayBeClassesListsOrLines) {
    const std::string xml = tmx(wall_objects(R"(<object width="1" height="1"><properties>
        <property name="body" type="class"><properties><property name="mass" value="2"/></properties></property>
        <property name="stops" type="list"><item value="orc"/><item value="elf"/></property>
        <property name="note">a
b</property></properties></object><object width="2" height="2"/>)"));
    const std::string json = tmj(R"("layers": [{"type": "objectgroup", "name": "walls", "objects": [
        {"width": 1, "height": 1, "properties": [
          {"name": "body", "type": "class", "value": {"mass": 2}},
          {"name": "stops", "type": "list", "value": [{"value": "orc"}, {"value": "elf"}]},
          {"name": "note", "value": "a\nb"}]}, {"width": 2, "height": 2}]}])");
    for (const char* rule : {"walls:body.mass=2.0", "walls:stops=elf", "walls:note=a\nb"}) {
        EXPECT_EQ(walls(xml, {rule}), Boxes{"0,0 1×1"}) << rule;
        EXPECT_EQ(walls(json, {rule}), Boxes{"0,0 1×1"}) << rule;
    }
}

TEST_F(Tiled, JsonMayHoldAListInAClass) {
    EXPECT_EQ(walls(tmj(R"("layers": [{"type": "objectgroup", "name": "walls", "objects": [
        {"width": 1, "height": 2, "properties": [{"name": "body", "type": "class", "value":
          {"stops": [{"type": "string", "value": "orc"}, {"type": "string", "value": "elf"}]}}]}]}])"),
                    {"walls:body.stops=elf"}),
              Boxes{"0,0 1×2"});
}

TEST_F(Tiled, EachFlagOfAnEnumMatchesButPlainTextIsNotSplit) {
    const std::string map = tmj(R"("layers": [{"type": "objectgroup", "name": "walls", "objects": [
        {"width": 1, "height": 1, "properties": [{"name": "a", "propertytype": "E", "value": "x,y"}]},
        {"width": 2, "height": 2, "properties": [{"name": "a", "value": "x,y"}]},
        {"width": 3, "height": 3, "properties": [{"name": "b", "type": "class", "value": {"a": "x,y"}}]}]}])");
    EXPECT_EQ(walls(map, {"walls:a=y"}), Boxes{"0,0 1×1"});
    EXPECT_EQ(walls(map, {"walls:a=x,y"}), (Boxes{"0,0 1×1", "0,0 2×2"}));
    EXPECT_EQ(walls(map, {"walls:b.a=x"}), Boxes{"0,0 3×3"});
}

TEST_F(Tiled, APropertyReplacesAnInheritedOneWholeEvenIfItIsEmpty) {
    folder.write("t.tx", R"(<template><object width="1" height="1"><properties>
        <property name="tags" type="list"><item value="solid"/></property>
        <property name="tags.dotted" value="yes"/></properties></object></template>)");
    const std::string map = tmx(wall_objects(R"(<object template="t.tx"/>
        <object template="t.tx" x="5"><properties><property name="tags" type="list"/></properties></object>)"));
    EXPECT_EQ(walls(map, {"walls:tags=solid"}), Boxes{"0,0 1×1"});
    EXPECT_EQ(walls(map, {"walls:tags.dotted=yes"}), (Boxes{"0,0 1×1", "5,0 1×1"}));
    EXPECT_THAT(refusal(map, {"none"}), HasSubstr("tags=solid (1)"));
}

TEST_F(Tiled, ATilesOwnPropertyBeatsThatOfItsCollisionGroup) {
    const std::string map =
        tmx(R"(<tileset firstgid="1" tilewidth="32" tileheight="32"><tile id="0">
        <properties><property name="a" value="own"/></properties>
        <objectgroup><properties><property name="a" value="old"/></properties></objectgroup>
        </tile></tileset>)" +
            wall_tiles("1,0,0,0,0,0,0,0"));
    EXPECT_EQ(walls(map, {"walls:a=own"}), Boxes{"0,0 32×32"});
    EXPECT_THAT(refusal(map, {"walls:a=old"}), HasSubstr("matches nothing"));
}

TEST_F(Tiled, CellsThatTheDataLeavesOutAreEmpty) {
    EXPECT_EQ(walls(tmx(R"(<layer name="walls" width="4" height="2"/>)" +
                        wall_tiles(" ", R"(encoding="base64" compression="zlib")") +
                        wall_tiles(R"(<chunk x="0" y="0" width="2" height="2"/>)") +
                        wall_tiles(R"(<tile/><tile gid="1"/>)", ""))),
              Boxes{"32,0 32×32"});
}

TEST_F(Tiled, ACollisionShapeWithNoWidthDrawsAWarning) {
    const std::string map = tmx(R"(<tileset firstgid="1" name="t" tilewidth="32" tileheight="32">
        <tile id="0"><objectgroup><object height="9"/><object width="2" height="2"/></objectgroup>
        </tile></tileset>)" + wall_tiles("1,0,0,0,0,0,0,0"));
    EXPECT_THAT(open(map, {"walls:shapes"}).warnings,
                ElementsAre(HasSubstr(R"(no width or no height: a shape of tile 0 of "t")")));
}

TEST_F(Tiled, ATileLayerMayStartAtAnotherCell) {
    EXPECT_EQ(walls(tmx(R"(<layer name="walls" x="2" y="1" width="1" height="1" offsetx="3">
                           <data encoding="csv">1</data></layer>)")),
              Boxes{"67,32 32×32"});
}

TEST_F(Tiled, APathMayHaveBackslashes) {
    folder.write("parts/post.tx", R"(<template><object width="4" height="6"/></template>)");
    EXPECT_EQ(walls(tmx(wall_objects(R"(<object template="parts\post.tx" x="1" y="2"/>)"))),
              Boxes{"1,2 4×6"});
}

TEST_F(Tiled, OldJsonHoldsPropertiesAndTilesAsObjects) {
    file_name = "old.json";
    const std::string map = tmj(R"("tilesets": [{"firstgid": 1, "tilewidth": 32, "tileheight": 32,
          "tileproperties": {"1": {"hard": true}},
          "tiles": {"2": {"objectgroup": {"objects": [{"x": 1, "y": 2, "width": 3, "height": 4}]}}}}],
        "layers": [{"type": "tilelayer", "name": "walls", "width": 4, "height": 2, "data": [1,2,3,0,0,0,0,0]},
          {"type": "objectgroup", "name": "things",
           "objects": [{"width": 5, "height": 5, "properties": {"hard": true}}]}])");
    EXPECT_EQ(walls(map, {"walls:hard=true", "walls:shapes", "things:hard=true"}),
              (Boxes{"32,0 32×32", "65,2 3×4", "0,0 5×5"}));
}

TEST_F(Tiled, JsonReadsGroupsChunksAndFilesInEitherSpelling) {
    file_name = "level.tmj";
    folder.write("a.tsx", ledge_tileset());
    folder.write("b.tsj",
                 R"({"type": "tileset", "tilewidth": 32, "tileheight": 32, "tiles": [{"id": 1,
        "objectgroup": {"objects": [{"x": 1, "y": 1, "template": "post.tj"}]}}]})");
    folder.write("post.tj", R"({"type": "template", "object": {"width": 6, "height": 7}})");
    const std::string map = tmj(R"("infinite": true,
        "tilesets": [{"firstgid": 1, "source": "a.tsx"}, {"firstgid": 10, "source": "b.tsj"}],
        "layers": [{"type": "group", "name": "g", "offsety": 100, "layers": [
          {"type": "imagelayer", "name": "sky", "image": "gone.png"},
          {"type": "tilelayer", "name": "walls", "encoding": "base64", "compression": "",
           "chunks": [{"x": -1, "y": 0, "width": 2, "height": 1, "data": "AQAAAAsAAAA="}]},
          {"type": "objectgroup", "name": "posts", "objects": [{"x": 9, "y": 9, "template": "post.tj"}]}]}])");
    EXPECT_EQ(walls(map, {"walls:shapes", "posts"}),
              (Boxes{"-32,100 20×8", "1,101 6×7", "9,109 6×7"}));
}

TEST_F(Tiled, PointsTextAndObjectsOfNoSizeAreLandmarksAndNotWalls) {
    const OpenedScene opened = open(tmx(wall_objects(R"(
        <object id="1" name="post" width="4" height="4"/>
        <object id="2" name="spawn" x="5" y="6"><point/></object>
        <object id="3" name="sign" x="10" y="10" width="80" height="20"><text>Hello</text></object>
        <object id="4" x="3" y="3"/>)") +
                                        R"(<objectgroup name="actors" offsetx="100">
        <object id="5" type="exit" x="10" y="10" width="20" height="10" rotation="90"/></objectgroup>)"));
    EXPECT_EQ(boxes_of(opened.scene), Boxes{"0,0 4×4"});
    EXPECT_THAT(opened.landmarks, ElementsAre(Landmark{"spawn", "walls, object 2", {5, 6}},
                                              Landmark{"sign", "walls, object 3", {50, 20}},
                                              Landmark{"exit", "actors, object 5", {105, 20}}));
}

TEST_F(Tiled, ALandmarkMayBeKnownByItsTemplatesClass) {
    folder.write("spawn.tx", R"(<template><object type="spawn"><point/></object></template>)");
    EXPECT_THAT(open(tmx(wall_objects(R"(<object width="1" height="1"/>
                    <object id="2" template="spawn.tx" x="5" y="6"/>)")))
                    .landmarks,
                ElementsAre(Landmark{"spawn", "walls, object 2", {5, 6}}));
}

TEST_F(Tiled, AMissingFileIsRefusedOnlyIfTheWallsDependOnIt) {
    const std::string map =
        tmx(R"(<tileset firstgid="1" source="art/gone.tsx"/>)" + wall_tiles("1,0,0,0,0,0,0,0") + R"(
        <objectgroup name="plain"><object name="a" width="2" height="2"/><object gid="1"/></objectgroup>
        <objectgroup name="kit"><object template="gone.tx"/></objectgroup>)");
    const std::string tileset = (folder.path() / "art/gone.tsx").generic_string();
    EXPECT_EQ(walls(map, {"plain:name=a"}), Boxes{"0,0 2×2"});
    EXPECT_EQ(walls(map), Boxes{"0,0 32×32"});
    EXPECT_THAT(open(map).warnings, ElementsAre(HasSubstr(tileset)));
    for (const char* rule : {"walls:shapes", "walls:hard=true", "plain"}) {
        EXPECT_THAT(refusal(map, {rule}),
                    AllOf(HasSubstr("needs the tileset"), HasSubstr(tileset)));
    }
    for (const char* rule : {"kit", "kit:name=crate"}) {
        EXPECT_THAT(refusal(map, {rule}), HasSubstr("needs the template " +
                                                    (folder.path() / "gone.tx").generic_string()));
    }
}

TEST_F(Tiled, FilesThatNameEachOtherDoNotLoop) {
    folder.write("t.tsx", R"(<tileset tilewidth="32" tileheight="32"><tile id="0"><objectgroup>
        <object template="t.tx"/></objectgroup></tile></tileset>)");
    folder.write("t.tx", R"(<template><tileset firstgid="1" source="t.tsx"/>
        <object template="t.tx" gid="1" width="32" height="32"/></template>)");
    EXPECT_EQ(walls(tmx(wall_objects(R"(<object template="t.tx" y="32"/>)"))), Boxes{"0,0 32×32"});
    EXPECT_THAT(refusal(tmx(wall_objects(R"(<object template="level.tmx"/>)"))),
                HasSubstr("holds \"map\", not a template"));
}

} // namespace
} // namespace fourcorner::test
