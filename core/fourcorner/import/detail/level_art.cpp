#include <fourcorner/import/detail/level_art.hpp>

#include <fourcorner/import/detail/readers.hpp>
#include <fourcorner/import/detail/refusal.hpp>
#include <fourcorner/scene/detail/paths.hpp>
#include <fourcorner/scene/text.hpp>

#include <fmt/format.h>

#include <charconv>

namespace fourcorner::detail {

Tint Tint::faded(double opacity) const {
    return {red, green, blue, alpha * static_cast<float>(std::clamp(opacity, 0.0, 1.0))};
}

std::uint32_t ArtBuilder::add_image(const ArtImage& image) {
    const auto [entry, is_new] =
        images_.try_emplace(image, static_cast<std::uint32_t>(art_.images.size()));
    if (is_new) {
        art_.images.push_back(image);
    }
    return entry->second;
}

std::uint32_t ArtBuilder::add_stamp(const Stamp& stamp) {
    art_.stamps.push_back(stamp);
    return static_cast<std::uint32_t>(art_.stamps.size() - 1);
}

void ArtBuilder::place(const Element& where, std::uint32_t stamp, Position at) {
    if (art_.placements.size() == max_art_tiles) {
        where.refuse(
            fmt::format("there are more than {} tiles to draw", count_text(max_art_tiles)));
    }
    art_.placements.push_back({static_cast<float>(at.x), static_cast<float>(at.y), stamp});
}

void ArtBuilder::add_note(const std::string& note) {
    if (std::ranges::find(art_.notes, note) == art_.notes.end()) {
        art_.notes.push_back(note);
    }
}

std::optional<std::uint32_t> argb_in(std::string_view text) {
    text.remove_prefix(text.starts_with('#') ? 1 : 0);
    std::uint32_t value = 0;
    const char* end = text.data() + text.size();
    if ((text.size() != 6 && text.size() != 8) ||
        std::from_chars(text.data(), end, value, 16).ptr != end) {
        return std::nullopt;
    }
    return text.size() == 6 ? value | 0xFF00'0000U : value;
}

std::optional<Tint> tint_in(std::string_view text) {
    const std::optional<std::uint32_t> argb = argb_in(text);
    if (!argb) {
        return std::nullopt;
    }
    const auto channel = [&](unsigned shift) {
        return static_cast<float>((*argb >> shift) & 0xFFU) / 255;
    };
    return Tint{channel(16), channel(8), channel(0), channel(24)};
}

std::map<std::string, LevelArt> read_art(const std::filesystem::path& file) {
    auto read = catch_refusal(file, [&] {
        // A pipe was emptied when the walls were read, and reading it again might wait for ever.
        if (std::error_code error; !is_regular_file(file, error)) {
            throw Refusal(path_text(file) + ": cannot be read again");
        }
        const Markup markup(file);
        if (!markup.root().has("tilewidth")) {
            return read_ldtk_project_art(markup.root());
        }
        std::map<std::string, LevelArt> only;
        only[""] = read_tiled_art(markup.root());
        return only;
    });
    if (!read) {
        return {{"", LevelArt{.notes = {read.error().message}}}};
    }
    return std::move(*read);
}

} // namespace fourcorner::detail
