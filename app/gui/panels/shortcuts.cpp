#include <gui/panels/panels.hpp>

#include <gui/widgets/buttons.hpp>
#include <gui/widgets/containers.hpp>

namespace fourcorner::gui {

namespace {

constexpr float column_gap = 28;

/// `ways` are the keys or gestures, any of which will do.
void draw_shortcut(std::string_view what, std::initializer_list<std::string> ways, float width) {
    constexpr float height = 19;
    const ImVec2 at = ImGui::GetCursorScreenPos() + ImVec2(0, height / 2);
    float left = width + 4;
    for (const std::string& way : ways) {
        if (!way.empty()) {
            left -= key_cap_width(way) + 4;
            paint_key_cap(at + ImVec2(left, 0), way);
        }
    }
    paint_text(at, what, {Font::small}, left - item_gap);
    ImGui::Dummy({width, height});
}

void draw_group_title(std::string_view title) {
    ImGui::Dummy({0, 4});
    text(title, {Font::strong, colours().accent}, 22);
}

void draw_group(const editor::CommandGroup& group, float width) {
    draw_group_title(group.title);
    for (const editor::Command* command : group.commands) {
        if (const auto [first, second] = command->chords; !key_words(first).empty()) {
            draw_shortcut(command->label, {key_words(first), key_words(second)}, width);
        }
    }
}

void draw_gestures(float width) {
    draw_group_title("On the canvas");
    draw_shortcut("Send the agent", {"Right-click"}, width);
    draw_shortcut("Zoom", {"Wheel"}, width);
    draw_shortcut("Pan", {"Space+drag", "Middle drag"}, width);
    draw_shortcut("Add to selection", {"Shift+click"}, width);
    draw_shortcut("Suspend snapping", {with_key_names("Hold Ctrl")}, width);
    draw_shortcut("Nudge by 1", {"Arrows"}, width);
    draw_shortcut("Nudge by the grid", {"Shift+Arrows"}, width);
    draw_shortcut("Cancel a drag", {"Esc"}, width);
}

void draw_columns() {
    namespace commands = editor::commands;
    const float width = std::floor((ImGui::GetContentRegionAvail().x - 2 * column_gap) / 3);
    const auto finish_column = [&](std::initializer_list<const editor::CommandGroup*> groups) {
        for (const editor::CommandGroup* group : groups) {
            draw_group(*group, width);
        }
        ImGui::EndGroup();
        ImGui::SameLine();
    };
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {column_gap, 0});
    ImGui::BeginGroup();
    draw_gestures(width);
    finish_column({&commands::tool_group});
    ImGui::BeginGroup();
    finish_column({&commands::playback_group, &commands::view_group, &commands::check_group});
    ImGui::BeginGroup();
    finish_column({&commands::edit_group, &commands::file_group});
    ImGui::PopStyleVar();
}

} // namespace

void draw_shortcuts(editor::Editor& editor) {
    dialog("shortcuts", "Shortcuts", 860, [&] {
        // The button shares the title's line, so that the sheet fits a screen of 540 points.
        ImGui::SetCursorPos(
            {ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x - control_height, 15});
        const bool closed = button("Close", "Go back to the scene", icon_only(Icon::close), "Esc");
        draw_columns();
        if (closed || take_key(editor::Key::escape) || take_key(editor::Key::enter) ||
            take_key(editor::Key::f1)) {
            editor.showing_shortcuts = false;
        }
    });
}

} // namespace fourcorner::gui
