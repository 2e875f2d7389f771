#include <fourcorner/scene/detail/json_syntax.hpp>

#include <fourcorner/scene/text.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace fourcorner::detail {
namespace {

/// The text on either side of where the parser stopped.
struct Fault {
    std::string_view before;
    std::string_view rest;
    std::string_view message;

    bool says(std::string_view words) const {
        return message.substr(0, message.find("; last read")).find(words) != std::string::npos;
    }
    bool is_at(std::string_view characters) const {
        return !rest.empty() && characters.find(rest.front()) != std::string::npos;
    }
    bool follows(char mark, std::string_view skipping) const {
        return before.substr(0, before.find_last_not_of(skipping) + 1).ends_with(mark);
    }
    /// The run of characters, between spaces and JSON's punctuation, in which the parser stopped.
    std::string_view word() const {
        constexpr std::string_view breaks = " \t\r\n,:[]{}\"";
        const std::size_t behind = before.size() - (before.find_last_of(breaks) + 1);
        return {rest.data() - behind, behind + rest.substr(0, rest.find_first_of(breaks)).size()};
    }
};

std::string_view cause_within_string(const Fault& fault) {
    if (fault.says("UTF-8")) {
        return "this text is not UTF-8; save the file as UTF-8";
    }
    if (fault.says("backslash")) {
        return R"(a backslash in quotes must be doubled, as in "maps\\town.tmx")";
    }
    return fault.is_at("\r\n") ? "a closing quote is missing" : "";
}

std::string_view cause_between_values(const Fault& fault) {
    if (fault.is_at("/#")) {
        return "JSON does not allow comments";
    }
    if (fault.is_at("]}") && fault.follows(',', " \t\r\n")) {
        return "JSON does not allow a trailing comma before a closing bracket";
    }
    if (fault.is_at("'") || fault.rest.starts_with("“") || fault.rest.starts_with("”")) {
        return "JSON needs plain double quotes (\")";
    }
    if (fault.rest.starts_with("<<<<<<<")) {
        return "the file holds an unresolved merge conflict";
    }
    if (fault.rest.starts_with("NaN") || fault.rest.starts_with("Infinity")) {
        return "JSON does not allow NaN or Infinity";
    }
    if (fault.says("number overflow")) {
        return "this number is too large";
    }
    if (fault.says("parsing object key")) {
        return fault.is_at("0123456789") && fault.follows(',', "0123456789")
                   ? "this looks like a decimal comma; write 1.5, not 1,5"
                   : "a key in double quotes should come here";
    }
    if (fault.says("expected end of input") || fault.message.ends_with("end of input")) {
        return "more text follows the last closing bracket";
    }
    if (fault.says("literal; expected ']'") || fault.says("literal; expected '}'") ||
        fault.says("unexpected '{'; expected ']'")) {
        return "a comma or a closing bracket is missing before this";
    }
    return "";
}

std::string cause_of(const Fault& fault) {
    if (fault.rest.empty()) {
        return "the JSON ends too soon: it is cut short, or a closing bracket is missing";
    }
    if (fault.rest.front() == '\0') {
        return "a zero byte: this is not UTF-8 text (is it UTF-16, or a binary file?)";
    }
    const std::string_view known =
        fault.says("invalid string") ? cause_within_string(fault) : cause_between_values(fault);
    if (!known.empty()) {
        return std::string(known);
    }
    if (fault.says("invalid literal")) {
        return fmt::format(
            "not valid JSON: {} is not a number, true, false, null or text in quotes",
            excerpt(fault.word()));
    }
    // The parser's own words, without its place and without its quotation, which may be huge.
    const std::string_view words = fault.message.substr(0, fault.message.find("; last read"));
    const std::size_t dash = words.find(" - ");
    return fmt::format("not valid JSON: {}",
                       words.substr(dash == std::string::npos ? 0 : dash + 3));
}

} // namespace

std::string describe_syntax_error(std::string_view text, std::size_t bytes_read,
                                  std::string_view parser_message, std::size_t first_line) {
    const std::size_t at = std::min(std::max<std::size_t>(bytes_read, 1) - 1, text.size());
    const Fault fault{text.substr(0, at), text.substr(at), parser_message};
    const auto line = first_line + static_cast<std::size_t>(std::ranges::count(fault.before, '\n'));
    const auto begins_character = [](unsigned char byte) { return (byte & 0xC0U) != 0x80U; };
    const auto column = 1 + std::ranges::count_if(fault.before.substr(fault.before.rfind('\n') + 1),
                                                  begins_character);
    return fmt::format("line {}, column {}: {}", line, column, cause_of(fault));
}

} // namespace fourcorner::detail
