#include <fourcorner/import/detail/rule.hpp>

#include <fourcorner/import/detail/refusal.hpp>
#include <fourcorner/scene/detail/paths.hpp>
#include <fourcorner/scene/text.hpp>

#include <fmt/format.h>

#include <numeric>

namespace fourcorner::detail {
namespace {

/// A layer's name may have colons in it, so the longest name that the level has is the one meant.
std::optional<std::string_view> layer_at_start(const LevelData& level, std::string_view text) {
    while (layers_named(level, text).empty() && text != "*") {
        const std::size_t colon = text.rfind(':');
        if (colon == std::string_view::npos) {
            return std::nullopt;
        }
        text = text.substr(0, colon);
    }
    return text;
}

/// The values that a rule's key stands for.
std::vector<std::string_view> values_for(const LayerItem& item, const Rule& rule) {
    if (rule.kind == Rule::Kind::object_id) {
        return {item.id};
    }
    std::vector<std::string_view> values;
    const auto add = [&](std::string_view key) {
        for (const Property& property : values_of(item, key)) {
            values.emplace_back(property.value);
        }
    };
    if (rule.key == "name" || rule.key == "*") {
        values.emplace_back(name_of(item));
    }
    if (rule.key == "class" || rule.key == "type" || rule.key == "*") {
        values.emplace_back(class_of(item));
    }
    add(rule.key);
    for (const Metadata* metadata : inheritance_chain(item)) {
        if (rule.key == "*") {
            std::ranges::for_each(metadata->properties, add, &Property::key);
        }
    }
    return values;
}

std::optional<Captures> match_value(const LayerItem& item, const Rule& rule) {
    const std::optional<double> number = number_in(rule.value);
    for (const std::string_view value : values_for(item, rule)) {
        if (!rule.captures && (value == rule.value || (number && number_in(value) == number))) {
            return Captures();
        }
        if (auto captures =
                rule.captures && !value.empty() ? capture(rule.value, value) : std::nullopt) {
            return captures;
        }
    }
    return std::nullopt;
}

/// Whether `item` sets the rule's key itself, so that an unreadable template or tileset is no loss.
bool ignores_inheritance(const LayerItem& item, const Rule& rule) {
    return !item.metadata.values_of(rule.key).empty() ||
           (rule.key == "name" && (!item.metadata.name.empty() || item.from_template == nullptr ||
                                   item.from_template->failure.empty())) ||
           ((rule.key == "class" || rule.key == "type") && !item.metadata.type.empty());
}

bool matches_a_property(const LevelData& level, const Rule& rule) {
    return std::ranges::any_of(rule.layers, [&](std::size_t layer) {
        return std::ranges::any_of(level.layers[layer].items, [&](const LayerItem& item) {
            return match_value(item, rule).has_value();
        });
    });
}

} // namespace

std::optional<Rule> parse_rule(const LevelData& level, std::string_view text, bool may_capture) {
    // If a layer's own name starts with "!", the rule means that layer and not a floor.
    const bool is_floor = text.starts_with('!') && !layer_at_start(level, text);
    const std::string_view selector = text.substr(is_floor ? 1 : 0);
    const std::optional<std::string_view> layer = layer_at_start(level, selector);
    if (!layer) {
        return std::nullopt;
    }
    Rule rule{text, layers_named(level, *layer), is_floor};
    const bool is_any_layer = rule.layers.empty();
    if (is_any_layer) {
        rule.layers.resize(level.layers.size());
        std::iota(rule.layers.begin(), rule.layers.end(), 0U);
    }
    if (layer->size() == selector.size()) {
        return rule;
    }
    const std::string_view rest = selector.substr(layer->size() + 1);
    const std::size_t equals = rest.find('=');
    if (equals == std::string_view::npos) {
        rule.kind = rest == "shapes" ? Rule::Kind::shapes : Rule::Kind::malformed;
        return rule;
    }
    rule.kind = Rule::Kind::property;
    rule.key = rest.substr(0, equals);
    rule.value = rest.substr(equals + 1);
    rule.captures = may_capture && has_captures(rule.value);
    // A property that is called "id" comes first, as it did before ids could be matched.
    if (rule.key == "id" && (is_any_layer || !matches_a_property(level, rule))) {
        rule.kind = Rule::Kind::object_id;
    }
    return rule;
}

std::optional<Captures> match(const LevelData& level, const LevelLayer& layer,
                              const LayerItem& item, const Rule& rule) {
    const std::string_view failure = inherited_failure(item);
    std::optional<Captures> found;
    bool needs_file = false;
    if (rule.kind == Rule::Kind::property || rule.kind == Rule::Kind::object_id) {
        found = match_value(item, rule);
        needs_file =
            found || (rule.kind == Rule::Kind::property && !ignores_inheritance(item, rule));
    } else if (!item.is_overlay && rule.kind != Rule::Kind::malformed) {
        found.emplace();
        needs_file = !layer.grid || rule.kind == Rule::Kind::shapes;
    }
    if (needs_file && !failure.empty()) {
        throw Refusal(fmt::format("{}: the rule {} needs {}", path_text(level.files.front()),
                                  excerpt(rule.text), failure));
    }
    return found;
}

} // namespace fourcorner::detail
