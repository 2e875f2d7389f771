#include <web/keyboard.hpp>

#include <editor/commands/keyboard.hpp>

#include <fourcorner/scene/text.hpp>

#include <utility>

namespace fourcorner::web {

namespace {

using editor::Chord;
using editor::Key;
using gui::KeyboardLayout;

/// The keys that type a character, by their codes, with what they type on a US layout.
const std::map<std::string, char>& printing_keys() {
    static const auto keys = [] {
        std::map<std::string, char> all{
            {"Backquote", '`'},    {"Minus", '-'},     {"Equal", '='},  {"BracketLeft", '['},
            {"BracketRight", ']'}, {"Semicolon", ';'}, {"Quote", '\''}, {"Backslash", '\\'},
            {"Comma", ','},        {"Period", '.'},    {"Slash", '/'}};
        for (char letter = 'A'; letter <= 'Z'; ++letter) {
            all.emplace(std::string("Key") + letter, letter);
        }
        for (char digit = '0'; digit <= '9'; ++digit) {
            all.emplace(std::string("Digit") + digit, digit);
        }
        return all;
    }();
    return keys;
}

/// 0 for a key that types nothing.
KeyboardLayout::PhysicalKey position_of(const std::string& code) {
    const auto found = printing_keys().find(code);
    return found == printing_keys().end() ? 0 : found->second;
}

Key key_named(const std::string& name) {
    static const std::map<std::string, Key> named{{"Escape", Key::escape},
                                                  {"Enter", Key::enter},
                                                  {"Tab", Key::tab},
                                                  {"Backspace", Key::backspace},
                                                  {"Delete", Key::del},
                                                  {"ArrowLeft", Key::left},
                                                  {"ArrowRight", Key::right},
                                                  {"ArrowUp", Key::up},
                                                  {"ArrowDown", Key::down},
                                                  {"Home", Key::home},
                                                  {"End", Key::end},
                                                  {"PageUp", Key::page_up},
                                                  {"PageDown", Key::page_down},
                                                  {" ", Key::space},
                                                  {"F1", Key::f1},
                                                  {"F2", Key::f2}};
    const auto found = named.find(name);
    return found == named.end() ? Key::none : found->second;
}

KeyboardLayout us_layout() {
    KeyboardLayout::Legends legends;
    for (const auto& [code, printed] : printing_keys()) {
        legends.emplace(printed, lower_case({&printed, 1}));
    }
    return KeyboardLayout(std::move(legends));
}

} // namespace

std::vector<Chord> chords_kept_by_browser() {
    // A new window, quitting, the page's zoom, and changing tabs.
    const editor::Modifiers ctrl{.ctrl = true};
    return {editor::ctrl('N'),       editor::ctrl('Q'),    editor::ctrl('='),
            editor::ctrl_shift('='), editor::ctrl('-'),    editor::ctrl('0'),
            {Key::tab, ctrl},        {Key::page_up, ctrl}, {Key::page_down, ctrl}};
}

Keyboard::Keyboard(Send send) : send_(std::move(send)), layout_(us_layout()) {}

void Keyboard::learn(const std::string& code, const std::string& legend) {
    const auto position = position_of(code);
    if (position == 0 || layout_.legends().at(position) == legend) {
        return;
    }
    // If another key was thought to type this, the best guess is that the two have changed places.
    KeyboardLayout::Legends legends = layout_.legends();
    for (auto& [other, typed] : legends) {
        if (typed == legend) {
            typed = layout_.legends().at(position);
        }
    }
    legends[position] = legend;
    layout_ = KeyboardLayout(std::move(legends));
    send_({gui::LayoutEvent{layout_}});
}

bool Keyboard::press(const std::string& code, const std::string& name, editor::Modifiers held,
                     bool repeated) {
    const Key named = key_named(name);
    Chord chord =
        named == Key::none ? layout_.chord_at(position_of(code), held) : Chord{named, held};
    // Only the browser's own paste gives a page the clipboard's text without asking.
    if (chord == editor::ctrl('V') || std::ranges::count(chords_kept_by_browser(), chord) > 0) {
        chord.key = Key::none;
    }
    key_was_shortcut_ = editor::is_shortcut(chord);
    send_({gui::KeyEvent{chord.key, true, repeated}, chord.held});
    if (held.ctrl) {
        // A Mac reports no release of a key while Cmd is down.
        send_({gui::KeyEvent{chord.key, false}, chord.held});
    } else {
        down_[code] = chord.key;
    }
    return key_was_shortcut_ || (named != Key::none && chord.key == named);
}

void Keyboard::release(const std::string& code, editor::Modifiers held) {
    const auto was_down = down_.extract(code);
    send_({gui::KeyEvent{was_down ? was_down.mapped() : Key::none, false}, held});
    key_was_shortcut_ = false;
}

void Keyboard::release_all() {
    while (!down_.empty()) {
        release(std::string(down_.begin()->first), {});
    }
    send_({gui::KeyEvent{}});
}

void Keyboard::tap(Chord chord) const {
    send_({gui::KeyEvent{chord.key, true}, chord.held});
    send_({gui::KeyEvent{chord.key, false}, chord.held});
    send_({gui::KeyEvent{}});
}

void Keyboard::type(char32_t character, editor::Modifiers held) {
    send_({gui::TextEvent{character}, held});
    const Chord chord = gui::chord_for_typed(character);
    if (!std::exchange(key_was_shortcut_, false) && chord.key != Key::none) {
        tap(chord);
    }
}

} // namespace fourcorner::web
