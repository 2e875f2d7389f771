#pragma once

#include <fourcorner/scene/result.hpp>

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

/// Documents that are written a part at a time, because they may be too large to hold.
namespace fourcorner::detail {

/// Takes the next part of a document. No part ends within a character.
using TextSink = std::function<void(std::string_view)>;
/// Gives a whole document to a sink, and the same one each time that it is called.
using TextSource = std::function<void(const TextSink&)>;

/// A writer gathers about this many bytes before it passes them on.
inline constexpr std::size_t text_part_bytes = std::size_t{1} << 16U;

[[nodiscard]] inline std::string whole_text(const TextSource& source) {
    std::string text;
    source([&](std::string_view part) { text += part; });
    return text;
}

/// As `write_file`. If `source` throws, a regular file keeps its old contents. The whole text is
/// held only for a file that has to be overwritten in place, such as one with hard links.
[[nodiscard]] Result<void> write_file_from(const std::filesystem::path& file,
                                           const TextSource& source);

} // namespace fourcorner::detail
