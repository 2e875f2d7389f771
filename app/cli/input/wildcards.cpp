#include <cli/input/wildcards.hpp>

#include <fourcorner/import/detail/level_files.hpp>
#include <fourcorner/scene/detail/paths.hpp>
#include <fourcorner/scene/text.hpp>

#include <algorithm>

namespace fourcorner::cli {
namespace {

/// Where the character that starts at `at` ends, in UTF-8.
std::size_t after_character(std::string_view text, std::size_t at) {
    do {
        ++at;
    } while (at < text.size() && (static_cast<unsigned char>(text[at]) & 0xC0U) == 0x80U);
    return at;
}

/// On a mismatch only the last "*" need take more, so this is never exponential.
bool fits_wildcards(std::string_view pattern, std::string_view name) {
    std::size_t in_pattern = 0;
    std::size_t in_name = 0;
    std::size_t after_star = 0;
    std::size_t star_end = 0;
    while (in_name < name.size()) {
        const char wanted = in_pattern < pattern.size() ? pattern[in_pattern] : '\0';
        ++in_pattern;
        if (wanted == '*') {
            after_star = in_pattern;
            star_end = in_name;
        } else if (wanted == '?') {
            in_name = after_character(name, in_name);
        } else if (wanted == name[in_name]) {
            ++in_name;
        } else if (after_star > 0) {
            in_pattern = after_star;
            in_name = star_end = after_character(name, star_end);
        } else {
            return false;
        }
    }
    return pattern.find_first_not_of('*', in_pattern) == std::string_view::npos;
}

std::vector<std::filesystem::path> matches_in(const std::filesystem::path& folder,
                                              const std::string& part) {
    if (part.find_first_of("*?") == std::string::npos) {
        return {folder / part};
    }
    auto entries = fourcorner::detail::entries_of(folder);
    std::erase_if(entries, [&](const std::filesystem::path& entry) {
        const std::string name = entry.filename().string();
        return (name.starts_with('.') && !part.starts_with('.')) ||
               !fits_wildcards(lower_case(part), lower_case(name));
    });
    return entries;
}

std::vector<std::string> matches_of(const std::filesystem::path& pattern) {
    std::vector<std::filesystem::path> paths{fourcorner::detail::root_of(pattern)};
    for (const std::filesystem::path& part : fourcorner::detail::below_root(pattern)) {
        std::vector<std::filesystem::path> deeper;
        for (const std::filesystem::path& folder : paths) {
            std::ranges::move(matches_in(folder, part.string()), std::back_inserter(deeper));
        }
        paths = std::move(deeper);
    }
    std::vector<std::string> found;
    for (const std::filesystem::path& path : paths) {
        std::error_code missing;
        if (path.has_filename() ? exists(path, missing) : is_directory(path, missing)) {
            found.push_back(fourcorner::detail::path_text(path));
        }
    }
    std::ranges::sort(found);
    return found;
}

} // namespace

std::vector<std::string> expand_wildcards(std::span<const std::string> words,
                                          std::span<const std::string> unexpanded) {
    std::vector<std::string> expanded;
    for (const std::string& word : words) {
        const std::size_t before = expanded.size();
        if (std::ranges::count(unexpanded, word) > 0 && word.find("**") == std::string::npos) {
            std::ranges::move(matches_of(word), std::back_inserter(expanded));
        }
        if (expanded.size() == before) {
            expanded.push_back(word);
        }
    }
    return expanded;
}

} // namespace fourcorner::cli
