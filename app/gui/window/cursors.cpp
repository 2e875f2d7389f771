#include <gui/window/window.hpp>

namespace fourcorner::gui {

namespace {

/// How far `at` is outside a two-headed arrow that lies along `direction`; negative inside it.
float outside_arrow(ImVec2 at, ImVec2 direction) {
    const float along = std::abs(ImDot(at, direction));
    const float across = std::abs(ImDot(at, {direction.y, -direction.x}));
    const float shaft = std::max(across - 0.9F, along - 7);
    const float head = std::max(5.5F - along, (along + across - 10) * 0.707F);
    return std::min(shaft, head);
}

/// GLFW 3.3 has no diagonal or four-way cursor, so these are drawn: black arrows edged in white.
GLFWcursor* arrows_cursor(ImVec2 first, ImVec2 second, float density) {
    const int half = static_cast<int>(12 * density);
    std::vector<unsigned char> pixels;
    for (int y = -half; y <= half; ++y) {
        for (int x = -half; x <= half; ++x) {
            const ImVec2 at = ImVec2(static_cast<float>(x), static_cast<float>(y)) / density;
            const float outside = std::min(outside_arrow(at, first), outside_arrow(at, second));
            const auto shade =
                static_cast<unsigned char>(255 * ImSaturate(outside * density + 0.5F));
            const auto alpha =
                static_cast<unsigned char>(255 * ImSaturate((1.2F - outside) * density + 0.5F));
            pixels.insert(pixels.end(), {shade, shade, shade, alpha});
        }
    }
    const GLFWimage image{2 * half + 1, 2 * half + 1, pixels.data()};
    return glfwCreateCursor(&image, half, half);
}

} // namespace

GLFWcursor* make_cursor(editor::Cursor cursor, float density) {
    using editor::Cursor;
    constexpr float slant = 0.7071F;
    switch (cursor) {
    case Cursor::text:
        return glfwCreateStandardCursor(GLFW_IBEAM_CURSOR);
    case Cursor::cross:
        return glfwCreateStandardCursor(GLFW_CROSSHAIR_CURSOR);
    case Cursor::hand:
        return glfwCreateStandardCursor(GLFW_HAND_CURSOR);
    case Cursor::move:
        return arrows_cursor({1, 0}, {0, 1}, density);
    case Cursor::resize_x:
        return arrows_cursor({1, 0}, {1, 0}, density);
    case Cursor::resize_y:
        return arrows_cursor({0, 1}, {0, 1}, density);
    case Cursor::resize_falling:
        return arrows_cursor({slant, slant}, {slant, slant}, density);
    case Cursor::resize_rising:
        return arrows_cursor({slant, -slant}, {slant, -slant}, density);
    case Cursor::arrow:
        break;
    }
    return nullptr;
}

} // namespace fourcorner::gui
