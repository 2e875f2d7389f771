#pragma once

#include <algorithm>
#include <optional>
#include <string_view>

namespace fourcorner::detail {

/// The lines of a text that are not blank, without the white space at their ends. A line ends with
/// LF, CRLF or CR.
class Lines {
public:
    explicit Lines(std::string_view text) : rest_(text) {}

    [[nodiscard]] std::optional<std::string_view> next() {
        while (!rest_.empty()) {
            const auto is_line_end = [](char c) { return c == '\n' || c == '\r'; };
            const std::string_view line(rest_.begin(), std::ranges::find_if(rest_, is_line_end));
            rest_.remove_prefix(line.size());
            rest_.remove_prefix(rest_.starts_with("\r\n") ? 2
                                                          : std::min<std::size_t>(rest_.size(), 1));
            ++number_;
            if (const std::size_t last = line.find_last_not_of(" \t");
                last != std::string_view::npos) {
                return line.substr(0, last + 1);
            }
        }
        return std::nullopt;
    }

    /// The number of the line that `next` returned last, from 1.
    [[nodiscard]] std::size_t number() const { return number_; }

private:
    std::string_view rest_;
    std::size_t number_ = 0;
};

} // namespace fourcorner::detail
