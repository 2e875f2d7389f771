#pragma once

#include <editor/commands/pointer.hpp>
#include <gui/frame/keyboard_layout.hpp>

#include <deque>
#include <filesystem>
#include <span>
#include <variant>

namespace fourcorner::gui {

/// In points from the window's top left corner. None when the pointer leaves the window.
struct MoveEvent {
    std::optional<picture::Spot> spot;
};

struct ButtonEvent {
    editor::Button button = editor::Button::left;
    bool down = false;
};

struct WheelEvent {
    float notches = 0;
};

/// Two fingers on a trackpad. On the canvas they pan and zoom, and elsewhere they scroll.
struct TrackpadEvent {
    /// How far they move what is under them, in points.
    picture::Spot by{};
    /// Above 1 as they spread.
    double zoom = 1;
};

/// `Key::none` stands for a key with no name here, such as Ctrl itself.
struct KeyEvent {
    editor::Key key = editor::Key::none;
    bool down = false;
    bool repeated = false;
};

struct TextEvent {
    char32_t character = 0;
};

/// Sent at the start, and whenever the user switches to another keyboard layout.
struct LayoutEvent {
    KeyboardLayout layout;
};

struct InputEvent {
    std::variant<MoveEvent, ButtonEvent, WheelEvent, TrackpadEvent, KeyEvent, TextEvent,
                 LayoutEvent>
        what;
    editor::Modifiers held{};
};

/// The file to open when `paths` are dropped on the window. A drop can be empty.
[[nodiscard]] std::optional<std::filesystem::path> dropped_file(std::span<const char* const> paths);

/// A new Dear ImGui window needs one frame to measure itself, and one more to be placed and
/// focused.
inline constexpr int frames_to_appear = 2;

/// Dear ImGui samples buttons and keys once a frame, and would miss a press and release between two
/// frames. This queue passes events on one frame at a time.
class InputQueue {
public:
    void push(const InputEvent& event);
    [[nodiscard]] bool empty() const { return events_.empty(); }

    /// Forwards one frame's input to Dear ImGui: a run of moves, or one other event, which it
    /// returns if that is a key. After a press or a click it skips a few frames, so that a menu or
    /// dialog that just opened is ready for the next event.
    std::optional<KeyEvent> hand_over();

    /// As of the last event handed over.
    [[nodiscard]] editor::Modifiers held() const { return held_; }

private:
    std::deque<InputEvent> events_;
    editor::Modifiers held_;
    int frames_to_skip_ = 0;
};

} // namespace fourcorner::gui
