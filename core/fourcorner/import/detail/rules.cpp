#include <fourcorner/import/detail/rules.hpp>

#include <fourcorner/import/detail/listing.hpp>
#include <fourcorner/import/detail/refusal.hpp>
#include <fourcorner/import/detail/rule.hpp>
#include <fourcorner/import/detail/summary.hpp>
#include <fourcorner/scene/detail/paths.hpp>
#include <fourcorner/scene/text.hpp>

#include <fmt/format.h>

#include <set>

namespace fourcorner::detail {
namespace {

[[noreturn]] void refuse_rule(const LevelData& level, std::string_view rule,
                              std::string_view cause) {
    throw Refusal(fmt::format("{}: the rule {} {}. {}", path_text(level.files.front()),
                              excerpt(rule), cause, describe_layers(summarise(level))));
}

/// Marks the parts of `item` that `rule` picks as floor. False if none of them has an area.
bool pick_floor(const LayerItem& item, const Rule& rule, Pick& pick) {
    if (rule.kind == Rule::Kind::shapes) {
        pick.shapes = item.tile != nullptr && std::ranges::any_of(item.tile->collision, has_area);
        return pick.shapes;
    }
    pick.whole = has_area(item.figure);
    return pick.whole;
}

void note_if_flat(const LayerItem& item, const Rule& rule, std::set<std::string>& flat) {
    if (rule.kind == Rule::Kind::shapes) {
        if (item.tile && std::ranges::any_of(item.tile->collision, is_flat)) {
            flat.insert("a shape of " + item.tile->label);
        }
    } else if (is_flat(item.figure)) {
        flat.insert(item.label + (name_of(item).empty() ? "" : " " + excerpt(name_of(item))));
    }
}

/// Marks what `rule` picks from a layer, and returns whether it picked anything.
bool pick_from(const LevelData& level, std::size_t index, const Rule& rule, Picks& picks) {
    const LevelLayer& layer = level.layers[index];
    const std::string file = path_text(level.files.front());
    std::set<std::string> flat;
    bool any = false;
    for (std::size_t i = 0; i < layer.items.size(); ++i) {
        const LayerItem& item = layer.items[i];
        if (!match(level, layer, item, rule)) {
            continue;
        }
        if (const std::string_view failure = inherited_failure(item); !failure.empty()) {
            picks.warnings.push_back(fmt::format(
                "{}: tiles are taken to fill their cells, for want of {}", file, failure));
        }
        if (rule.is_floor) {
            any = pick_floor(item, rule, picks.floor[index][i]) || any;
            continue;
        }
        Pick& pick = picks.walls[index][i];
        if (rule.kind == Rule::Kind::shapes) {
            pick.shapes = has_collision_shapes(item);
            any = any || pick.shapes;
        } else if (can_be_solid(item.figure)) {
            any = pick.whole = true;
        }
        note_if_flat(item, rule, flat);
    }
    if (!flat.empty()) {
        picks.warnings.push_back(fmt::format(
            "{}: {}: not solid, having no width or no height: {}. Draw a thin wall as a polyline",
            file, path_of(layer), listing(std::vector(flat.begin(), flat.end()), 20)));
    }
    return any;
}

RuleOutcome apply_rule(const LevelData& level, std::string_view text, Picks& picks) {
    const std::optional<Rule> rule = parse_rule(level, text);
    if (!rule) {
        return RuleOutcome::no_layer;
    }
    if (rule->kind == Rule::Kind::malformed && !is_optional(text)) {
        refuse_rule(level, text,
                    rule->is_floor ? "must be !LAYER, !LAYER:KEY=VALUE or !LAYER:shapes"
                                   : "must be LAYER, LAYER:KEY=VALUE or LAYER:shapes");
    }
    bool any = false;
    for (const std::size_t index : rule->layers) {
        any = pick_from(level, index, *rule, picks) || any;
    }
    if (any && rule->is_floor) {
        picks.floor_rules.emplace_back(text);
    }
    if (any) {
        return RuleOutcome::picks;
    }
    // A floor with nothing on it tells no more of the walls than a missing one.
    return rule->is_floor ? RuleOutcome::no_layer : RuleOutcome::picks_nothing;
}

} // namespace

Picks apply_rules(const LevelData& level, std::span<const std::string> rules) {
    Picks picks;
    for (const LevelLayer& layer : level.layers) {
        picks.walls.emplace_back(layer.items.size());
        picks.floor.emplace_back(layer.items.size());
    }
    for (const std::string_view text : rules) {
        // The "?" may be a part of a name, so the rule is tried with it first.
        RuleOutcome& outcome = picks.outcomes.emplace_back(apply_rule(level, text, picks));
        if (outcome != RuleOutcome::picks && is_optional(text)) {
            outcome = std::max(outcome, apply_rule(level, text.substr(0, text.size() - 1), picks));
        }
    }
    std::ranges::sort(picks.warnings);
    picks.warnings.erase(std::unique(picks.warnings.begin(), picks.warnings.end()),
                         picks.warnings.end());
    return picks;
}

void refuse_idle_rule(const LevelData& level, std::string_view rule) {
    const std::optional<Rule> parsed = parse_rule(level, rule);
    if (!parsed) {
        refuse_rule(level, rule, "names no layer");
    }
    refuse_rule(level, rule,
                parsed->is_floor ? "matches nothing that can be a floor"
                                 : "matches nothing that can be solid");
}

} // namespace fourcorner::detail
