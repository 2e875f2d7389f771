#pragma once

#include <picture/layers.hpp>
#include <picture/painter.hpp>
#include <picture/viewport.hpp>

#include <functional>

namespace fourcorner::picture {

class ArtRenderer;

/// Enough to know a level by, and faint enough for the marks on it to stand out.
inline constexpr double default_art_opacity = 0.8;

/// Where a picture's tile art comes from. It is shown only with `Layer::art`.
struct ArtView {
    /// If it is set, the picture gets the art that is in view.
    ArtRenderer* renderer = nullptr;
    /// Whether the caller paints art beneath the picture itself.
    bool is_painted_by_caller = false;
    double opacity = default_art_opacity;
};

/// The art of one picture, and what it changes in the rest.
class ArtLayer {
public:
    ArtLayer(const ArtView& view, Layers layers, const Viewport& viewport);

    /// The opacity for an obstacle's fill. It is 1 if no art lies beneath.
    [[nodiscard]] float obstacle_opacity() const;

    /// What goes beneath the picture, if anything does.
    [[nodiscard]] const std::optional<Bitmap>& bitmap() const { return bitmap_; }

    /// Passes primitives on to `painter`, with a halo round text and lines if art lies beneath.
    [[nodiscard]] std::function<void(Primitive)> with_halos(Colour background,
                                                            Painter& painter) const;

private:
    std::optional<Bitmap> bitmap_;
    /// From 0 where no art shows, to 1 where it shows well.
    float strength_ = 0;
};

} // namespace fourcorner::picture
