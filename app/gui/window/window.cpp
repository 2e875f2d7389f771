#include <gui/window/window.hpp>

#include <editor/commands/keyboard.hpp>

#include <stdexcept>
#include <utility>

namespace fourcorner::gui {

namespace {

using editor::Key;

/// Windows runs a loop of its own for as long as the user drags the window's edge.
#ifdef _WIN32
constexpr bool wait_lasts_through_resizing = true;
#else
constexpr bool wait_lasts_through_resizing = false;
#endif
bool is_waiting = false;

[[noreturn]] void fail_to_open(const std::string& what) {
    const char* cause = nullptr;
    glfwGetError(&cause);
    const std::string message = what + (cause ? std::string(": ") + cause : "");
    glfwTerminate();
    throw std::runtime_error(message);
}

editor::Chord chord_from_glfw(const KeyboardLayout& layout, int key, editor::Modifiers held) {
    static const std::map<int, Key> named{{GLFW_KEY_ESCAPE, Key::escape},
                                          {GLFW_KEY_ENTER, Key::enter},
                                          {GLFW_KEY_KP_ENTER, Key::enter},
                                          {GLFW_KEY_TAB, Key::tab},
                                          {GLFW_KEY_BACKSPACE, Key::backspace},
                                          {GLFW_KEY_DELETE, Key::del},
                                          {GLFW_KEY_LEFT, Key::left},
                                          {GLFW_KEY_RIGHT, Key::right},
                                          {GLFW_KEY_UP, Key::up},
                                          {GLFW_KEY_DOWN, Key::down},
                                          {GLFW_KEY_HOME, Key::home},
                                          {GLFW_KEY_END, Key::end},
                                          {GLFW_KEY_PAGE_UP, Key::page_up},
                                          {GLFW_KEY_PAGE_DOWN, Key::page_down},
                                          {GLFW_KEY_SPACE, Key::space},
                                          {GLFW_KEY_F1, Key::f1},
                                          {GLFW_KEY_F2, Key::f2},
                                          {GLFW_KEY_KP_ADD, editor::key_of('=')},
                                          {GLFW_KEY_KP_SUBTRACT, editor::key_of('-')}};
    const auto found = named.find(key);
    return found == named.end() ? layout.chord_at(key, held) : editor::Chord{found->second, held};
}

editor::Modifiers modifiers_from_glfw(int mods) {
    // Windows reports AltGr as Ctrl and Alt, and a field takes no text while Ctrl is held.
    return {.ctrl = (mods & (GLFW_MOD_CONTROL | GLFW_MOD_ALT)) == GLFW_MOD_CONTROL,
            .shift = (mods & GLFW_MOD_SHIFT) != 0};
}

struct ScreenArea {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
};

/// The most that the inside of `window` may cover, on the monitor that has the middle of `place`,
/// or else on the primary one.
ScreenArea room_for_window(GLFWwindow* window, const ScreenArea& place) {
    int count = 0;
    GLFWmonitor** monitors = glfwGetMonitors(&count);
    const int x = place.x + place.width / 2;
    const int y = place.y + place.height / 2;
    ScreenArea room;
    for (int i = 0; i < count; ++i) {
        ScreenArea area;
        glfwGetMonitorWorkarea(monitors[i], &area.x, &area.y, &area.width, &area.height);
        if (i == 0 ||
            (area.x <= x && x < area.x + area.width && area.y <= y && y < area.y + area.height)) {
            room = area;
        }
    }
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;
    glfwGetWindowFrameSize(window, &left, &top, &right, &bottom);
    return {room.x + left, room.y + top, room.width - left - right, room.height - top - bottom};
}

} // namespace

Window::Window(std::pair<int, int> size, bool visible) {
    if (glfwInit() == GLFW_FALSE) {
        fail_to_open("there is no display to open a window on");
    }
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHint(GLFW_VISIBLE, visible ? GLFW_TRUE : GLFW_FALSE);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "fourcorner-editor");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "fourcorner-editor");
    window_ =
        glfwCreateWindow(std::max(size.first, min_window_width),
                         std::max(size.second, min_window_height), "Fourcorner", nullptr, nullptr);
    if (window_) {
        glfwMakeContextCurrent(window_);
    }
    if (!window_ || !load_opengl(glfwGetProcAddress)) {
        fail_to_open("a window with OpenGL 3.3 cannot be opened");
    }
    glfwSwapInterval(1);
    glfwSetWindowSizeLimits(window_, min_window_width, min_window_height, GLFW_DONT_CARE,
                            GLFW_DONT_CARE);
    glfwSetWindowUserPointer(window_, this);
}

Window::~Window() {
    glfwTerminate();
}

Window& Window::of(GLFWwindow* window) {
    return *static_cast<Window*>(glfwGetWindowUserPointer(window));
}

void Window::send(const decltype(InputEvent::what)& what) {
    listener_.input({what, held_});
}

void Window::listen(WindowListener listener) {
    listener_ = std::move(listener);
    read_layout();
    listen_to_pointer();
    listen_to_keys();
    glfwSetDropCallback(window_, [](GLFWwindow* w, int count, const char** paths) {
        if (const auto file = dropped_file({paths, static_cast<std::size_t>(count)})) {
            of(w).listener_.dropped(*file);
        }
    });
    glfwSetWindowCloseCallback(window_, [](GLFWwindow* w) { of(w).listener_.close_requested(); });
    glfwSetWindowRefreshCallback(window_, [](GLFWwindow* w) { of(w).listener_.damaged(); });
    glfwSetWindowContentScaleCallback(window_, [](GLFWwindow* w, float /*across*/, float /*down*/) {
        of(w).listener_.damaged();
    });
    glfwSetFramebufferSizeCallback(window_, [](GLFWwindow* w, int /*width*/, int /*height*/) {
        of(w).listener_.damaged();
        if (wait_lasts_through_resizing && std::exchange(is_waiting, false)) {
            of(w).listener_.needs_frame();
            is_waiting = true;
        }
    });
}

void Window::listen_to_pointer() {
    static constexpr auto moved = [](GLFWwindow* w, double x, double y) {
        of(w).read_layout();
        const double scale = of(w).units_per_point_;
        of(w).send(MoveEvent{{{static_cast<float>(x / scale), static_cast<float>(y / scale)}}});
    };
    glfwSetCursorPosCallback(window_, moved);
    glfwSetCursorEnterCallback(window_, [](GLFWwindow* w, int entered) {
        if (entered == GLFW_TRUE) {
            double x = 0;
            double y = 0;
            glfwGetCursorPos(w, &x, &y);
            moved(w, x, y);
        } else if (glfwGetMouseButton(w, GLFW_MOUSE_BUTTON_LEFT) == GLFW_RELEASE) {
            of(w).send(MoveEvent{});
        }
    });
    glfwSetMouseButtonCallback(window_, [](GLFWwindow* w, int button, int action, int mods) {
        if (button <= GLFW_MOUSE_BUTTON_MIDDLE) {
            of(w).held_ = modifiers_from_glfw(mods);
            of(w).send(ButtonEvent{static_cast<editor::Button>(button), action == GLFW_PRESS});
        }
    });
    glfwSetScrollCallback(window_, [](GLFWwindow* w, double /*across*/, double down) {
        of(w).send(WheelEvent{static_cast<float>(down)});
    });
}

/// GLFW has no event for a change of layout, so this runs before each key and pointer move.
void Window::read_layout() {
    KeyboardLayout::Legends legends;
    for (int key = GLFW_KEY_APOSTROPHE; key <= GLFW_KEY_WORLD_2; ++key) {
        const char* name = glfwGetKeyScancode(key) > 0 ? glfwGetKeyName(key, 0) : nullptr;
        if (name && *name != '\0') {
            legends.emplace(key, name);
        }
    }
    if (legends != layout_.legends()) {
        layout_ = KeyboardLayout(std::move(legends));
        send(LayoutEvent{layout_});
    }
}

void Window::listen_to_keys() {
    glfwSetKeyCallback(window_, [](GLFWwindow* w, int key, int /*scancode*/, int action, int mods) {
        // On X11, `mods` is from before the event, so it is wrong for Ctrl and Shift themselves.
        editor::Modifiers& held = of(w).held_;
        const bool down = action != GLFW_RELEASE;
        held = modifiers_from_glfw(mods);
        if (key == GLFW_KEY_LEFT_CONTROL || key == GLFW_KEY_RIGHT_CONTROL) {
            held.ctrl = down;
        } else if (key == GLFW_KEY_LEFT_SHIFT || key == GLFW_KEY_RIGHT_SHIFT) {
            held.shift = down;
        }
        of(w).read_layout();
        // A chord with Alt or Super belongs to the desktop, and one with AltGr types a character.
        const bool is_ours = !down || ((mods & (GLFW_MOD_ALT | GLFW_MOD_SUPER)) == 0 &&
                                       glfwGetKey(w, GLFW_KEY_RIGHT_ALT) == GLFW_RELEASE);
        const editor::Chord chord = chord_from_glfw(of(w).layout_, key, held);
        of(w).key_was_shortcut_ = is_ours && editor::is_shortcut(chord);
        if (is_ours) {
            of(w).listener_.input({KeyEvent{chord.key, down, action == GLFW_REPEAT}, chord.held});
        }
    });
    glfwSetCharCallback(window_, [](GLFWwindow* w, unsigned character) {
        of(w).send(TextEvent{character});
        const editor::Chord chord = chord_for_typed(character);
        if (chord.key != Key::none && !of(w).key_was_shortcut_) {
            of(w).listener_.input({KeyEvent{chord.key, true}, chord.held});
            of(w).send(KeyEvent{chord.key, false});
        }
    });
}

void Window::wait(std::optional<double> seconds) {
    is_waiting = true;
    if (!seconds) {
        glfwWaitEvents();
    } else if (*seconds > 0) {
        glfwWaitEventsTimeout(*seconds);
    } else {
        glfwPollEvents();
    }
    is_waiting = false;
}

Screen Window::screen(double wanted_scale) {
    int width = 0;
    int height = 0;
    glfwGetFramebufferSize(window_, &width, &height);
    const ImVec2 pixels{static_cast<float>(std::max(width, 1)),
                        static_cast<float>(std::max(height, 1))};
    const float fits = std::min(pixels.x / min_window_width, pixels.y / min_window_height);
    const float wanted = scale_for(wanted_scale);
    const float density =
        std::max(std::min(std::round(4 * wanted), std::floor(4 * fits)) / 4, 1.0F);
    units_per_point_ = density * static_cast<float>(std::max(size().first, 1)) / pixels.x;
    return {pixels / density, density};
}

float Window::scale_for(double wanted_scale) const {
    float of_screen = 1;
    glfwGetWindowContentScale(window_, &of_screen, nullptr);
    return wanted_scale > 0 ? static_cast<float>(wanted_scale) : of_screen;
}

void Window::make_room_for(double wanted_scale) {
    const double scale = scale_for(wanted_scale);
    if (screen(wanted_scale).density + 0.125 >= scale) {
        return;
    }
    ScreenArea now;
    glfwGetWindowPos(window_, &now.x, &now.y);
    glfwGetWindowSize(window_, &now.width, &now.height);
    const ScreenArea room = room_for_window(window_, now);
    const auto grown = [&](int length, int usual, int most) {
        return std::max(length, std::min(static_cast<int>(usual * scale), most));
    };
    const editor::Preferences usual;
    const int width = grown(now.width, usual.window_width, room.width);
    const int height = grown(now.height, usual.window_height, room.height);
    if (width != now.width || height != now.height) {
        glfwSetWindowPos(window_, std::max(room.x, std::min(now.x, room.x + room.width - width)),
                         std::max(room.y, std::min(now.y, room.y + room.height - height)));
        glfwSetWindowSize(window_, width, height);
    }
}

std::pair<int, int> Window::size() const {
    std::pair<int, int> size;
    glfwGetWindowSize(window_, &size.first, &size.second);
    return size;
}

void Window::set_title(const std::string& title) {
    if (title != title_) {
        title_ = title;
        glfwSetWindowTitle(window_, title.c_str());
    }
}

void Window::set_cursor(editor::Cursor cursor) {
    if (cursor == cursor_) {
        return;
    }
    cursor_ = cursor;
    if (!cursors_.contains(cursor)) {
        cursors_[cursor] = make_cursor(cursor, static_cast<float>(units_per_point_));
    }
    glfwSetCursor(window_, cursors_[cursor]);
}

void Window::present() {
    glfwSwapBuffers(window_);
}

} // namespace fourcorner::gui
