#include <picture/art/art_layer.hpp>

#include <picture/art/art_renderer.hpp>
#include <picture/theme.hpp>

#include <utility>

namespace fourcorner::picture {
namespace {

/// The pixels in view: the art's own, or else reduced to about one for each point.
PixelGrid grid_in_view(const Viewport& viewport) {
    PixelGrid grid{{},
                   static_cast<int>(std::clamp<double>(std::round(-std::log2(viewport.zoom)), 0,
                                                       max_reduction))};
    const double pixel = grid.pixel();
    const Position end = viewport.to_world({viewport.width, viewport.height});
    grid.origin = {std::floor(viewport.origin.x / pixel) * pixel,
                   std::floor(viewport.origin.y / pixel) * pixel};
    grid.width = static_cast<int>(std::ceil((end.x - grid.origin.x) / pixel));
    grid.height = static_cast<int>(std::ceil((end.y - grid.origin.y) / pixel));
    return grid;
}

/// A wider copy of a line or a solid mark, in the colour `halo`. Hairlines and faint lines get
/// none.
template <class Mark>
std::optional<Primitive> casing_of(Mark mark, Colour halo) {
    constexpr float wider_by = 2.5F;
    const Stroke line = mark.stroke;
    // What has the background's own colour is drawn on another mark, as a padlock is on its disc.
    const auto needs_casing = [&](Colour colour) {
        return colour.alpha >= 64 && faded(colour, 0) != faded(halo, 0);
    };
    if constexpr (requires { mark.fill; }) {
        if (needs_casing(std::exchange(mark.fill, {})) && line.colour.alpha == 0) {
            mark.stroke = {halo, wider_by};
            return mark;
        }
    }
    if (line.width <= 1 || !needs_casing(line.colour)) {
        return std::nullopt;
    }
    mark.stroke = {faded(halo, static_cast<float>(line.colour.alpha) / 255), line.width + wider_by};
    return mark;
}

/// Sets the marks of a picture off from the art beneath. It takes them from back to front.
class MarkContrast {
public:
    MarkContrast(Colour background, float strength)
        : halo_(faded(background, 0.85F * strength)), strength_(strength) {}

    /// Strengthens a primitive, and returns what to paint just beneath it.
    template <class Mark>
    std::optional<Primitive> operator()(Mark& mark) const {
        if constexpr (requires { mark.stroke; }) {
            return casing_of(mark, halo_);
        } else {
            return std::nullopt;
        }
    }

    std::optional<Primitive> operator()(RoundedRect& box) {
        if (box.fill.alpha > 200) {
            plates_.push_back(box.area);
        }
        return casing_of(box, halo_);
    }

    /// Hatching is too faint to be seen on art.
    std::optional<Primitive> operator()(Segments& lines) const {
        if (Colour& colour = lines.stroke.colour; lines.stroke.width <= 1 && colour.alpha < 64) {
            colour = faded(colour, 1 + 2 * strength_);
            return Segments{lines.ends, {faded(halo_, 0.2F), 3}};
        }
        return casing_of(lines, halo_);
    }

    /// Text on a plate needs nothing. Nor does text as light or dark as the background, which is
    /// on a mark of its own.
    std::optional<Primitive> operator()(Text& text) const {
        const auto holds_text = [&](const Area& plate) {
            return plate.left <= text.at.x && text.at.x <= plate.right && plate.top <= text.at.y &&
                   text.at.y <= plate.bottom;
        };
        if (ink_on(text.colour) != ink_on(halo_) && std::ranges::none_of(plates_, holds_text)) {
            text.halo = halo_;
            text.colour.alpha = 255;
        }
        return std::nullopt;
    }

private:
    Colour halo_;
    float strength_;
    std::vector<Area> plates_;
};

} // namespace

ArtLayer::ArtLayer(const ArtView& view, Layers layers, const Viewport& viewport) {
    if (!layers.has(Layer::art) || view.opacity <= 0) {
        return;
    }
    const auto opacity = static_cast<float>(view.opacity);
    if (view.renderer != nullptr) {
        const PixelGrid grid = grid_in_view(viewport);
        if (std::optional<Image> image = view.renderer->render(grid)) {
            const Spot low = viewport.to_spot(grid.origin);
            const Spot high = viewport.to_spot(grid.end());
            bitmap_ = {std::make_shared<const Image>(std::move(*image)),
                       {low.x, low.y, high.x, high.y},
                       opacity};
        }
    }
    if (bitmap_ || view.is_painted_by_caller) {
        strength_ = std::min(2 * opacity, 1.0F);
    }
}

float ArtLayer::obstacle_opacity() const {
    return std::lerp(1.0F, 0.35F, strength_);
}

std::function<void(Primitive)> ArtLayer::with_halos(Colour background, Painter& painter) const {
    if (strength_ == 0) {
        return [&painter](Primitive primitive) { painter.paint(std::move(primitive)); };
    }
    return [&painter, contrast = MarkContrast(background, strength_)](Primitive primitive) mutable {
        if (std::optional<Primitive> casing = std::visit(contrast, primitive)) {
            painter.paint(std::move(*casing));
        }
        painter.paint(std::move(primitive));
    };
}

} // namespace fourcorner::picture
