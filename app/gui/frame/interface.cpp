#include <gui/frame/interface.hpp>

#include <editor/commands/keyboard.hpp>
#include <gui/widgets/containers.hpp>
#include <gui/widgets/painter.hpp>

namespace fourcorner::gui {

namespace {

constexpr float toolbar_height = 44;
constexpr float timeline_height = 44;
constexpr float status_height = 26;
constexpr float side_width = 336;

/// Dear ImGui asks for the clipboard through plain functions.
platform::Clipboard* clipboard = nullptr;

const char* read_clipboard() {
    static std::string text;
    text = clipboard->read();
    return text.c_str();
}

void write_clipboard(const char* text) {
    clipboard->write(text);
}

} // namespace

Interface::Interface(editor::Editor& editor, const std::vector<std::filesystem::path>& font_folders,
                     Graphics graphics)
    : editor_(editor), graphics_(std::move(graphics)), context_{Fonts(font_folders)} {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.UserData = &context_;
    io.IniFilename = nullptr;
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
    // A blinking cursor would keep an idle editor drawing.
    io.ConfigInputTextCursorBlink = false;
    io.KeyRepeatDelay = 0.5F;
    clipboard = &editor.host.clipboard;
    compat::configure(read_clipboard, write_clipboard);
    invalidate();
}

Interface::~Interface() {
    ImGui::DestroyContext();
}

void Interface::push(const InputEvent& event) {
    input_.push(event);
}

bool Interface::poll_images(double now) {
    const bool has_new_backdrop = panels_.backdrop.watch.poll(now);
    panels_.backdrop.is_stale = panels_.backdrop.is_stale || has_new_backdrop;
    return panels_.art.poll(now) || has_new_backdrop;
}

std::optional<ImVec2> Interface::caret() {
    return ImGui::GetIO().WantTextInput ? std::optional(compat::caret()) : std::nullopt;
}

void Interface::invalidate() {
    frames_pending_ = 1 + frames_to_appear;
}

std::optional<double> Interface::time_until_next_frame() const {
    if (frames_pending_ > 0 || has_input() || context_.fonts.outdated()) {
        return 0;
    }
    if (context_.frame_due) {
        return std::max(*context_.frame_due - ImGui::GetTime() - (editor_.now - last_frame_), 0.0);
    }
    return std::nullopt;
}

void Interface::build_frame(const Screen& screen) {
    if (has_input()) {
        invalidate();
    }
    frames_pending_ = std::max(frames_pending_ - 1, 0);
    const auto key = input_.hand_over();
    begin_frame(screen);
    if (key) {
        route_key(*key);
    }
    draw_panels(screen.size);
    if (!ImGui::IsAnyItemActive() && !editor_.tools.drag) {
        // A slider was released, or a field lost focus.
        editor_.document.commit();
    }
    ImGui::Render();
}

Screen Interface::build_picture() {
    const Screen screen{canvas_.GetSize(), context_.density};
    do {
        panels_.art.update(editor_, screen.density, graphics_.upload_art);
    } while (panels_.art.finish());
    // The first frame finds missing glyphs, and the second draws them.
    for (int frame = 0; frame < 2; ++frame) {
        begin_frame(screen);
        ImDrawList& list = *ImGui::GetBackgroundDrawList();
        sharpen(list);
        paint_scene(editor_, panels_, list, {0, 0});
        ImGui::Render();
    }
    invalidate();
    return screen;
}

void Interface::begin_frame(const Screen& screen) {
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = screen.size;
    io.DisplayFramebufferScale = {screen.density, screen.density};
    io.DeltaTime = static_cast<float>(std::max(editor_.now - last_frame_, 1e-4));
    last_frame_ = editor_.now;

    context_.colours = colours_of(editor_.preferences.theme);
    context_.density = screen.density;
    context_.held = input_.held();
    context_.key = editor::Key::none;
    context_.dialog_drawn = false;
    context_.frame_due.reset();
    if (context_.drawn_items) {
        context_.drawn_items->clear();
    }
    apply_style(context_.colours);
    if (context_.fonts.update(screen.density)) {
        graphics_.fonts_changed();
    }
    ImGui::NewFrame();
}

void Interface::route_key(const KeyEvent& event) {
    const editor::Chord chord{event.key, context_.held};
    if (!event.down) {
        editor::key_released(editor_, event.key);
    } else if (editor::has_dialog(editor_)) {
        const bool steps = event.key == editor::Key::up || event.key == editor::Key::down;
        context_.key = event.repeated && !steps ? editor::Key::none : event.key;
    } else if (ImGui::GetIO().WantTextInput) {
        editor::key_pressed_in_field(editor_, chord);
    } else if (event.key != editor::Key::none) {
        const bool closed_menu = close_popups();
        if (event.key == editor::Key::escape && !editor_.tools.drag) {
            // Esc also ends a slider's drag.
            ImGui::ClearActiveID();
        }
        if (!closed_menu || event.key != editor::Key::escape) {
            editor::key_pressed(editor_, chord, event.repeated);
        }
    }
}

void Interface::draw_panels(ImVec2 size) {
    const float top = draw_menu_bar(editor_);
    const float right = size.x - side_width;
    const float status = size.y - status_height;
    const float bottom = status - timeline_height;
    const bool has_levels = editor_.scene().levels.are_several();
    const float left = has_levels ? std::round(std::clamp(size.x * 0.16F, 140.0F, 260.0F)) : 0;
    canvas_ = {left, top + toolbar_height, std::max(right, left + 64),
               std::max(bottom, top + toolbar_height + 64)};

    // The canvas takes its input first and is painted last, and the results are brought up to date
    // after each, so that a frame shows what its own input did.
    update_backdrop(editor_, panels_.backdrop, graphics_.upload_backdrop);
    take_canvas_input(editor_, canvas_);
    draw_landmark_menu(editor_, canvas_);
    editor::refresh(editor_);
    draw_toolbar(editor_, {0, top, right, canvas_.Min.y});
    if (editor_.scene().levels.are_several()) {
        draw_levels_panel(editor_, panels_, {0, canvas_.Min.y, canvas_.Min.x, bottom});
    }
    draw_side_panel(editor_, panels_, {right, top, size.x, bottom});
    draw_dialogs(editor_);
    editor::refresh(editor_);
    draw_timeline(editor_, {0, bottom, size.x, status});
    draw_status_bar(editor_, {0, status, size.x, size.y});
    panels_.art.update(editor_, context_.density, graphics_.upload_art);
    draw_canvas(editor_, panels_, canvas_);
    draw_messages(editor_, canvas_);
}

} // namespace fourcorner::gui
