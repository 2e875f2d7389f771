#include <fourcorner/import/detail/file_kind.hpp>

#include <fourcorner/import/detail/level_files.hpp>
#include <fourcorner/import/open.hpp>
#include <fourcorner/scene/detail/json.hpp>
#include <fourcorner/scene/detail/paths.hpp>
#include <fourcorner/scene/disk.hpp>
#include <fourcorner/scene/text.hpp>

namespace fourcorner {
namespace {

/// How to recognise a format: by an extension, or by two keys of its outermost JSON object. One key
/// is not enough, because a scene may have any key as game data.
struct FileFormat {
    FileKind kind = FileKind::scene;
    std::vector<std::string_view> extensions;
    std::vector<std::string_view> keys;
    /// Of a format that is not read: what to tell the user.
    std::string_view advice{};
};

const std::vector<FileFormat>& level_formats() {
    static const std::vector<FileFormat> formats{
        {FileKind::moving_ai_map, {".map"}, {}},
        {FileKind::tiled_map,
         {".tmx", ".tmj"},
         {"layers", "orientation", "tiledversion", "tileheight", "tilesets", "tilewidth"}},
        {FileKind::ldtk_project,
         {".ldtk", ".ldtkl"},
         {"__header__", "defs", "jsonVersion", "layerInstances", "levels", "pxWid", "worlds"}},
        {FileKind::several_levels, {".world"}, {}}};
    return formats;
}

const std::vector<FileFormat>& unread_formats() {
    static const std::vector<FileFormat> formats{
        {{},
         {".tiled-project"},
         {"automappingRulesFile", "extensionsPath", "folders", "objectTypesFile", "propertyTypes"},
         "is a Tiled project, which holds no map; open one of its .tmx or .tmj maps"},
        {{},
         {".tiled-session"},
         {"activeFile", "expandedProjectPaths", "fileStates", "openFiles"},
         "is a Tiled session, which holds no map; open a .tmx or .tmj map"},
        {{},
         {".tsx", ".tsj"},
         {"columns", "tilecount"},
         "is a Tiled tileset; open a map that uses it"},
        {{}, {".tx", ".tj"}, {}, "is a Tiled template; open a map that uses it"},
        // The first key is spelled as LDtk spells it.
        {{},
         {},
         {"uniqueIdentifer", "neighbourLevels", "customFields"},
         "is from LDtk's simplified export, which lacks the layers' data; open the .ldtk project"},
        {{},
         {".csv"},
         {},
         "is a CSV file, such as a layer from Tiled's CSV export or LDtk's simplified export; open "
         "the .tmx map or the .ldtk project"}};
    return formats;
}

bool is_listed(std::string_view word, const std::vector<std::string_view>& words) {
    return std::ranges::find(words, word) != words.end();
}

const FileFormat* format_by_extension(const std::vector<FileFormat>& formats,
                                      const std::filesystem::path& file) {
    const std::string extension = lower_case(file.extension().string());
    const auto found = std::ranges::find_if(
        formats, [&](const FileFormat& format) { return is_listed(extension, format.extensions); });
    return found == formats.end() ? nullptr : &*found;
}

/// Stops reading at the first key that marks a scene.
const FileFormat* format_by_keys(const std::vector<FileFormat>& formats, std::string_view json) {
    static const std::vector<std::string_view> scene_marks{"bounds", "obstacles", "settings",
                                                           "source", "trips"};
    std::vector<int> counts(formats.size());
    const FileFormat* found = nullptr;
    const auto count_key = [&](std::string_view key) {
        for (std::size_t i = 0; i < formats.size(); ++i) {
            if (is_listed(key, formats[i].keys) && ++counts[i] == 2) {
                found = &formats[i];
            }
        }
        return found == nullptr && !is_listed(key, scene_marks);
    };
    try {
        std::ignore = detail::read_json(json, {.on_key = count_key});
    } catch (const detail::BadInput&) {
        // The keys before the error decide, and the reader of that format will report it.
    }
    return found;
}

/// Empty for a pipe, which could not be read a second time.
std::string peek_at(const std::filesystem::path& file) {
    return detail::is_pipe_or_device(file) ? "" : read_file(file).value_or("");
}

} // namespace

FileKind kind_of(const std::filesystem::path& file) {
    if ((!file.empty() && detail::is_folder(file)) || detail::is_pattern(file)) {
        return FileKind::several_levels;
    }
    if (const FileFormat* format = format_by_extension(level_formats(), file)) {
        return format->kind;
    }
    const std::string bytes = peek_at(file);
    const std::string_view text = utf8_text(bytes, "").value_or("");
    if (text.substr(0, text.find_first_not_of(" \t\r\n") + 1).ends_with('<')) {
        return FileKind::tiled_map;
    }
    const FileFormat* format = format_by_keys(level_formats(), text);
    return format ? format->kind : FileKind::scene;
}

bool detail::is_tiled_world(const std::filesystem::path& file) {
    return lower_case(file.extension().string()) == ".world";
}

bool detail::is_level_by_name(const std::filesystem::path& file) {
    const std::string extension = lower_case(file.extension().string());
    // A linker's or a script's map is more common than Moving AI's, and LDtk lists its own levels.
    return extension == ".json" ? kind_of(file) == FileKind::tiled_map
                                : is_listed(extension, {".tmx", ".tmj", ".ldtk", ".world"});
}

bool detail::is_other_than_a_level(const std::filesystem::path& file) {
    if (kind_of(file) != FileKind::scene) {
        return false;
    }
    // JSON that is well formed and has no level's keys is some other data.
    try {
        std::ignore = read_json(utf8_text(peek_at(file), "").value_or(""));
        return true;
    } catch (const BadInput&) {
        return false;
    }
}

Error detail::explain_wrong_kind(const std::filesystem::path& file, Error error) {
    const std::string bytes = peek_at(file);
    const auto text = utf8_text(bytes, "");
    if (bytes.empty() || !text) {
        return error;
    }
    const FileFormat* format = format_by_extension(unread_formats(), file);
    format = format ? format : format_by_keys(unread_formats(), *text);
    return format ? failure(detail::path_text(file), format->advice).value() : error;
}

} // namespace fourcorner
