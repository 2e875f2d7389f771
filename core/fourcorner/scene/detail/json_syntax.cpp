#include <fourcorner/scene/detail/json_syntax.hpp>

#include <fourcorner/scene/detail/decimal.hpp>
#include <fourcorner/scene/detail/json.hpp>
#include <fourcorner/scene/text.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace fourcorner::detail {
namespace {

constexpr std::string_view json_space = " \t\r\n";
constexpr std::string_view json_marks = ",:[]{}";

/// The place where the parser stopped, and what JSON's grammar was in the middle of there.
struct ErrorSite {
    std::string_view before;
    std::string_view rest;
    /// The brackets that are still open, and the last of the `json_marks`.
    std::string open_brackets{};
    char last_mark = 0;
    /// Where the string that is still open starts, if there is one.
    std::optional<std::size_t> open_quote{};
    bool after_backslash = false;

    ErrorSite(std::string_view text, std::size_t at)
        : before(text.substr(0, at)), rest(text.substr(at)) {
        for (std::size_t i = 0; i < at; ++i) {
            const char c = text[i];
            if (open_quote) {
                open_quote = c == '"' && !after_backslash ? std::nullopt : open_quote;
                after_backslash = c == '\\' && !after_backslash;
            } else if (c == '"') {
                open_quote = i;
            } else if (c == '[' || c == '{') {
                open_brackets += last_mark = c;
            } else if (json_marks.find(c) != std::string::npos) {
                last_mark = c;
                open_brackets.resize(open_brackets.size() -
                                     (c == ',' || c == ':' || open_brackets.empty() ? 0 : 1));
            }
        }
    }

    bool is_at(std::string_view characters) const {
        return characters.find(rest.front()) != std::string::npos;
    }
    bool follows(char mark, std::string_view skipping) const {
        return before.substr(0, before.find_last_not_of(skipping) + 1).ends_with(mark);
    }
};

/// For an error inside quotes. Empty if the string is sound and only out of place.
std::string_view cause_within_string(const ErrorSite& site) {
    const std::string string =
        std::string(site.before.substr(*site.open_quote)) + site.rest.front();
    if (!site.after_backslash && !is_utf8(string)) {
        return "this text is not UTF-8; save the file as UTF-8";
    }
    if (!site.after_backslash && static_cast<unsigned char>(site.rest.front()) < ' ') {
        return site.is_at("\r\n") ? "a closing quote is missing"
                                  : R"(a control character in quotes must be escaped, as in \t)";
    }
    return site.is_at("\"") ? ""
                            : R"(a backslash in quotes must be doubled, as in "maps\\town.tmx")";
}

/// For something that other languages allow and JSON does not. Empty if it is nothing of the kind.
std::string_view foreign_syntax(const ErrorSite& site) {
    if (site.is_at("/#")) {
        return "JSON does not allow comments";
    }
    if (site.is_at("]}") && site.follows(',', json_space)) {
        return "JSON does not allow a trailing comma before a closing bracket";
    }
    if (site.is_at("'") || site.rest.starts_with("“") || site.rest.starts_with("”")) {
        return "JSON needs plain double quotes (\")";
    }
    if (site.rest.starts_with("<<<<<<<")) {
        return "the file holds an unresolved merge conflict";
    }
    const bool not_finite = site.rest.starts_with("NaN") || site.rest.starts_with("Infinity");
    return not_finite ? "JSON does not allow NaN or Infinity" : "";
}

/// For a token that cannot stand where it does.
std::string misplaced_token(const ErrorSite& site) {
    constexpr std::string_view breaks = " \t\r\n,:[]{}\"";
    const std::size_t start = site.open_quote.value_or(site.before.find_last_of(breaks) + 1);
    const std::string word = std::string(site.before.substr(start))
                                 .append(site.rest.substr(0, site.rest.find_first_of(breaks)));
    const std::size_t previous = site.before.substr(0, start).find_last_not_of(json_space);
    const bool word_is_whole = site.is_at(json_marks) && (number_in(word) || word == "true" ||
                                                          word == "false" || word == "null");
    const bool after_value =
        word_is_whole ||
        (previous != std::string::npos &&
         std::string_view(",:[{").find(site.before[previous]) == std::string::npos);
    if (site.open_brackets.ends_with('{') && (site.last_mark == '{' || site.last_mark == ',')) {
        if (site.is_at("0123456789") && site.follows(',', "0123456789")) {
            return "this looks like a decimal comma; write 1.5, not 1,5";
        }
        return after_value ? "a colon is missing before this"
                           : "a key in double quotes should come here";
    }
    if (after_value) {
        return site.open_brackets.empty() ? "more text follows the last closing bracket"
                                          : "a comma or a closing bracket is missing before this";
    }
    if (double value = 0; read_decimal(word, value).ec == std::errc::result_out_of_range) {
        return "this number is too large";
    }
    return word.empty()
               ? "a value should come here"
               : fmt::format(
                     "not valid JSON: {} is not a number, true, false, null or text in quotes",
                     excerpt(word));
}

std::string cause_of(const ErrorSite& site) {
    if (site.rest.empty()) {
        return "the JSON ends too soon: it is cut short, or a closing bracket is missing";
    }
    if (site.rest.front() == '\0') {
        return "a zero byte: this is not UTF-8 text (is it UTF-16, or a binary file?)";
    }
    const std::string_view known =
        site.open_quote ? cause_within_string(site) : foreign_syntax(site);
    return known.empty() ? misplaced_token(site) : std::string(known);
}

} // namespace

std::string describe_syntax_error(std::string_view text, std::size_t bytes_read,
                                  std::size_t first_line) {
    const ErrorSite site(text, std::min(std::max<std::size_t>(bytes_read, 1) - 1, text.size()));
    const auto line = first_line + static_cast<std::size_t>(std::ranges::count(site.before, '\n'));
    const auto begins_character = [](unsigned char byte) { return (byte & 0xC0U) != 0x80U; };
    const auto column = 1 + std::ranges::count_if(site.before.substr(site.before.rfind('\n') + 1),
                                                  begins_character);
    return fmt::format("line {}, column {}: {}", line, column, cause_of(site));
}

} // namespace fourcorner::detail
