#pragma once

#include <fourcorner/import/detail/level_data.hpp>

#include <span>

namespace fourcorner::detail {

/// What the rules make of an item.
struct Pick {
    bool whole = false;
    /// The collision shapes of its tile.
    bool shapes = false;
};

struct Picks {
    /// For each layer, one for each item.
    std::vector<std::vector<Pick>> layers;
    std::vector<std::string> warnings{};
};

/// Throws a `Refusal` if a rule picks nothing, or depends on a file that could not be read.
[[nodiscard]] Picks apply_rules(const LevelData& level, std::span<const std::string> rules);

/// The layer's name after those of its groups, such as "house/walls".
[[nodiscard]] std::string path_of(const Layer& layer);

/// Its own, or else what it inherits.
[[nodiscard]] const std::string& name_of(const Item& item);
[[nodiscard]] const std::string& class_of(const Item& item);

/// Its own traits, its template's and its tile's: the order in which they count.
[[nodiscard]] std::array<const Traits*, 3> lineage_of(const Item& item);

/// The values that `item` has or inherits for a property.
[[nodiscard]] std::span<const Property> values_of(const Item& item, std::string_view key);

} // namespace fourcorner::detail
