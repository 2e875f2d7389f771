#pragma once

#include "support/files.hpp"

#include <fourcorner/import/level.hpp>
#include <fourcorner/scene/scene_file.hpp>

#include <stdexcept>

namespace fourcorner::test {

/// Reads `bytes` as a level called `name`. It may be refused, but if it is not, the rules that it
/// offers must give walls that a scene can hold. A form feed starts another file, which the level
/// may name: "second", then "third".
inline void read_any_level(const char* name, std::string_view bytes) {
    static const TempFolder folder;
    for (const char* file : {name, "second", "third"}) {
        const std::string_view part = bytes.substr(0, bytes.find('\f'));
        folder.write(file, part);
        bytes.remove_prefix(std::min(part.size() + 1, bytes.size()));
    }
    const auto level = Level::read(folder.path() / name);
    if (!level) {
        return;
    }
    std::vector<std::string> rules;
    for (const LayerSummary& layer : level->layers()) {
        if (layer.whole.count > 0) {
            rules.push_back(layer.whole.rule);
        }
        if (!layer.parts.empty()) {
            rules.push_back(layer.parts.front().rule);
            rules.push_back(layer.parts.back().rule);
        }
    }
    rules.resize(std::min<std::size_t>(rules.size(), 12));
    const auto opened = level->solidify(rules);
    if (!opened) {
        return;
    }
    if (!std::ranges::all_of(opened->scene.obstacles, is_valid, &Obstacle::rect)) {
        throw std::logic_error("a wall is not a valid obstacle");
    }
    if (opened->scene.obstacles.size() < 1000) {
        if (const auto again = parse_scene(scene_text(opened->scene), "saved"); !again) {
            throw std::logic_error(again.error().message);
        }
    }
}

} // namespace fourcorner::test
