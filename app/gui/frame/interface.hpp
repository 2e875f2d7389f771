#pragma once

#include <gui/frame/context.hpp>
#include <gui/frame/input.hpp>
#include <gui/panels/panels.hpp>

namespace fourcorner::gui {

/// The size of the window in points, and the pixels a point.
struct Screen {
    ImVec2 size;
    float density = 1;
};

/// The layout needs this many points.
inline constexpr int least_width = 800;
inline constexpr int least_height = 480;

/// What the interface needs of whatever paints its frames.
struct Graphics {
    /// The font atlas has been made anew.
    std::function<void()> fonts_changed{};
    /// Makes `image` the backdrop's texture, in place of the last.
    std::function<ImTextureID(const Image&)> upload_backdrop{};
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

    /// Something has changed that the next frames must show.
    void invalidate();
    /// The seconds until a frame is due, if one ever is without more input.
    [[nodiscard]] std::optional<double> patience() const;

    /// Where the canvas was in the last frame.
    [[nodiscard]] ImRect canvas() const { return canvas_; }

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
    int frames_owed_ = 0;
};

} // namespace fourcorner::gui
