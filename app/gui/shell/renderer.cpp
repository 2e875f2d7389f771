#include <gui/shell/renderer.hpp>

#include <gui/shell/opengl.hpp>

#include <imgui_impl_opengl3.h>

#include <bit>

namespace fourcorner::gui {

namespace {

ImTextureID upload_texture(GLuint texture, const Image& image, bool with_mipmaps) {
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, image.width, image.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 image.pixels.data());
    if (with_mipmaps) {
        glGenerateMipmap(GL_TEXTURE_2D);
    }
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                    with_mipmaps ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR);
    // Pixel art stays sharp, to be traced to the pixel.
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    // A pointer in one version of Dear ImGui, and an integer in the other.
    return std::bit_cast<ImTextureID>(std::uintptr_t{texture});
}

} // namespace

Renderer::Renderer() {
    ImGui_ImplOpenGL3_Init(glsl_version);
    glGenTextures(1, &backdrop_);
}

Renderer::~Renderer() {
    glDeleteTextures(1, &backdrop_);
    glDeleteTextures(static_cast<GLsizei>(art_.size()), art_.data());
    ImGui_ImplOpenGL3_Shutdown();
}

ImTextureID Renderer::upload_backdrop(const Image& image) const {
    return upload_texture(backdrop_, image, true);
}

ImTextureID Renderer::upload_art(std::size_t slot, const Image& image) {
    while (art_.size() <= slot) {
        glGenTextures(1, &art_.emplace_back());
    }
    return upload_texture(art_[slot], image, false);
}

void upload_fonts() {
#if IMGUI_VERSION_NUM < 19200
    ImGui_ImplOpenGL3_DestroyFontsTexture();
    ImGui_ImplOpenGL3_CreateFontsTexture();
#endif
}

void paint_frame() {
    ImGui_ImplOpenGL3_NewFrame();
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

Image capture_frame(const Screen& screen) {
    Image image{static_cast<int>(screen.size.x * screen.density),
                static_cast<int>(screen.size.y * screen.density)};
    GLuint framebuffer = 0;
    GLuint colour = 0;
    glGenFramebuffers(1, &framebuffer);
    glGenRenderbuffers(1, &colour);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glBindRenderbuffer(GL_RENDERBUFFER, colour);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGB8, image.width, image.height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, colour);
    paint_frame();

    // OpenGL counts rows from the bottom.
    const std::size_t row_bytes = 4 * static_cast<std::size_t>(image.width);
    image.pixels.resize(row_bytes * static_cast<std::size_t>(image.height));
    glReadPixels(0, 0, image.width, image.height, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
    const auto row_at = [&](int row) {
        return image.pixels.data() + row_bytes * static_cast<std::size_t>(row);
    };
    for (int row = 0; row < image.height / 2; ++row) {
        std::swap_ranges(row_at(row), row_at(row + 1), row_at(image.height - 1 - row));
    }
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glDeleteRenderbuffers(1, &colour);
    glDeleteFramebuffers(1, &framebuffer);
    return image;
}

} // namespace fourcorner::gui
