#pragma once

#include <gui/frame/context.hpp>
#include <gui/frame/input.hpp>
#include <gui/panels/panels.hpp>

namespace fourcorner::gui {

/// The window's size in points, and its pixels per point.
struct Screen {
    ImVec2 size;
    float density = 1;
};

/// The layout needs this many points.
inline constexpr int min_window_width = 800;
inline constexpr int min_window_height = 480;

/// Callbacks into the renderer.
struct Graphics {
    /// Called after the font atlas is rebuilt.
    std::function<void()> fonts_changed{};
    /// Makes `image` the backdrop's texture, in place of the last.
    std::function<ImTextureID(const Image&)> upload_backdrop{};
    UploadArt upload_art{};
};

/// Turns input into frames of Dear ImGui, with or without a window. There is one at a time.
class Interface {
public:
    Interface(editor::Editor& editor, const std::vector<std::filesystem::path>& font_folders,
              Graphics graphics);
    ~Interface();
    Interface(const Interface&) = delete;
    Interface& operator=(const Interface&) = delete;

    void push(const InputEvent& event);
    [[nodiscard]] bool has_input() const { return !input_.empty(); }

    /// Takes the next input and builds a frame, as of the editor's time, into `ImGui::GetDrawData`.
    void build_frame(const Screen& screen);
    /// Builds a frame of the picture alone, and returns its size.
    Screen build_picture();

    /// Returns whether an image of the art or the backdrop has changed on disk.
    [[nodiscard]] bool poll_images(double now);
    /// Requests a redraw.
    void invalidate();
    /// The seconds until the next frame is needed. Empty if only input can require one.
    [[nodiscard]] std::optional<double> time_until_next_frame() const;

    /// Where the canvas was in the last frame.
    [[nodiscard]] ImRect canvas() const { return canvas_; }
    /// Where the caret was, if a field was being typed in.
    [[nodiscard]] static std::optional<ImVec2> caret();
    [[nodiscard]] ArtPages& art() { return panels_.art; }

private:
    void begin_frame(const Screen& screen);
    void route_key(const KeyEvent& event);
    void draw_panels(ImVec2 size);

    editor::Editor& editor_;
    Graphics graphics_;
    Context context_;
    InputQueue input_;
    PanelState panels_;
    ImRect canvas_;
    double last_frame_ = 0;
    int frames_pending_ = 0;
};

} // namespace fourcorner::gui
