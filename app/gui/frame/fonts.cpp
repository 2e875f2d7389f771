#include <gui/frame/fonts.hpp>

#include <fourcorner/scene/disk.hpp>

#include <algorithm>
#include <map>

namespace fourcorner::gui {

namespace fs = std::filesystem;

namespace {

/// Latin-1, dashes and quotes, the ellipsis and single guillemets, as pairs of first and last.
constexpr std::array<ImWchar, 8> common_ranges{0x20,   0xFF,   0x2013, 0x201D,
                                               0x2026, 0x2026, 0x2039, 0x203A};

bool is_common(unsigned character) {
    for (std::size_t i = 0; i < common_ranges.size(); i += 2) {
        if (common_ranges[i] <= character && character <= common_ranges[i + 1]) {
            return true;
        }
    }
    return character < common_ranges.front();
}

/// Dear ImGui's own font ends at Latin-1, and keeps its ellipsis at 0x85.
void remap_punctuation(ImFont& font) {
    constexpr std::array<std::pair<ImWchar, ImWchar>, 6> substitutes{
        {{u'–', '-'}, {u'’', '\''}, {u'“', '"'}, {u'”', '"'}, {u'…', 0x85}, {u'›', '>'}}};
    for (const auto& [missing, plain] : substitutes) {
        font.AddRemapChar(missing, plain);
    }
}

} // namespace

Fonts::Fonts(const std::vector<fs::path>& folders) {
    std::map<fs::path, fs::path> by_name;
    for (const fs::path& folder : folders) {
        std::error_code error;
        const auto options = fs::directory_options::skip_permission_denied;
        for (fs::recursive_directory_iterator at(folder, options, error), end; at != end;
             at.increment(error)) {
            by_name.emplace(at->path().stem(), at->path());
        }
    }
    const auto first_of = [&](std::initializer_list<const char*> names) {
        const auto* name =
            std::ranges::find_if(names, [&](auto* n) { return by_name.contains(n); });
        return name == names.end() ? fs::path() : by_name[*name];
    };
    regular_.file = first_of(
        {"Inter-Regular", "Ubuntu-R", "NotoSans-Regular", "LiberationSans-Regular", "DejaVuSans"});
    bold_.file = first_of(
        {"Inter-SemiBold", "Ubuntu-M", "NotoSans-Bold", "LiberationSans-Bold", "DejaVuSans-Bold"});
    east_asian_.file = first_of({"wqy-microhei", "NotoSansCJK-Regular", "DroidSansFallbackFull"});
}

void Fonts::need(std::string_view text) {
    const char* end = text.data() + text.size();
    for (const char* at = text.data(); at < end;) {
        unsigned character = 0;
        at += std::max(ImTextCharFromUtf8(&character, at, end), 1);
        if (!is_common(character) && character <= IM_UNICODE_CODEPOINT_MAX) {
            const bool added = extra_characters_.insert(static_cast<ImWchar>(character)).second;
            // Dynamic fonts need only the East Asian face, once.
            outdated_ =
                outdated_ || (added && (!compat::dynamic_fonts || extra_characters_.size() == 1));
        }
    }
}

bool Fonts::lacks_east_asian() const {
    // From the CJK radicals to Hangul, the compatibility ideographs, and the full-width forms.
    constexpr std::array<std::pair<ImWchar, ImWchar>, 3> blocks{
        {{0x2E80, 0xD7AF}, {0xF900, 0xFAFF}, {0xFF00, 0xFFEF}}};
    return east_asian_.file.empty() && std::ranges::any_of(blocks, [&](const auto& block) {
               return extra_characters_.lower_bound(block.first) !=
                      extra_characters_.upper_bound(block.second);
           });
}

void Fonts::set_east_asian(const fs::path& file) {
    east_asian_.file = file;
    outdated_ = true;
}

bool Fonts::update(float density) {
    density = compat::dynamic_fonts ? 1 : density;
    if (!outdated_ && density == density_) {
        return false;
    }
    outdated_ = false;
    density_ = density;
    ranges_.assign(common_ranges.begin(), common_ranges.end());
    for (const ImWchar character : extra_characters_) {
        ranges_.insert(ranges_.end(), {character, character});
    }
    ranges_.push_back(0);

    ImGui::GetIO().Fonts->Clear();
    for (const Font font : {Font::body, Font::small, Font::strong, Font::title}) {
        const bool bold = (font == Font::strong || font == Font::title) && !bold_.file.empty();
        fonts_.at(static_cast<std::size_t>(font)) =
            add(bold ? bold_ : regular_, size_of(font), false);
        if (!extra_characters_.empty()) {
            add(east_asian_, size_of(font), true);
        }
    }
    compat::build_fonts(density);
    if (regular_.bytes.empty()) {
        for (ImFont* font : fonts_) {
            remap_punctuation(*font);
        }
    }
    return true;
}

ImFont* Fonts::add(Face& face, float size, bool merged) {
    if (face.bytes.empty() && !face.file.empty()) {
        face.bytes = read_file(face.file).value_or("");
    }
    ImFontConfig config;
    config.SizePixels = size * density_;
    config.MergeMode = merged;
    config.FontDataOwnedByAtlas = false;
    config.OversampleH = 3;
    // Light text on a dark ground looks thin without it.
    config.RasterizerMultiply = 1.15F;
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    if (face.bytes.empty()) {
        // Narrow the monospaced fallback, so that text fits where a proportional font would.
        config.GlyphMaxAdvanceX = 0.46F * config.SizePixels;
        config.FontDataOwnedByAtlas = true;
        return merged ? nullptr : atlas.AddFontDefault(&config);
    }
    return atlas.AddFontFromMemoryTTF(face.bytes.data(), static_cast<int>(face.bytes.size()),
                                      config.SizePixels, &config, ranges_.data());
}

} // namespace fourcorner::gui
