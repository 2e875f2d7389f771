#pragma once

#include "support/files.hpp"

#include <fourcorner/import/level.hpp>

#include <stdexcept>

namespace fourcorner::test {

/// Reads `bytes` as a level called `name`. It may be refused, but if it is not, the rules that it
/// offers must give walls that a scene can hold.
inline void read_any_level(const char* name, std::string_view bytes) {
    static const TempFolder folder;
    const auto level = Level::read(folder.write(name, bytes));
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
    if (opened && !std::ranges::all_of(opened->scene.obstacles, is_valid, &Obstacle::rect)) {
        throw std::logic_error("a wall is not a valid obstacle");
    }
}

} // namespace fourcorner::test
