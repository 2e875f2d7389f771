#include <report/json/json_line.hpp>

namespace fourcorner::report {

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

} // namespace fourcorner::report
