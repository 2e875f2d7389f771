#include <gui/panels/panels.hpp>

#include <editor/commands/files.hpp>
#include <gui/widgets/buttons.hpp>
#include <gui/widgets/containers.hpp>
#include <gui/widgets/menus.hpp>

namespace fourcorner::gui {

namespace fs = std::filesystem;
namespace commands = editor::commands;
using editor::Editor;

namespace {

/// A null stands for a separator.
void menu_items(Editor& editor, std::initializer_list<const editor::Command*> items) {
    for (const editor::Command* command : items) {
        command ? menu_item(editor, *command) : ImGui::Separator();
    }
}

void draw_recent_files(Editor& editor) {
    // A copy, since opening a file reorders the list.
    for (const fs::path& file : std::vector(editor.preferences.recent_files)) {
        ImGui::PushID(file.string().c_str());
        if (menu_item(file.filename().string(), file.string())) {
            ask_to_save(editor, [file](Editor& e) { open_file(e, file); });
        }
        ImGui::PopID();
    }
}

void draw_file_menu(Editor& editor) {
    menu_items(editor, {&commands::new_scene, &commands::open, &commands::open_folder});
    menu(
        "Open recent", "The files that were last opened or saved",
        [&] { draw_recent_files(editor); }, !editor.preferences.recent_files.empty());
    menu_items(editor, {nullptr, &commands::save, &commands::save_as, nullptr,
                        &commands::set_backdrop, &commands::import_trips, nullptr,
                        &commands::choose_walls, &commands::detach, nullptr});
    menu("Export", "Write a picture or a Tiled map", [&] {
        menu_items(editor, {&commands::export_png, &commands::export_svg,
                            &commands::export_animation, &commands::export_tmx});
    });
    menu_items(editor, {nullptr, &commands::copy_link, &commands::quit});
}

void draw_edit_menu(Editor& editor) {
    const auto name_of = [](const editor::Edit* step) { return step ? step->name : ""; };
    menu_item(editor, commands::undo, name_of(editor.document.history().to_undo()));
    menu_item(editor, commands::redo, name_of(editor.document.history().to_redo()));
    menu_items(editor,
               {nullptr, &commands::cut, &commands::copy, &commands::paste, &commands::duplicate,
                &commands::remove, &commands::rename, &commands::select_all, nullptr});
    menu("Arrange", "Align, distribute and reorder the selected obstacles", [&] {
        menu_items(editor, {&commands::align_left, &commands::align_centre, &commands::align_right,
                            &commands::align_top, &commands::align_middle, &commands::align_bottom,
                            nullptr, &commands::distribute_across, &commands::distribute_down,
                            nullptr, &commands::move_earlier, &commands::move_later});
    });
    menu_items(editor, {nullptr, &commands::add_trip, &commands::next_trip, &commands::add_bounds});
}

void draw_scale_choices(Editor& editor) {
    double& chosen = editor.preferences.scale;
    if (menu_item("Automatic", "Follow the screen's scale", chosen == 0)) {
        chosen = 0;
    }
    for (const double scale : editor::interface_scales) {
        if (menu_item(std::to_string(std::lround(scale * 100)) + "%",
                      "A window that is too small for this scale uses the largest that fits",
                      chosen == scale)) {
            chosen = scale;
        }
    }
}

void draw_view_menu(Editor& editor) {
    menu_items(editor, {&commands::fit_scene, &commands::fit_selection, &commands::zoom_in,
                        &commands::zoom_out, &commands::actual_size, nullptr, &commands::snap});
    menu("Layers", "Choose what is drawn", [&] { draw_layer_choices(editor); });
    menu_items(editor, {nullptr, &commands::dark_theme, &commands::light_theme});
    menu("Interface scale", "Make text and controls larger", [&] { draw_scale_choices(editor); });
}

void draw_examples_menu(Editor& editor) {
    const auto examples = editor::list_examples(editor.host.examples_folder);
    for (const fs::path& file : examples) {
        std::string label = file.stem().string();
        std::ranges::replace(label, '-', ' ');
        label.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(label.front())));
        if (menu_item(label, "Open a copy of " + file.filename().string())) {
            ask_to_save(editor, [file](Editor& e) { open_example(e, file); });
        }
    }
    if (examples.empty()) {
        paragraph("There are none in " + editor.host.examples_folder.string(), muted(), 320);
    }
}

void draw_help_menu(Editor& editor) {
    menu_item(editor, commands::shortcuts);
    if (menu_item("About Fourcorner", "The version")) {
        ask(editor, {"Fourcorner " FOURCORNER_VERSION,
                     "Routes an agent around obstacles, and names the gap that stops it. Free "
                     "software under the MIT licence, drawn with Dear ImGui " IMGUI_VERSION ".",
                     {{"OK", "Close this message"}}});
    }
}

} // namespace

float draw_menu_bar(Editor& editor) {
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {8, 8});
    const bool open = ImGui::BeginMainMenuBar();
    ImGui::PopStyleVar(2);
    if (!open) {
        return 0;
    }
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {10, 10});
    ImGui::SetCursorPosX(10);
    menu("File", "New, open, save and export", [&] { draw_file_menu(editor); });
    menu("Edit", "Undo, the clipboard and arranging", [&] { draw_edit_menu(editor); });
    menu("View", "Zoom, layers, theme and scale", [&] { draw_view_menu(editor); });
    menu("Check", "Find and fix what stops the agent", [&] {
        menu_items(editor, {&commands::next_problem, &commands::widen_gap, &commands::shrink_agent,
                            nullptr, &commands::shade_reach, &commands::unlock_order,
                            &commands::narrow_gaps, &commands::map_failures});
    });
    menu("Examples", "Scenes to learn from", [&] { draw_examples_menu(editor); });
    menu("Help", "Shortcuts and the version", [&] { draw_help_menu(editor); });
    ImGui::PopStyleVar();

    const ImVec2 size{ImGui::GetWindowWidth(), std::round(ImGui::GetWindowHeight())};
    const bool modified = editor.document.modified();
    const float left =
        std::max((size.x - text_width(editor.file.name)) / 2, ImGui::GetCursorPosX() + 16);
    paint_text({std::round(left), size.y / 2}, editor.file.name + (modified ? " *" : ""),
               modified ? TextLook{} : muted(), size.x - left - 16);
    ImGui::GetWindowDrawList()->AddRectFilled({0, size.y - 1}, size, colours().line);
    ImGui::EndMainMenuBar();
    return size.y;
}

} // namespace fourcorner::gui
