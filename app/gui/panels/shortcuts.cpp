#include <gui/panels/panels.hpp>

#include <gui/widgets/buttons.hpp>
#include <gui/widgets/containers.hpp>

namespace fourcorner::gui {

namespace {

constexpr float column_gap = 28;

void draw_shortcut(std::string_view what, std::string_view how, float width) {
    constexpr float height = 19;
    const ImVec2 at = ImGui::GetCursorScreenPos() + ImVec2(0, height / 2);
    paint_text(at, what, {Font::small});
    paint_text(at + ImVec2(width - text_width(how, Font::small), 0), how, muted(Font::small));
    ImGui::Dummy({width, height});
}

void draw_group_title(std::string_view title) {
    ImGui::Dummy({0, 6});
    text(title, {Font::strong, colours().accent}, 24);
}

void draw_group(const editor::CommandGroup& group, float width) {
    draw_group_title(group.title);
    for (const editor::Command* command : group.commands) {
        const auto [first, second] = command->chords;
        if (first.key != editor::Key::none) {
            const std::string other = second.key == editor::Key::none ? "" : ", " + name_of(second);
            draw_shortcut(command->label, name_of(first) + other, width);
        }
    }
}

void draw_gestures(float width) {
    draw_group_title("On the canvas");
    for (const auto& [what, how] :
         {std::pair("Send the agent", "Right-click"), std::pair("Zoom", "Wheel"),
          std::pair("Pan", "Middle or Space + drag"),
          std::pair("Add to selection", "Shift + click"),
          std::pair("Suspend snapping", "Hold Ctrl"), std::pair("Nudge by 1", "Arrows"),
          std::pair("Nudge by a grid step", "Shift+Arrows"), std::pair("Cancel a drag", "Esc")}) {
        draw_shortcut(what, how, width);
    }
}

} // namespace

void draw_shortcuts(editor::Editor& editor) {
    namespace commands = editor::commands;
    dialog("shortcuts", "Shortcuts", 860, [&] {
        const float width = std::floor((ImGui::GetContentRegionAvail().x - 2 * column_gap) / 3);
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {column_gap, 0});
        ImGui::BeginGroup();
        draw_gestures(width);
        draw_group(commands::tool_group, width);
        draw_group(commands::check_group, width);
        ImGui::EndGroup();
        for (const auto& [upper, lower] :
             {std::pair(&commands::edit_group, &commands::view_group),
              std::pair(&commands::playback_group, &commands::file_group)}) {
            ImGui::SameLine();
            ImGui::BeginGroup();
            draw_group(*upper, width);
            draw_group(*lower, width);
            ImGui::EndGroup();
        }
        ImGui::PopStyleVar();

        ImGui::Dummy({0, 0});
        right_align(96);
        if (button("Close", "Go back to the scene", {.fill = ButtonLook::Fill::accent, .width = 96},
                   "Esc") ||
            take_key(editor::Key::escape) || take_key(editor::Key::enter) ||
            take_key(editor::Key::f1)) {
            editor.showing_shortcuts = false;
        }
    });
}

} // namespace fourcorner::gui
