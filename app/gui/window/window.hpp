#pragma once

#include <gui/frame/interface.hpp>
#include <gui/shell/opengl.hpp>

#include <GLFW/glfw3.h>

#include <map>

namespace fourcorner::gui {

/// What happens to the window.
struct WindowListener {
    std::function<void(const InputEvent&)> input;
    std::function<void(const std::filesystem::path&)> dropped;
    std::function<void()> close_requested;
    /// It was resized or uncovered, or the scale of its screen changed.
    std::function<void()> damaged;
    /// `wait` cannot return yet, so the frame that is due must be drawn from within it.
    std::function<void()> needs_frame;
};

/// The program's one window, with its OpenGL context current.
class Window {
public:
    /// In pixels. Throws `std::runtime_error` if there is no display or no OpenGL 3.3.
    Window(std::pair<int, int> size, bool visible);
    ~Window();
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    void listen(WindowListener listener);
    /// Sleeps until an event arrives or `seconds` pass, and passes events to the listener.
    static void wait(std::optional<double> seconds);

    /// The window's size at `wanted_scale` (0 for the monitor's), reduced if the layout would not
    /// fit. Later pointer events use this scale.
    Screen screen(double wanted_scale);
    /// `wanted_scale`, or for 0 that of the monitor which the window is on.
    [[nodiscard]] float scale_for(double wanted_scale) const;
    /// If the window is too small for that scale, grows it as far as the monitor allows.
    void make_room_for(double wanted_scale);
    [[nodiscard]] std::pair<int, int> size() const;

    void set_title(const std::string& title);
    void set_cursor(editor::Cursor cursor);
    void present();

private:
    static Window& of(GLFWwindow* window);
    void send(const decltype(InputEvent::what)& what);
    void listen_to_pointer();
    void listen_to_keys();
    void read_layout();

    GLFWwindow* window_ = nullptr;
    WindowListener listener_;
    editor::Modifiers held_;
    KeyboardLayout layout_;
    /// Whether the last key was a shortcut. If not, the character that it types may be one.
    bool key_was_shortcut_ = false;
    /// GLFW's pointer units per point. On some systems those units are not pixels.
    double units_per_point_ = 1;
    std::string title_;
    editor::Cursor cursor_ = editor::Cursor::arrow;
    std::map<editor::Cursor, GLFWcursor*> cursors_;
};

/// A new cursor of this shape, or null for the ordinary arrow. It lasts until GLFW ends.
[[nodiscard]] GLFWcursor* make_cursor(editor::Cursor cursor, float density);

} // namespace fourcorner::gui
