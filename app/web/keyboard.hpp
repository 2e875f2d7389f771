#pragma once

#include <gui/frame/input.hpp>

namespace fourcorner::web {

/// Shortcuts that a browser never passes to a page, or that its user expects it to act on.
[[nodiscard]] std::vector<editor::Chord> chords_kept_by_browser();

/// Turns a browser's key events into the interface's. Not every browser tells the keyboard's
/// layout, so it starts as a US one and is corrected as keys are pressed.
class Keyboard {
public:
    using Send = std::function<void(const gui::InputEvent&)>;

    explicit Keyboard(Send send);

    /// The key at `code`, such as "KeyZ", types `legend` with no modifier held.
    void learn(const std::string& code, const std::string& legend);

    /// `code` and `name` are a KeyboardEvent's `code` and `key`. Returns whether the editor takes
    /// the key, so that the browser must not act on it.
    bool press(const std::string& code, const std::string& name, editor::Modifiers held,
               bool repeated);
    void release(const std::string& code, editor::Modifiers held);
    /// For when the page loses the focus, and would not hear of the keys' release.
    void release_all();
    /// Presses and releases a chord that no key event stands for.
    void tap(editor::Chord chord) const;
    /// A character that a key typed. If that key was no shortcut, the character may be one.
    void type(char32_t character, editor::Modifiers held);

private:
    Send send_;
    gui::KeyboardLayout layout_;
    /// By code, the keys that are down.
    std::map<std::string, editor::Key> down_;
    bool key_was_shortcut_ = false;
};

} // namespace fourcorner::web
