#pragma once

#include <fourcorner/import/open.hpp>
#include <fourcorner/scene/text.hpp>

#include <support/files.hpp>

#include <gmock/gmock.h>

namespace fourcorner::test {

/// A TMX map of 4 × 2 tiles of 32 × 32 around `body`.
inline std::string tmx(std::string_view body, std::string_view size = R"(width="4" height="2")") {
    return R"(<map orientation="orthogonal" tilewidth="32" tileheight="32" )" + std::string(size) +
           ">\n" + std::string(body) + "\n</map>";
}

/// The same in JSON, around more `members`.
inline std::string tmj(std::string_view members) {
    return R"({"orientation": "orthogonal", "width": 4, "height": 2, "tilewidth": 32,
               "tileheight": 32, )" +
           std::string(members) + "}";
}

/// A TMX object layer "walls".
inline std::string wall_objects(std::string_view objects) {
    return R"(<objectgroup name="walls">)" + std::string(objects) + "</objectgroup>";
}

/// A TMX tile layer "walls" of 4 × 2.
inline std::string wall_tiles(std::string_view cells,
                              std::string_view format = R"(encoding="csv")") {
    return R"(<layer name="walls" width="4" height="2"><data )" + std::string(format) + ">" +
           std::string(cells) + "</data></layer>";
}

/// Each obstacle as "x,y width×height", which reads well when a test fails.
using Boxes = std::vector<std::string>;

inline Boxes boxes_of(const Scene& scene) {
    Boxes boxes;
    for (const Obstacle& obstacle : scene.obstacles) {
        const Rect& rect = obstacle.rect;
        boxes.push_back(number_text(rect.left) + "," + number_text(rect.top) + " " +
                        number_text(rect.width()) + "×" + number_text(rect.height()));
    }
    return boxes;
}

/// Writes levels into a folder of its own and opens them.
class LevelFiles : public testing::Test {
protected:
    Result<OpenedScene> try_open(std::string_view text, std::vector<std::string> solid = {"walls"},
                                 std::string level = "") const {
        return open_scene(folder.write(file_name, text), {std::move(solid), std::move(level)});
    }

    OpenedScene open(std::string_view text, std::vector<std::string> solid = {"walls"},
                     std::string level = "") const {
        auto opened = try_open(text, std::move(solid), std::move(level));
        EXPECT_TRUE(opened) << opened.error().message;
        return opened.value_or(OpenedScene{});
    }

    Boxes walls(std::string_view text, std::vector<std::string> solid = {"walls"},
                std::string level = "") const {
        return boxes_of(open(text, std::move(solid), std::move(level)).scene);
    }

    std::string refusal(std::string_view text, std::vector<std::string> solid = {"walls"},
                        std::string level = "") const {
        const auto opened = try_open(text, std::move(solid), std::move(level));
        return opened ? "it was not refused" : opened.error().message;
    }

    TempFolder folder;
    std::string file_name = "level.tmx";
};

} // namespace fourcorner::test
