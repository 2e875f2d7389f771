#include <fourcorner/scene/detail/role_fields.hpp>

#include <fourcorner/scene/text.hpp>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace fourcorner::detail {
namespace {

Destination destination_from(const Fields& owner) {
    const JsonValue& value = *owner.find("to");
    if (value.kind == JsonValue::Kind::string && !value.text.empty()) {
        return {.landmark = value.text};
    }
    if (value.kind == JsonValue::Kind::list) {
        return {owner.point("to")};
    }
    if (value.kind != JsonValue::Kind::object) {
        owner.refuse(
            "to", R"(a point, a selector, or an object such as {"level": "cave", "at": [8, 8]})");
    }
    const JsonValue object = read_json(value.text);
    const Fields fields(object, {owner.place().name, owner.place().index, "to"},
                        SceneSection::destination, 2);
    fields.refuse_unknown_keys();
    Destination to{fields.point("at"), fields.point("tile"), fields.text("landmark").value_or(""),
                   fields.text("level").value_or("")};
    if (std::ranges::count(std::array{to.at.has_value(), to.tile.has_value(), !to.landmark.empty()},
                           true) > 1) {
        owner.refuse("to", "an object with only one of at, tile and landmark");
    }
    return to;
}

/// Fills in the "{name}"s of a role rule's values. It works on nlohmann's tree, which unlike
/// `JsonValue` keeps the order of the numbers and texts in a list such as ["{x}", 8].
class Filler {
public:
    using Json = nlohmann::ordered_json;

    explicit Filler(const Substitutes& substitutes) : substitutes_(substitutes) {}

    /// Null if the value comes to nothing. What is wrong with it is left for `role_from` to say.
    [[nodiscard]] Json filled(std::string_view key, const Json& value) const {
        if (key == "needs" || key == "gives" || key == "opens") {
            return list(value, key == "opens");
        }
        if (key == "at" || key == "tile" || key == "by" || (key == "to" && value.is_array())) {
            return pair(value);
        }
        if (key == "to" && value.is_object()) {
            Json parts = Json::object();
            for (const auto& member : value.items()) {
                parts[member.key()] = filled(member.key(), member.value());
            }
            return parts;
        }
        if (key == "within") {
            return number(value);
        }
        Json text = first(value, key == "to" || key == "landmark");
        if (!has_name(value)) {
            return text;
        }
        if (key == "spends" || key == "optional") {
            return text == "true" || text == "1";
        }
        // A point field of LDtk holds a cell.
        return key == "to" && pair(value).is_array() ? Json{{"tile", pair(value)}} : text;
    }

private:
    static bool has_name(const Json& value) {
        return value.is_string() &&
               value.get_ref<const std::string&>().find('{') != std::string::npos;
    }

    /// A text for each combination of the values of its names.
    [[nodiscard]] std::vector<std::string> expanded(std::string_view text,
                                                    bool names_objects) const {
        constexpr std::size_t most = 10'000;
        std::vector<std::string> texts(1);
        const bool is_one_name = text.starts_with('{') && text.find('}') + 1 == text.size();
        for (std::size_t open = text.find('{'); text.find('}', open) != std::string_view::npos;
             open = text.find('{')) {
            const std::size_t close = text.find('}', open);
            const auto values = substitutes_(text.substr(open + 1, close - open - 1));
            if (std::uint64_t{texts.size()} * values.size() > most) {
                throw BadInput(
                    fmt::format("a value stands for more than {} others", count_text(most)));
            }
            std::vector<std::string> longer;
            for (const std::string& start : texts) {
                for (const auto& [value, is_reference] : values) {
                    longer.push_back(
                        is_reference && names_objects && is_one_name
                            ? selector_for_id(value)
                            : fmt::format("{}{}{}", start, text.substr(0, open), value));
                }
            }
            texts = std::move(longer);
            text.remove_prefix(close + 1);
        }
        std::ranges::for_each(texts, [&](std::string& each) { each += text; });
        return texts;
    }

    [[nodiscard]] Json first(const Json& value, bool names_objects = false) const {
        if (!value.is_string()) {
            return value;
        }
        const auto texts = expanded(value.get_ref<const std::string&>(), names_objects);
        return texts.empty() ? Json() : Json(texts.front());
    }

    [[nodiscard]] Json list(const Json& value, bool names_objects) const {
        Json items = Json::array();
        for (const Json& item : value.is_array() ? value : Json::array({value})) {
            if (!item.is_string()) {
                return value;
            }
            std::ranges::copy(expanded(item.get_ref<const std::string&>(), names_objects),
                              std::back_inserter(items));
        }
        return items;
    }

    [[nodiscard]] Json number(const Json& value) const {
        const Json text = first(value);
        const auto parsed = has_name(value) && text.is_string()
                                ? number_in(text.get_ref<const std::string&>())
                                : std::nullopt;
        return parsed ? Json(*parsed) : text;
    }

    /// From two values, or from one name that stands for "x,y".
    [[nodiscard]] Json pair(const Json& value) const {
        if (value.is_array() && value.size() == 2) {
            const Json both = Json::array({number(value[0]), number(value[1])});
            return both[0].is_null() || both[1].is_null() ? Json() : both;
        }
        Json text = first(value);
        const auto xy =
            numbers_in(has_name(value) && text.is_string() ? text.get<std::string>() : "");
        return xy.size() == 2 && !std::isnan(xy[0] + xy[1]) ? Json(xy) : text;
    }

    const Substitutes& substitutes_;
};

} // namespace

Items items_from(const Fields& fields, std::string_view key) {
    Items items = fields.texts(key, R"(a list of items in quotes, as in ["red key"])");
    for (const std::string& item : items) {
        if (item.empty() || item == "!") {
            fields.refuse(key, "a list of items that have names");
        }
        if (item.starts_with('!') && key != "needs") {
            fields.refuse(key, R"(a list of plain names: only needs may have a "!")");
        }
    }
    return items;
}

Role role_from(const Fields& fields) {
    if (fields.find("to") && fields.find("by")) {
        fields.refuse("by", "left out, since there is a to");
    }
    Role role{.needs = items_from(fields, "needs"),
              .spends = fields.flag("spends"),
              .gives = items_from(fields, "gives"),
              .toggles = fields.text("toggles").value_or(""),
              .opens = fields.texts("opens", R"(a list of obstacles' names, as in ["gate"])"),
              .to = fields.find("to") ? std::optional(destination_from(fields)) : std::nullopt,
              .by = fields.point("by"),
              .within = fields.number("within", 0, coord_limit.units()).value_or(0),
              .is_optional = fields.flag("optional")};
    if (role.toggles.starts_with('!')) {
        fields.refuse("toggles", R"(a plain name: only needs may have a "!")");
    }
    return role;
}

Shared<Lock> lock_from(const Fields& obstacle) {
    if (obstacle.version() == 1) {
        return {};
    }
    for (const std::string_view key : {"gives", "toggles", "opens", "to", "by", "optional"}) {
        if (obstacle.find(key)) {
            obstacle.refuse(key, "left out: give it to a landmark at the same place");
        }
    }
    if (!obstacle.find("needs")) {
        for (const std::string_view key : {"spends", "within", "door_group"}) {
            if (obstacle.find(key)) {
                obstacle.refuse(key, "left out, unless the obstacle has needs");
            }
        }
        return {};
    }
    return Shared(
        Lock{items_from(obstacle, "needs"), obstacle.flag("spends"),
             obstacle.number("within", 0, coord_limit.units()).value_or(0),
             static_cast<std::uint32_t>(obstacle.number("door_group", 0, 1e9).value_or(0))});
}

std::vector<RoleRule> role_rules_from(const Fields& source) {
    const JsonValue* list =
        source.version() > 1 ? source.find("roles", JsonValue::Kind::list) : nullptr;
    std::vector<RoleRule> rules;
    const auto add = [&](const JsonValue& /*root*/, std::size_t index, const JsonValue& item) {
        const Fields fields(item, {"source.roles", index}, SceneSection::role, 2);
        fields.require("match");
        RoleRule& rule = rules.emplace_back(RoleRule{*fields.text("match"), ""});
        if (rule.match.empty()) {
            fields.refuse("match", "a selector, such as the name or the class of some objects");
        }
        for (const JsonValue& member : fields.members()) {
            if (member.key != "match" && fields.find(member.key)) {
                rule.keys += fmt::format("{}{}: {}", rule.keys.empty() ? "" : ", ",
                                         json_string(member.key), json_of(member));
            }
        }
        try {
            fields.refuse_unknown_keys();
            std::ignore =
                fill_role(rule, index, [](std::string_view) { return std::vector<Substitute>(); });
        } catch (const BadInput& fault) {
            throw BadInput(fmt::format("the role {}: {}", excerpt(rule.match), fault.what()));
        }
    };
    if (list) {
        std::ignore =
            read_json(R"({"roles": )" + list->text + '}', {.streamed = {"roles"}, .on_item = add});
    }
    return rules;
}

FilledRole fill_role(const RoleRule& rule, std::size_t index, const Substitutes& substitutes) {
    const ObjectPlace place{"source.roles", index};
    Filler::Json keys = Filler::Json::parse('{' + rule.keys + '}', nullptr, false);
    if (keys.is_discarded()) {
        throw BadInput(place.text() + " is not JSON");
    }
    const Filler filler(substitutes);
    for (const auto& member : keys.items()) {
        member.value() = filler.filled(member.key(), member.value());
    }
    const JsonValue object =
        read_json(keys.dump(-1, ' ', false, Filler::Json::error_handler_t::replace));
    const Fields fields(object, place, SceneSection::role, 2);
    fields.refuse_unknown_keys();
    return {role_from(fields), keys.contains("needs"),
            std::ranges::any_of(std::array{"gives", "toggles", "opens", "to", "by"},
                                [&](const char* key) { return keys.contains(key); })};
}

} // namespace fourcorner::detail
