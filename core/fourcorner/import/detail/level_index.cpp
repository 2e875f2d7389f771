#include <fourcorner/import/detail/level_index.hpp>

#include <fourcorner/import/detail/rule.hpp>
#include <fourcorner/scene/detail/paths.hpp>
#include <fourcorner/scene/detail/role_fields.hpp>
#include <fourcorner/scene/text.hpp>

#include <fmt/format.h>

namespace fourcorner::detail {
namespace {

template <class Visit>
void for_each_item(std::span<const LevelData* const> levels, bool of_tiles, const Visit& visit) {
    for (std::size_t level = 0; level < levels.size(); ++level) {
        for (std::size_t layer = 0; levels[level] && layer < levels[level]->layers.size();
             ++layer) {
            const LevelLayer& source = levels[level]->layers[layer];
            for (std::size_t item = 0;
                 source.grid.has_value() == of_tiles && item < source.items.size(); ++item) {
                visit(ItemRef{level, layer, item});
            }
        }
    }
}

} // namespace

LevelIndex::LevelIndex(std::vector<const LevelData*> levels) : levels_(std::move(levels)) {
    for_each_item(levels_, false, [&](ItemRef ref) { add_object(ref); });
}

void LevelIndex::add_object(ItemRef ref) {
    const LayerItem& item = item_of(ref);
    if (!name_of(item).empty()) {
        by_name_[name_of(item)].push_back(ref);
    }
    if (!class_of(item).empty() && class_of(item) != name_of(item)) {
        by_name_[class_of(item)].push_back(ref);
    }
    by_id_[item.id].push_back(ref);
    if (doubt_.empty() && item.from_template && !item.from_template->failure.empty() &&
        (item.metadata.name.empty() || item.metadata.type.empty())) {
        doubt_ = fmt::format("{} needs {}", describe(ref), item.from_template->failure);
    }
}

std::string LevelIndex::describe(ItemRef ref) const {
    const LayerItem& item = item_of(ref);
    const LevelData& level = level_of(ref);
    std::string_view label = item.label;
    if (label.empty()) {
        label =
            item.tile && !item.tile->label.empty() ? std::string_view(item.tile->label) : "a tile";
    }
    return fmt::format("{}: {}{}{}, {}{}", path_text(level.files.front()),
                       level.is_one_of_many ? level.name : "", level.is_one_of_many ? ": " : "",
                       path_of(layer_of(ref)), label,
                       name_of(item).empty() ? "" : " " + excerpt(name_of(item)));
}

std::span<const ItemRef> LevelIndex::named(std::string_view name) const {
    const auto found = by_name_.find(name);
    return found == by_name_.end() ? std::span<const ItemRef>() : found->second;
}

std::set<std::string_view> LevelIndex::names() const {
    std::set<std::string_view> all;
    for (const auto& [name, refs] : by_name_) {
        all.insert(name);
    }
    return all;
}

std::optional<ItemRef> LevelIndex::with_id(std::string_view id, std::size_t home) const {
    const auto found = by_id_.find(id);
    if (id.empty() || found == by_id_.end()) {
        return std::nullopt;
    }
    const auto own = std::ranges::equal_range(found->second, home, {}, &ItemRef::level);
    if (!own.empty()) {
        return own.front();
    }
    return number_in(id) ? std::nullopt : std::optional(found->second.front());
}

std::vector<Match> LevelIndex::by_name(std::string_view pattern, bool may_capture,
                                       bool of_tiles) const {
    std::vector<Match> matches;
    const bool captures = may_capture && has_captures(pattern);
    if (!captures && !of_tiles) {
        std::ranges::transform(named(pattern), std::back_inserter(matches),
                               [](ItemRef ref) { return Match{ref}; });
        return matches;
    }
    for_each_item(levels_, of_tiles, [&](ItemRef ref) {
        for (const std::string_view text :
             {std::string_view(name_of(item_of(ref))), {class_of(item_of(ref))}}) {
            auto found = captures ? capture(pattern, text) : std::optional(Captures());
            if (!text.empty() && found && (captures || text == pattern)) {
                matches.push_back({ref, std::move(*found)});
                return;
            }
        }
    });
    return matches;
}

std::vector<Match> LevelIndex::by_rule(std::string_view text, bool may_capture) const {
    std::vector<Match> matches;
    for (std::size_t level = 0; level < levels_.size(); ++level) {
        const auto rule =
            levels_[level] ? parse_rule(*levels_[level], text, may_capture) : std::nullopt;
        for (const std::size_t layer :
             rule && !rule->is_floor ? rule->layers : std::vector<std::size_t>()) {
            const LevelLayer& source = levels_[level]->layers[layer];
            for (std::size_t item = 0; item < source.items.size(); ++item) {
                auto found = match(*levels_[level], source, source.items[item], *rule);
                if (found && (rule->kind != Rule::Kind::shapes ||
                              has_collision_shapes(source.items[item]))) {
                    matches.push_back({{level, layer, item}, std::move(*found)});
                }
            }
        }
    }
    return matches;
}

std::vector<Match> LevelIndex::select(std::string_view selector, bool may_capture) const {
    std::vector<Match> matches = by_name(selector, may_capture, false);
    if (matches.empty()) {
        matches = by_rule(selector, may_capture);
    }
    return matches.empty() ? by_name(selector, may_capture, true) : matches;
}

std::optional<std::string_view> id_in(std::string_view selector) {
    const std::string start = selector_for_id("");
    return selector.starts_with(start) ? std::optional(selector.substr(start.size()))
                                       : std::nullopt;
}

} // namespace fourcorner::detail
