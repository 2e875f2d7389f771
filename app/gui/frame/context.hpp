#pragma once

#include <editor/tools/tool.hpp>
#include <gui/frame/fonts.hpp>
#include <gui/frame/input.hpp>
#include <gui/frame/style.hpp>

namespace fourcorner::gui {

/// A control or a text drawn in a frame. Tests use these to find controls and to read text.
struct DrawnItem {
    std::string label;
    /// A control's tooltip.
    std::string help;
    ImRect rect;
    bool is_control = false;
    bool enabled = true;
    /// Part of it is scrolled out of view, or does not fit.
    bool clipped = false;
    /// How many menus or dialogs it lies within.
    int depth = 0;
};

/// How the host's habits differ from those of a Linux or Windows desktop.
struct Conventions {
    /// On a Mac, Cmd does what Ctrl does elsewhere.
    bool has_cmd = false;
    /// Shortcuts that never reach the editor, and so are not shown.
    std::vector<editor::Chord> kept_chords{};
    /// If set, it rewrites each text before it is shown. A page hides its made-up folders with it.
    std::function<std::string(std::string_view)> reword{};
};

/// What every widget shares, beside Dear ImGui's own context.
struct Context {
    Fonts fonts;
    Colours colours{};
    /// Pixels per point.
    float density = 1;

    Conventions conventions{};
    KeyboardLayout keyboard{};
    /// What a trackpad did in this frame.
    std::optional<TrackpadEvent> trackpad{};
    editor::Modifiers held{};
    /// The key that went down in this frame, until a dialog takes it.
    editor::Key key = editor::Key::none;
    editor::Cursor cursor = editor::Cursor::arrow;
    bool dialog_drawn = false;

    /// The state of the focused number field.
    struct Typing {
        std::optional<double> before{};
        /// Why the typed text is refused. Empty if it is valid.
        std::string refusal{};
    } typing{};

    /// The control under the pointer, and since when.
    ImGuiID hovered = 0;
    double hovered_since = 0;
    bool hovered_was_used = false;
    /// When to draw again even without input, on Dear ImGui's clock.
    std::optional<double> frame_due{};

    /// Tests set this to an empty list. It is then refilled in each frame.
    std::optional<std::vector<DrawnItem>> drawn_items{};
};

[[nodiscard]] inline Context& context() {
    return *static_cast<Context*>(ImGui::GetIO().UserData);
}

[[nodiscard]] inline const Colours& colours() {
    return context().colours;
}

/// Some of the editor's own words, with Ctrl called what it is on the user's keyboard.
[[nodiscard]] inline std::string with_key_names(std::string words) {
    if (const std::size_t at = words.find("Ctrl");
        at != std::string::npos && context().conventions.has_cmd) {
        words.replace(at, 4, "Cmd");
    }
    return words;
}

/// A shortcut as it is pressed on the user's keyboard layout. Empty if the host keeps it.
[[nodiscard]] inline std::string key_words(editor::Chord chord) {
    return std::ranges::count(context().conventions.kept_chords, chord) > 0
               ? ""
               : with_key_names(context().keyboard.name_of(chord));
}

} // namespace fourcorner::gui
