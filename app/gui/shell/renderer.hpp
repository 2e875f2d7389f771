#pragma once

#include <gui/frame/interface.hpp>

namespace fourcorner::gui {

/// Paints Dear ImGui's frames with OpenGL. It needs a current OpenGL context and an `Interface`,
/// and must be destroyed before them.
class Renderer {
public:
    Renderer();
    ~Renderer();
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;

    [[nodiscard]] ImTextureID upload_backdrop(const Image& image) const;
    /// Makes `image` the texture of a numbered slot, in place of the last one there.
    [[nodiscard]] ImTextureID upload_art(std::size_t slot, const Image& image);

private:
    unsigned backdrop_ = 0;
    std::vector<unsigned> art_;
};

/// Makes the font atlas a texture, where Dear ImGui does not do so itself.
void upload_fonts();
/// Paints the last frame that was built.
void paint_frame();
/// Paints it to an off-screen buffer, so that overlapping windows do not affect the image.
[[nodiscard]] Image capture_frame(const Screen& screen);

} // namespace fourcorner::gui
