#include "level_files.hpp"

#include <fourcorner/import/link.hpp>
#include <fourcorner/import/trips_file.hpp>
#include <fourcorner/scene/scene_file.hpp>

namespace fourcorner::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

using Opening = LevelFiles;
using SolidRules = LevelFiles;
using Linking = LevelFiles;

std::string layer_called(const std::string& name, int side = 1) {
    return "<objectgroup name=\"" + name + R"("><object name="crate" height="1" width=")" +
           std::to_string(side) + "\"/></objectgroup>";
}

TEST_F(Opening, TellsFilesApartByExtensionInAnyCaseAndThenByContent) {
    const auto kind = [&](const char* name, const std::string& text) {
        return kind_of(folder.write(name, text));
    };
    EXPECT_EQ(kind("A.TMX", ""), FileKind::tiled_map);
    EXPECT_EQ(kind("a.xml", "\xEF\xBB\xBF\r\n<map/>"), FileKind::tiled_map);
    EXPECT_EQ(kind("A.Map", ""), FileKind::moving_ai_map);
    EXPECT_EQ(kind("A.LDtk", ""), FileKind::ldtk_project);
    EXPECT_EQ(kind("a.xml", tmx("")), FileKind::tiled_map);
    EXPECT_EQ(kind("a.json", "\xEF\xBB\xBF" + tmj(R"("version": 1)")), FileKind::tiled_map);
    EXPECT_EQ(kind("a.json", R"({"version": 1, "layers": [], "obstacles": []})"), FileKind::scene);
    EXPECT_EQ(kind("a.json", R"({"version": 1, "x": {"layers": 1, "tilesets": 2}})"),
              FileKind::scene);
    EXPECT_EQ(kind_of(folder.path() / "gone.json"), FileKind::scene);
}

TEST_F(Opening, ReadsAByteOrderMarkAndAPathInAnyScript) {
    file_name = "мои карты/关卡 1.TMX";
    EXPECT_EQ(walls("\xEF\xBB\xBF" + tmx(layer_called("стены")), {"стены"}), Boxes{"0,0 1×1"});
}

TEST_F(Opening, OpensScenesAndMovingAiMapsAndSaysThatRulesDoNotApply) {
    file_name = "a.json";
    const OpenedScene scene = open(R"({"version": 1})");
    EXPECT_FALSE(scene.imported);
    EXPECT_THAT(scene.warnings, ElementsAre(HasSubstr("--solid does not apply")));
    file_name = "a.map";
    const OpenedScene map = open("type octile\nheight 1\nwidth 3\nmap\n.@@\n", {});
    EXPECT_TRUE(map.imported);
    EXPECT_EQ(boxes_of(map.scene), Boxes{"1,0 2×1"});
}

TEST_F(Opening, SaysWhatElseAFileIs) {
    const std::vector<std::array<const char*, 3>> files{
        {"a.tiled-project", R"({"folders": ["."]})", "is a Tiled project"},
        {"a.json", R"({"extensionsPath": "e", "folders": ["."]})", "is a Tiled project"},
        {"a.tiled-session", R"({"activeFile": "a.tmx"})", "is a Tiled session"},
        {"a.world", R"({"maps": [], "type": "world"})", "is a Tiled world"},
        {"a.tsx", R"(<tileset tilewidth="8"/>)", "is a Tiled tileset"},
        {"b.json", R"({"columns": 1, "tilecount": 1, "tileheight": 8, "tilewidth": 8})",
         "is a Tiled tileset"},
        {"data.json",
         R"({"identifier": "L", "uniqueIdentifer": "1", "customFields": {}, "layers": []})",
         "is from LDtk's simplified export"},
        {"Walls.csv", "1,0,\n0,1", "is a CSV file"}};
    for (const auto& [name, text, words] : files) {
        const std::string message = std::string(name) + ": " + words;
        file_name = name;
        EXPECT_THAT(refusal(text, {}), HasSubstr(message));
        file_name = "scene.json";
        EXPECT_THAT(refusal(R"({"version": 1, "source": {"file": ")" + std::string(name) + "\"}}"),
                    HasSubstr(message));
    }
    EXPECT_TRUE(try_open(R"({"folders": 1, "propertyTypes": 2, "version": 1})", {}));
}

TEST_F(Opening, NamesAGitLfsPointerWhateverItStandsFor) {
    const std::string pointer =
        "version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\nsize 12345\n";
    for (const char* name : {"a.tmx", "a.ldtk", "a.json", "a.map", "a.tsx"}) {
        file_name = name;
        EXPECT_THAT(refusal(pointer), HasSubstr(file_name + ": is a Git LFS pointer"));
    }
    file_name = "level.tmx";
    EXPECT_THAT(
        refusal(tmx(R"(<tileset firstgid="1" source="a.tsx"/>)" + wall_tiles("1,0,0,0,0,0,0,0")),
                {"walls:shapes"}),
        HasSubstr("a.tsx: is a Git LFS pointer"));
    EXPECT_THAT(parse_trips(pointer, "a.scen").error().message,
                HasSubstr("a.scen: is a Git LFS pointer"));
}

TEST_F(SolidRules, ThatAreSuggestedAreNeverTheFloor) {
    const auto tiles = [](const std::string& name, const std::string& cells) {
        return "<layer name=\"" + name + R"(" width="4" height="2"><data encoding="csv">)" + cells +
               "</data></layer>";
    };
    const std::string full = "1,1,1,1,1,1,1,1";
    const std::string few = "1,1,0,0,0,0,0,0";
    const auto suggestion = [&](const std::string& layers) { return refusal(tmx(layers), {}); };
    EXPECT_THAT(suggestion(tiles("one", full) + tiles("two", few)), HasSubstr("--solid two -o"));
    EXPECT_THAT(suggestion(tiles("one", full) + tiles("Floor", few)),
                HasSubstr("--solid LAYER -o"));
    EXPECT_THAT(suggestion(tiles("solid ground", full)), HasSubstr("--solid LAYER -o"));
    EXPECT_THAT(suggestion(tiles("stone walls", full) + tiles("two", few)),
                HasSubstr("--solid 'stone walls' -o"));
}

TEST_F(SolidRules, DefaultToTheOneLayerThatIsPlainlyNamed) {
    for (const char* name : {"Collision", "WALLS", "obstacles", "Solid", "Collisions"}) {
        const OpenedScene opened = open(tmx(layer_called("wallpaper", 9) + layer_called(name)), {});
        EXPECT_EQ(boxes_of(opened.scene), Boxes{"0,0 1×1"});
        EXPECT_THAT(opened.solid, ElementsAre(name));
        EXPECT_THAT(opened.warnings, ElementsAre(HasSubstr(name)));
    }
}

TEST_F(SolidRules, AreAskedForWithTheLayersAndACommand) {
    EXPECT_THAT(refusal(tmx(layer_called("Walls") + layer_called("solid")), {}),
                HasSubstr("--solid"));
    EXPECT_THAT(refusal(tmx(layer_called("Bob's things")), {}),
                AllOf(HasSubstr("\"Bob's things\": 1 object, with name=crate (1)"),
                      HasSubstr(R"(level.tmx --solid 'Bob'\''s things' -o scene.json)")));
}

TEST_F(SolidRules, ThatMatchNothingListWhatThereIs) {
    for (const char* rule : {"floor", "walls:name=door", "walls:shapes", "walls:oops", ""}) {
        EXPECT_THAT(
            refusal(tmx(layer_called("walls")), {"walls", rule}),
            AllOf(HasSubstr("the rule \"" + std::string(rule)), HasSubstr("name=crate (1)")));
    }
}

TEST_F(SolidRules, TakeAnObjectOnceAndEveryLayerOfTheName) {
    EXPECT_EQ(walls(tmx(layer_called("a:b") + layer_called("a", 2) + layer_called("a:b", 3)),
                    {"a:b", "a:b:name=crate"}),
              (Boxes{"0,0 1×1", "0,0 3×1"}));
}

TEST_F(SolidRules, NameAGroupOnlyIfNoLayerHasTheName) {
    const std::string map =
        tmx(R"(<group name="walls">)" + layer_called("walls", 1) + layer_called("triggers", 2) +
            "</group>" + layer_called("walls/paint", 3) + R"(<group name="roof">)" +
            layer_called("beams", 4) + "</group>");
    EXPECT_EQ(walls(map, {"walls"}), Boxes{"0,0 1×1"});
    EXPECT_EQ(walls(map, {"/walls"}), (Boxes{"0,0 1×1", "0,0 2×1"}));
    EXPECT_EQ(walls(map, {"walls/paint", "roof"}), (Boxes{"0,0 3×1", "0,0 4×1"}));
    EXPECT_THAT(refusal(map, {"paint"}), HasSubstr("names no layer"));
}

TEST_F(SolidRules, ThatALevelOffersEachPickWhatTheyCount) {
    const auto level = Level::read(folder.write(
        file_name,
        tmx(R"(
        <tileset firstgid="1" tilewidth="8" tileheight="8"><tile id="0" type="rock">
          <properties><property name="hard" value="yes"/></properties>
          <objectgroup><object width="1" height="1"/></objectgroup></tile></tileset>)" +
            wall_objects(R"(<object gid="1"/><object name="pin"><point/></object>
          <object gid="1" name="soft"><properties><property name="hard" value="no"/></properties></object>)") +
            "<group name=\"g\">" + layer_called("twin") + "</group>" + layer_called("twin"))));
    std::vector<std::string> rules;
    for (const LayerSummary& layer : level.value().layers()) {
        std::vector<SolidChoice> choices = layer.parts;
        choices.insert(choices.begin(), layer.whole);
        for (const SolidChoice& choice : choices) {
            rules.push_back(choice.rule);
            EXPECT_EQ(level->solidify(std::array{choice.rule}).value().scene.obstacles.size(),
                      choice.count);
        }
    }
    EXPECT_THAT(rules, ElementsAre("walls", "walls:shapes", "walls:name=soft", "walls:class=rock",
                                   "walls:hard=no", "walls:hard=yes", "/g/twin",
                                   "/g/twin:name=crate", "/twin", "/twin:name=crate"));
}

TEST_F(Linking, KeepsNoCopyAndOpensTodaysLevel) {
    file_name = "maps/level.tmx";
    const auto scene_file = folder.write("checks/scene.json", "");
    ASSERT_TRUE(save_scene(
        linked_scene(open(tmx(layer_called("walls")), {}), folder.path() / file_name, scene_file),
        scene_file));
    EXPECT_THAT(contents_of(scene_file),
                AllOf(HasSubstr(R"("file": "../maps/level.tmx", "solid": ["walls"])"),
                      Not(HasSubstr("crate")), Not(HasSubstr("bounds"))));

    folder.write(file_name, tmx(layer_called("walls", 5), R"(width="1" height="1")"));
    const OpenedScene opened = open_scene(scene_file).value();
    EXPECT_FALSE(opened.imported);
    EXPECT_EQ(boxes_of(opened.scene), Boxes{"0,0 5×1"});
    EXPECT_EQ(opened.scene.bounds, Rect::from_size(0, 0, 32, 32));
    EXPECT_EQ(scene_text(opened.scene), contents_of(scene_file));
}

TEST_F(Linking, KeepsTheScenesOwnObstaclesBoundsAndSettings) {
    folder.write("level.tmx", tmx(layer_called("walls") + layer_called("more", 2)));
    file_name = "scene.json";
    const std::string text = R"({"version": 1, "source": {"file": "level.tmx", "solid": ["walls"]},
        "bounds": {"x": 0, "y": 0, "width": 9, "height": 9}, "settings": {"offset": 3},
        "obstacles": [{"x": 4, "y": 4, "width": 1, "height": 1}]})";
    const Scene scene = open(text, {}).scene;
    EXPECT_EQ(boxes_of(scene), (Boxes{"4,4 1×1", "0,0 1×1"}));
    EXPECT_EQ(scene.bounds, Rect::from_size(0, 0, 9, 9));
    EXPECT_EQ(scene.settings.offset, Coord(3));
    EXPECT_EQ(follow_link(scene, folder.path() / file_name).value().scene, scene);
    EXPECT_EQ(walls(text, {"more"}), (Boxes{"4,4 1×1", "0,0 2×1"}));
    EXPECT_EQ(boxes_of(parse_scene(scene_text(detached(scene)), "").value().scene),
              boxes_of(scene));
}

#ifndef _WIN32 // There, paths start from the name that the scene was opened by.
TEST_F(Linking, StartsFromTheRealFileBehindASymbolicLink) {
    const auto level = folder.write("game/level.tmx", tmx(layer_called("walls")));
    const auto real =
        folder.write("game/scene.json", R"({"version": 1, "source": {"file": "level.tmx"}})");
    const auto link = folder.path() / "link.json";
    std::filesystem::create_symlink("game/scene.json", link);
    folder.write("level.tmx", tmx(layer_called("walls", 2)));
    EXPECT_EQ(boxes_of(open_scene(link).value().scene), Boxes{"0,0 1×1"});
    EXPECT_EQ(linked_scene(open_scene(level).value(), level, link).source->file, "level.tmx");

    // The first release saved a path from the link's own folder.
    folder.write(real, R"({"version": 1, "source": {"file": "game/level.tmx"}})");
    EXPECT_EQ(boxes_of(open_scene(link).value().scene), Boxes{"0,0 1×1"});
}
#endif

TEST_F(Linking, ToWhatIsNoLevelNamesBothFiles) {
    file_name = "scene.json";
    EXPECT_THAT(refusal(R"({"version": 1, "source": {"file": "gone.tmx"}})"),
                AllOf(HasSubstr("scene.json: source: "), HasSubstr("gone.tmx")));
    EXPECT_THAT(refusal(R"({"version": 1, "source": {"file": "scene.json"}})"),
                HasSubstr("is not a Tiled map"));
}

} // namespace
} // namespace fourcorner::test
