#include <fourcorner/import/open.hpp>

#include <fourcorner/import/detail/json_markup.hpp>
#include <fourcorner/scene/disk.hpp>
#include <fourcorner/scene/text.hpp>

#include <fstream>

namespace fourcorner {
namespace {

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::find(words, word) != words.end();
}

/// A scene keeps keys that it does not know, so one key of a level's does not make it a level.
FileKind kind_by_keys(std::istream& json) {
    int tiled = 0;
    int ldtk = 0;
    detail::visit_outer_keys(json, [&](std::string_view key) {
        if (is_one_of(key, {"layers", "orientation", "tiledversion", "tileheight", "tilesets",
                            "tilewidth"})) {
            ++tiled;
        } else if (is_one_of(key, {"__header__", "defs", "jsonVersion", "layerInstances", "levels",
                                   "pxWid", "worlds"})) {
            ++ldtk;
        }
        return tiled < 2 && ldtk < 2 &&
               !is_one_of(key, {"bounds", "obstacles", "settings", "source", "trips"});
    });
    if (tiled == 2) {
        return FileKind::tiled_map;
    }
    return ldtk == 2 ? FileKind::ldtk_project : FileKind::scene;
}

FileKind kind_by_content(const std::filesystem::path& file) {
    // Only a regular file has a size. A pipe could not be read a second time.
    if (std::error_code error; std::filesystem::file_size(file, error) > max_file_bytes) {
        return FileKind::scene;
    }
    std::ifstream stream(file, std::ios::binary);
    // The byte-order mark of UTF-8.
    stream.ignore(stream.peek() == 0xEF ? 3 : 0);
    return (stream >> std::ws).peek() == '<' ? FileKind::tiled_map : kind_by_keys(stream);
}

} // namespace

FileKind kind_of(const std::filesystem::path& file) {
    const std::string extension = lower_case(file.extension().string());
    if (extension == ".map") {
        return FileKind::moving_ai_map;
    }
    if (is_one_of(extension, {".tmx", ".tmj"})) {
        return FileKind::tiled_map;
    }
    if (is_one_of(extension, {".ldtk", ".ldtkl"})) {
        return FileKind::ldtk_project;
    }
    return kind_by_content(file);
}

} // namespace fourcorner
