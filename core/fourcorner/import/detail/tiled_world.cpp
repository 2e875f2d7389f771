#include <fourcorner/import/detail/level_files.hpp>
#include <fourcorner/import/detail/level_limits.hpp>
#include <fourcorner/import/detail/readers.hpp>
#include <fourcorner/scene/detail/paths.hpp>
#include <fourcorner/scene/text.hpp>

#include <fmt/format.h>

#include <regex>

namespace fourcorner::detail {
namespace {

/// A pattern's expression captures two numbers from a file's name, which give the map's place.
void add_pattern_maps(const Element& pattern, const std::string& ground,
                      std::span<const std::filesystem::path> files, std::vector<WorldMap>& maps) {
    const std::string text(pattern.text("regexp"));
    check_name_length(pattern, text.size());
    const Position step{pattern.number("multiplierX", 1), pattern.number("multiplierY", 1)};
    const Size size{pattern.number("mapWidth", std::abs(step.x)),
                    pattern.number("mapHeight", std::abs(step.y))};
    try {
        const std::regex expression(text);
        if (expression.mark_count() != 2) {
            pattern.refuse("regexp must capture two numbers");
        }
        for (const std::filesystem::path& file : files) {
            const std::string name = file.filename().string();
            if (std::smatch found; std::regex_search(name, found, expression)) {
                const Position origin{
                    number_in(found.str(1)).value_or(0) * step.x + pattern.number("offsetX"),
                    number_in(found.str(2)).value_or(0) * step.y + pattern.number("offsetY")};
                maps.push_back({file, {ground, origin, size}});
            }
        }
    } catch (const std::regex_error&) {
        pattern.refuse(
            fmt::format("regexp is {}, which is not a regular expression", excerpt(text)));
    }
}

} // namespace

std::vector<WorldMap> read_tiled_world(const Markup& world,
                                       std::vector<std::filesystem::path>& folders) {
    const Element root = world.root();
    const std::string ground = path_text(world.file());
    std::vector<WorldMap> maps;
    for (const Element& map : root.child("maps").children()) {
        if (map.text("fileName").empty()) {
            map.refuse("fileName is missing");
        }
        maps.push_back({world.resolve(map.text("fileName")),
                        {ground,
                         {map.number("x"), map.number("y")},
                         {map.number("width"), map.number("height")}}});
    }
    if (const std::vector<Element> patterns = root.child("patterns").children();
        !patterns.empty()) {
        const std::filesystem::path folder = world.file().parent_path();
        folders.push_back(folder.empty() ? "." : folder);
        const std::vector<std::filesystem::path> files = entries_of(folder);
        for (const Element& pattern : patterns) {
            add_pattern_maps(pattern, ground, files, maps);
        }
    }
    if (maps.empty()) {
        root.refuse("is a Tiled world with no maps");
    }
    return maps;
}

} // namespace fourcorner::detail
