#include <gui/frame/input.hpp>

#include <gui/frame/context.hpp>

namespace fourcorner::gui {

namespace {

using editor::Key;
using editor::key_of;

/// The keys that a text field needs. Shortcuts do not go through Dear ImGui.
constexpr std::array<std::pair<Key, ImGuiKey>, 18> field_keys{{
    {Key::escape, ImGuiKey_Escape},
    {Key::enter, ImGuiKey_Enter},
    {Key::tab, ImGuiKey_Tab},
    {Key::backspace, ImGuiKey_Backspace},
    {Key::del, ImGuiKey_Delete},
    {Key::left, ImGuiKey_LeftArrow},
    {Key::right, ImGuiKey_RightArrow},
    {Key::up, ImGuiKey_UpArrow},
    {Key::down, ImGuiKey_DownArrow},
    {Key::home, ImGuiKey_Home},
    {Key::end, ImGuiKey_End},
    {Key::space, ImGuiKey_Space},
    {key_of('A'), ImGuiKey_A},
    {key_of('C'), ImGuiKey_C},
    {key_of('V'), ImGuiKey_V},
    {key_of('X'), ImGuiKey_X},
    {key_of('Y'), ImGuiKey_Y},
    {key_of('Z'), ImGuiKey_Z},
}};

void forward(const MoveEvent& move) {
    compat::set_pointer(move.spot ? ImVec2(move.spot->x, move.spot->y)
                                  : ImVec2(-FLT_MAX, -FLT_MAX));
}

void forward(const ButtonEvent& button) {
    compat::set_button(static_cast<int>(button.button), button.down);
}

void forward(const WheelEvent& wheel) {
    compat::turn_wheel(wheel.notches);
}

void forward(const TrackpadEvent& fingers) {
    context().trackpad = fingers;
    // Dear ImGui scrolls by five lines a notch.
    compat::turn_wheel(fingers.by.y / (5 * size_of(Font::body)));
}

void forward(const KeyEvent& event) {
    for (const auto& [key, imgui_key] : field_keys) {
        if (key == event.key) {
            compat::set_key(imgui_key, event.down);
        }
    }
}

void forward(const TextEvent& text) {
    ImGui::GetIO().AddInputCharacter(text.character);
}

void forward(const LayoutEvent& event) {
    context().keyboard = event.layout;
}

} // namespace

std::optional<std::filesystem::path> dropped_file(std::span<const char* const> paths) {
    const auto named = std::ranges::find_if(paths, [](std::string_view path) {
        return path.find_first_not_of(" \t") != std::string_view::npos;
    });
    return named == paths.end() ? std::nullopt : std::optional<std::filesystem::path>(*named);
}

void InputQueue::push(const InputEvent& event) {
    // A trackpad reports many times a frame, and each event would take a frame of its own.
    auto* last = events_.empty() ? nullptr : std::get_if<TrackpadEvent>(&events_.back().what);
    if (const auto* more = std::get_if<TrackpadEvent>(&event.what); more && last) {
        *last = {{last->by.x + more->by.x, last->by.y + more->by.y}, last->zoom * more->zoom};
    } else {
        events_.push_back(event);
    }
}

std::optional<KeyEvent> InputQueue::hand_over() {
    context().trackpad.reset();
    if (frames_to_skip_ > 0) {
        --frames_to_skip_;
        return std::nullopt;
    }
    const auto next_is_move = [&] {
        return !events_.empty() && std::holds_alternative<MoveEvent>(events_.front().what);
    };
    std::optional<KeyEvent> key;
    for (bool more = !events_.empty(); more;) {
        const bool moved = next_is_move();
        const InputEvent event = events_.front();
        events_.pop_front();
        held_ = event.held;
        compat::set_modifiers(held_.ctrl, held_.shift);
        std::visit([](const auto& what) { forward(what); }, event.what);
        if (const auto* given = std::get_if<KeyEvent>(&event.what)) {
            key = *given;
        }
        if ((key && key->down) || std::holds_alternative<ButtonEvent>(event.what)) {
            frames_to_skip_ = frames_to_appear;
        }
        more = moved && next_is_move();
    }
    return key;
}

} // namespace fourcorner::gui
