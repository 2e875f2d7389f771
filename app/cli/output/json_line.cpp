#include <cli/output/json_line.hpp>

#include <fourcorner/scene/text.hpp>

namespace fourcorner::cli {

JsonLine& JsonLine::add_trip(std::size_t index, std::string_view name) {
    add("trip", index);
    return name.empty() ? *this : add("name", name);
}

JsonLine& JsonLine::open(std::string_view key, char bracket) {
    begin_member(key);
    text_ += bracket;
    return *this;
}

JsonLine& JsonLine::close(char bracket) {
    text_ += bracket;
    return *this;
}

JsonLine& JsonLine::value(double number) {
    return literal(rounded_text(number, 6));
}

JsonLine& JsonLine::value(Position position) {
    return literal("[").value(position.x).value(position.y).close(']');
}

JsonLine& JsonLine::value(std::string_view words) {
    return literal(json_string(words));
}

void JsonLine::begin_member(std::string_view key) {
    literal("\"");
    text_.append(key).append("\":");
}

JsonLine& JsonLine::literal(std::string_view json) {
    if (const char last = text_.back(); last != '{' && last != '[' && last != ':') {
        text_ += ',';
    }
    text_ += json;
    return *this;
}

} // namespace fourcorner::cli
