#pragma once

#include <gui/compat.hpp>

#include <array>
#include <filesystem>
#include <set>
#include <string>
#include <vector>

namespace fourcorner::gui {

enum class Font : std::uint8_t { body, small, strong, title };

/// The height of a line, in points.
[[nodiscard]] constexpr float size_of(Font font) {
    if (font == Font::title) {
        return 19;
    }
    return font == Font::small ? 14 : 16;
}

/// The interface's fonts. Dear ImGui's built-in font replaces one that is missing.
class Fonts {
public:
    explicit Fonts(const std::vector<std::filesystem::path>& folders);

    [[nodiscard]] ImFont* get(Font font) const { return fonts_.at(static_cast<std::size_t>(font)); }

    /// Requests the glyphs of `text`. They are rasterised on demand, since all of Chinese would
    /// take seconds.
    void need(std::string_view text);
    [[nodiscard]] bool outdated() const { return outdated_; }
    /// Whether some text needs the East Asian face, and there is none. A page then fetches it.
    [[nodiscard]] bool lacks_east_asian() const;
    void set_east_asian(const std::filesystem::path& file);

    /// Between frames, rebuilds the atlas if a glyph is missing or `density`, in pixels per point,
    /// has changed. Returns whether it did.
    bool update(float density);

private:
    struct Face {
        std::filesystem::path file;
        std::string bytes{};
    };

    ImFont* add(Face& face, float size, bool merged);

    Face regular_;
    Face bold_;
    Face east_asian_;
    std::array<ImFont*, 4> fonts_{};
    std::set<ImWchar> extra_characters_;
    std::vector<ImWchar> ranges_;
    float density_ = 0;
    bool outdated_ = true;
};

} // namespace fourcorner::gui
