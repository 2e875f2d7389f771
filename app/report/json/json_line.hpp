#pragma once

#include <fourcorner/geometry/point.hpp>
#include <fourcorner/scene/text.hpp>

#include <concepts>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace fourcorner::report {

/// Appends compact JSON to a text, with numbers good to six decimals.
class JsonLine {
public:
    /// Opens the line's object.
    explicit JsonLine(std::string& text) : text_(text) { text_ += '{'; }

    /// Closes it, and ends the line.
    void end() { text_ += "}\n"; }

    template <class Value>
    JsonLine& add(std::string_view key, const Value& member) {
        begin_member(key);
        value(member);
        return *this;
    }

    /// Adds a list of `pick(item)` for each item.
    template <class Items, class Pick = std::identity>
    JsonLine& add_list(std::string_view key, const Items& items, Pick pick = {}) {
        open(key, '[');
        for (const auto& item : items) {
            value(std::invoke(pick, item));
        }
        return close(']');
    }

    /// `trip`, beside its `name` if it has one.
    JsonLine& add_trip(std::size_t index, std::string_view name);

    /// Opens a member that is an object or a list.
    JsonLine& open(std::string_view key, char bracket);
    /// Opens an object in a list.
    JsonLine& open_item() { return literal("{"); }
    JsonLine& close(char bracket);

    JsonLine& value(double number) { return literal(rounded_text(number, 6)); }
    JsonLine& value(Coord number) { return value(number.units()); }
    JsonLine& value(Position at) { return literal("[").value(at.x).value(at.y).close(']'); }
    JsonLine& value(std::string_view words) { return literal(json_string(words)); }
    template <std::integral Whole>
    JsonLine& value(Whole number) {
        if constexpr (std::same_as<Whole, bool>) {
            return literal(number ? "true" : "false");
        } else {
            return literal(std::to_string(number));
        }
    }
    template <class Value>
    JsonLine& value(const std::optional<Value>& maybe) {
        return maybe ? value(*maybe) : literal("null");
    }

private:
    void begin_member(std::string_view key);
    JsonLine& literal(std::string_view json);

    std::string& text_;
};

} // namespace fourcorner::report
