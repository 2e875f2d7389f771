#include <picture/art/art_renderer.hpp>

#include <picture/art/level_raster.hpp>
#include <report/wording.hpp>

#include <fourcorner/import/detail/level_roles.hpp>
#include <fourcorner/scene/detail/paths.hpp>

#include <utility>

namespace fourcorner::picture {
namespace {

/// Among several levels, one is read only when the view comes within this many units of it. Tall
/// tiles and objects reach past a level's bounds.
constexpr double art_overhang = 512;

bool may_show_in(const Rect& bounds, const PixelGrid& grid) {
    return bounds.left.units() - art_overhang < grid.end().x &&
           bounds.right.units() + art_overhang > grid.origin.x &&
           bounds.top.units() - art_overhang < grid.end().y &&
           bounds.bottom.units() + art_overhang > grid.origin.y;
}

/// Returns whether any pixel is not transparent.
bool unpremultiply(Image& image) {
    bool has_colour = false;
    for (std::size_t i = 0; i < image.pixels.size(); i += 4) {
        std::uint8_t* pixel = &image.pixels[i];
        const int alpha = pixel[3];
        has_colour = has_colour || alpha != 0;
        for (int channel = 0; channel < 3 && alpha != 0 && alpha != 255; ++channel) {
            pixel[channel] = static_cast<std::uint8_t>((pixel[channel] * 255 + alpha / 2) / alpha);
        }
    }
    return has_colour;
}

} // namespace

struct ArtRenderer::Store {
    Levels levels;
    SpriteStore sprites{};
    /// By level. Null until it is needed.
    std::vector<std::unique_ptr<LevelRaster>> rasters{levels.size()};
    /// By file, the art of the levels that have no raster yet.
    std::map<std::filesystem::path, std::map<std::string, fourcorner::detail::LevelArt>> unused{};
    std::vector<std::string> notes{};

    void add_note(const std::string& note) {
        if (std::ranges::find(notes, note) == notes.end()) {
            notes.push_back(note);
        }
    }

    fourcorner::detail::LevelArt take_art(const SceneLevel& level) {
        const auto [file, is_new] = unused.try_emplace(level.file);
        if (is_new) {
            file->second = fourcorner::detail::read_art(level.file);
        }
        auto found = file->second.find(level.content->data->name);
        found = found != file->second.end() ? found : file->second.find("");
        return found != file->second.end() ? std::exchange(found->second, {})
                                           : fourcorner::detail::LevelArt{};
    }

    const LevelRaster& raster_of(std::size_t index) {
        if (!rasters[index]) {
            const SceneLevel& level = levels[index];
            fourcorner::detail::LevelArt art = take_art(level);
            for (const std::string& note : art.notes) {
                add_note(note);
            }
            std::optional<LevelRaster::Box> bounds;
            if (const std::optional<Rect>& own = level.content->data->bounds) {
                bounds = {own->left.units(), own->top.units(), own->right.units(),
                          own->bottom.units()};
            }
            rasters[index] = std::make_unique<LevelRaster>(std::move(art), bounds, sprites, notes);
        }
        return *rasters[index];
    }
};

ArtRenderer::ArtRenderer(Levels levels) : store_(new Store{std::move(levels)}) {}

ArtRenderer::~ArtRenderer() = default;

std::optional<Image> ArtRenderer::render(const PixelGrid& grid) {
    const Levels& levels = store_->levels;
    Image image{grid.width, grid.height};
    for (std::size_t i = 0; i < levels.size(); ++i) {
        const SceneLevel& level = levels[i];
        if (!level.content ||
            (levels.are_several() && level.bounds && !may_show_in(*level.bounds, grid))) {
            continue;
        }
        PixelGrid own = grid;
        own.origin = level.to_own(grid.origin);
        try {
            image.pixels.resize(4 *
                                static_cast<std::size_t>(std::int64_t{grid.width} * grid.height));
            if (!store_->raster_of(i).paint(own, image)) {
                store_->add_note(fourcorner::detail::path_text(level.file) +
                                 ": its art overlaps too often to draw it all");
            }
        } catch (const std::bad_alloc&) {
            store_->add_note(fourcorner::detail::path_text(level.file) +
                             ": its art is too large for the memory that is free");
        }
    }
    return unpremultiply(image) ? std::optional(std::move(image)) : std::nullopt;
}

const std::vector<std::string>& ArtRenderer::notes() const {
    return store_->notes;
}

std::vector<std::filesystem::path> ArtRenderer::image_files() const {
    return store_->sprites.files();
}

std::string art_note_words(std::span<const std::string> notes) {
    if (notes.empty()) {
        return "";
    }
    return "Some art is not drawn. " + notes.front() +
           (notes.size() > 1 ? " (and " + report::count_words(notes.size() - 1, "more file") + ")"
                             : "");
}

} // namespace fourcorner::picture
