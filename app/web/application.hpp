#pragma once

#include <gui/shell/shell.hpp>
#include <web/keyboard.hpp>
#include <web/missing_files.hpp>
#include <web/page.hpp>

namespace fourcorner::web {

/// The editor in a web page. The page's scripts call it: `Application` in page/editor.d.ts says
/// what each function is for. It needs a current WebGL 2 context, and lasts as long as the page.
class Application {
public:
    explicit Application(Value services);

    Value frame(int width, int height, double pixel_ratio);
    void wake_up();
    bool keep_work();

    void set_modifiers(bool ctrl, bool shift) { held_ = {ctrl, shift}; }
    void move_pointer(double x, double y);
    void lose_pointer() { send(gui::MoveEvent{}); }
    void set_button(int button, bool down);
    void turn_wheel(double notches) { send(gui::WheelEvent{static_cast<float>(notches)}); }
    void move_fingers(double x, double y, double zoom);
    void learn_key(const std::string& code, const std::string& legend) {
        keyboard_.learn(code, legend);
    }
    bool press_key(const std::string& code, const std::string& name, bool repeated);
    void release_key(const std::string& code) { keyboard_.release(code, held_); }
    void release_keys() { keyboard_.release_all(); }
    void type(unsigned character) { keyboard_.type(character, {.shift = held_.shift}); }
    void paste(const std::string& text);

    [[nodiscard]] std::string scene_folder() const;
    [[nodiscard]] bool can_take_drop() const { return !has_dialog(editor_); }
    void drop(const std::string& path);
    void open_link(const std::string& fragment);
    void offer_recovery();
    void ask_for_files(const Value& paths, bool are_new);
    [[nodiscard]] bool is_asking_for_files() const { return missing_.is_asking(); }
    void take_arrivals() { missing_.take_arrivals(); }

    void show_error(const std::string& title, const std::string& cause);
    void notify(const std::string& text);
    void warn(const std::string& text);

    Value inspect();

private:
    [[nodiscard]] platform::Host host();
    [[nodiscard]] platform::Clipboard clipboard();
    void send(const decltype(gui::InputEvent::what)& what) { shell_.ui().push({what, held_}); }
    [[nodiscard]] picture::Spot in_points(double x, double y) const;
    void draw();
    void fetch_font_if_needed();
    void forget_link_if_left();

    Page page_;
    gui::Shell shell_;
    editor::Editor& editor_ = shell_.editor();
    Keyboard keyboard_{[this](const gui::InputEvent& event) { shell_.ui().push(event); }};
    MissingFiles missing_{editor_, [this](bool folder) { page_.call("pickMissing", folder); }};

    gui::Screen screen_;
    editor::Modifiers held_;
    /// The clipboard's text as the browser last gave it, and whether that was since the last frame.
    std::string pasted_;
    bool has_just_pasted_ = false;
    bool has_asked_for_font_ = false;
    /// While the open scene is the one in the page's address: the document's revision.
    std::optional<std::uint64_t> link_revision_;
};

} // namespace fourcorner::web
