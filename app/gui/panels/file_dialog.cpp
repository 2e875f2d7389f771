#include <gui/panels/panels.hpp>

#include <editor/commands/files.hpp>
#include <gui/widgets/buttons.hpp>
#include <gui/widgets/containers.hpp>
#include <gui/widgets/fields.hpp>

namespace fourcorner::gui {

namespace {

using editor::FileChooser;

/// Shortens a path to fit `width`, by dropping its leading folders.
std::string shortened_folder(const std::filesystem::path& folder, float width) {
    std::string words = folder.string();
    for (std::size_t cut = 0; text_width(words) > width && cut != std::string::npos;) {
        cut = folder.string().find('/', cut + 1);
        words = cut == std::string::npos ? words : "…" + folder.string().substr(cut);
    }
    return words;
}

void draw_folder_bar(FileChooser& chooser) {
    if (button("Up", "Go to the folder that holds this one", icon_only(Icon::up))) {
        enter_folder(chooser, chooser.folder.parent_path());
    }
    ImGui::SameLine(0, 2);
    if (button("Home", "Go to your home folder", icon_only(Icon::home))) {
        enter_folder(chooser, platform::home_folder());
    }
    ImGui::SameLine(0, 10);
    text(shortened_folder(chooser.folder, ImGui::GetContentRegionAvail().x), muted(),
         control_height);
}

/// Returns whether a file was double-clicked.
bool draw_entries(FileChooser& chooser) {
    const float height =
        std::clamp(ImGui::GetIO().DisplaySize.y - 270, 3 * row_height, 12 * row_height);
    const ImVec2 at = ImGui::GetCursorScreenPos();
    ImGui::GetWindowDrawList()->AddRectFilled(
        at, at + ImVec2(ImGui::GetContentRegionAvail().x, height), colours().panel, corner_radius);
    if (chooser.entries.empty()) {
        paint_text(at + ImVec2(12, 20), "No folders here, and no files of this kind", muted());
    }
    std::optional<std::size_t> reveal;
    if (const bool down = take_key(editor::Key::down); down || take_key(editor::Key::up)) {
        step_entry(chooser, down ? 1 : -1);
        reveal = chooser.stepped_to;
        ImGui::ClearActiveID();
    }
    bool opened = false;
    ImGui::PushID(chooser.folder.string().c_str());
    const std::string before = chooser.typed;
    std::optional<std::string> folder;
    list_box(
        "entries", height, chooser.entries.size(),
        [&](std::size_t index) {
            const auto& [name, is_folder] = chooser.entries[index];
            const Click click = list_row({.label = name,
                                          .help = "Click twice to open it",
                                          .icon = is_folder ? Icon::folder : Icon::file,
                                          .colour = is_folder ? colours().accent : 0,
                                          .selected = name == before});
            // When saving, clicking a folder keeps the typed file name.
            if (click != Click::none && !(is_folder && chooser.request.writes())) {
                chooser.typed = name;
            }
            if (click == Click::twice && is_folder && chooser.request.writes()) {
                folder = name;
            } else if (click == Click::twice) {
                opened = true;
            }
        },
        reveal);
    ImGui::PopID();
    if (folder) {
        enter_folder(chooser, chooser.folder / *folder);
    }
    return opened;
}

/// Returns whether it was clicked.
bool draw_folder_button(const FileChooser& chooser) {
    const std::filesystem::path folder = typed_folder(chooser);
    const bool is_shown = (folder / "") == (chooser.folder / "");
    return button("Open folder", "Open its fourcorner.json, or else every level in it",
                  {.icon = Icon::folder,
                   .words = is_shown ? "Open this folder" : "Open the selected folder"});
}

} // namespace

void draw_file_dialog(editor::Editor& editor) {
    FileChooser& chooser = *editor.chooser;
    bool accepted = false;
    bool cancelled = false;
    bool took_folder = false;
    dialog("files", chooser.request.title, 620, [&] {
        draw_folder_bar(chooser);
        accepted = draw_entries(chooser);
        ImGui::Dummy({0, 0});
        if (!ImGui::IsAnyItemActive() && !ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
            ImGui::SetKeyboardFocusHere();
        }
        // Dear ImGui ignores outside changes to a focused field, so each step gets a new id.
        ImGui::PushID(static_cast<int>(chooser.stepped_to.value_or(chooser.entries.size())));
        text_field("File name", "A name in this folder, or a whole path", chooser.typed,
                   {.hint = "File name or path"});
        ImGui::PopID();
        text(chooser.error, {Font::small, colours().wrong});

        constexpr float width = 96;
        if (chooser.takes_folder()) {
            took_folder = draw_folder_button(chooser);
        } else {
            ImGui::Dummy({0, 0});
        }
        right_align(2 * width + item_gap);
        accepted = button(chooser.verb(), "Use this file",
                          {.fill = ButtonLook::Fill::accent, .width = width}, "Enter") ||
                   take_key(editor::Key::enter) || accepted;
        ImGui::SameLine();
        cancelled = button("Cancel", "Go back to the scene", {.width = width}, "Esc") ||
                    take_key(editor::Key::escape);
    });
    if (cancelled) {
        editor.chooser.reset();
    } else if (took_folder) {
        accept_folder(editor);
    } else if (accepted) {
        accept_typed(editor);
    }
}

} // namespace fourcorner::gui
