#pragma once

#include <gui/frame/interface.hpp>

namespace fourcorner::gui {

/// Paints Dear ImGui's frames with OpenGL. It needs a current OpenGL context and an `Interface`,
/// and must go before either does.
class Renderer {
public:
    Renderer();
    ~Renderer();
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;

    [[nodiscard]] ImTextureID upload_backdrop(const Image& image) const;

private:
    unsigned backdrop_ = 0;
};

/// Paints the last frame that was built.
void paint_frame();
/// Paints it off the screen, so that it does not matter what covers the window.
[[nodiscard]] Image capture_frame(const Screen& screen);

} // namespace fourcorner::gui
