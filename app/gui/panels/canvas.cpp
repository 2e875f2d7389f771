#include <gui/panels/panels.hpp>

#include <editor/commands/pointer.hpp>
#include <editor/tools/overlay.hpp>
#include <editor/view/framing.hpp>
#include <gui/widgets/containers.hpp>
#include <gui/widgets/painter.hpp>
#include <gui/widgets/text.hpp>

namespace fourcorner::gui {

namespace {

picture::View measured_view(const editor::Editor& editor) {
    picture::View view = view_of(editor);
    view.measure = painted_width;
    return view;
}

void paint_backdrop(const editor::Editor& editor, ImTextureID texture, ImDrawList& list,
                    ImVec2 origin) {
    const auto rect = backdrop_rect(editor.document);
    if (!rect) {
        return;
    }
    const auto corner = [&](Corner which) {
        const auto spot = editor.camera.viewport().to_spot(to_position(corner_of(*rect, which)));
        return origin + ImVec2(spot.x, spot.y);
    };
    const auto opacity = static_cast<float>(editor.scene().backdrop->opacity);
    list.AddImage(texture, corner(Corner::top_left), corner(Corner::bottom_right), {0, 0}, {1, 1},
                  packed(faded(picture::rgb(0xFFFFFF), opacity)));
}

} // namespace

void take_canvas_input(editor::Editor& editor, const ImRect& rect) {
    using editor::Button;
    editor.camera.resize(rect.GetWidth(), rect.GetHeight());
    panel("canvas", rect, {0, 0}, Edge::none, [&] {
        ImGui::InvisibleButton("canvas", rect.GetSize(), ImGuiButtonFlags_MouseButtonMask_);
        const bool held = ImGui::IsItemActive() || editor.tools.panning;
        std::optional<editor::Pointer> pointer;
        if ((ImGui::IsItemHovered() || held) && ImGui::IsMousePosValid() && !has_dialog(editor)) {
            const ImVec2 at = ImGui::GetMousePos() - rect.Min;
            pointer = {{at.x, at.y}, context().held};
        }
        pointer_moved(editor, pointer);
        for (const Button button : {Button::left, Button::right, Button::middle}) {
            if (ImGui::IsMouseClicked(static_cast<int>(button))) {
                button_pressed(editor, button);
            } else if (ImGui::IsMouseReleased(static_cast<int>(button))) {
                button_released(editor, button);
            }
        }
        if (const auto& fingers = context().trackpad) {
            trackpad_moved(editor, fingers->by, fingers->zoom);
        } else if (const float notches = ImGui::GetIO().MouseWheel; notches != 0) {
            wheel_turned(editor, notches);
        }
    });
    context().cursor = cursor_of(editor);
}

void draw_canvas(const editor::Editor& editor, const PanelState& panels, const ImRect& rect) {
    panel("canvas", rect, {0, 0}, Edge::none, [&] {
        ImDrawList& list = *ImGui::GetWindowDrawList();
        const picture::View view = measured_view(editor);
        const editor::Overlay overlay(canvas_of(editor), editor.tools, view);
        paint_scene(editor, panels, list, rect.Min, overlay.labels);
        paint(list, rect.Min, overlay.shapes);

        const editor::ToolState& tools = editor.tools;
        if (tools.pointer && !tools.drag && !tools.panning) {
            const auto words =
                hover_text(editor.scene(), editor.results(), view, tools.pointer->spot);
            if (!words.empty()) {
                tooltip(words);
            }
        }
    });
}

void paint_scene(const editor::Editor& editor, const PanelState& panels, ImDrawList& list,
                 ImVec2 origin, std::span<const picture::Area> covered) {
    picture::View view = measured_view(editor);
    view.covered = covered;
    view.art = {.is_painted_by_caller = panels.art.is_showing(),
                .opacity = editor.preferences.art_opacity};
    const picture::Picture drawn =
        draw(editor.scene(), editor.document.world(), editor.results(), view);
    list.AddRectFilled(origin, origin + ImVec2(drawn.width, drawn.height),
                       packed(drawn.background));
    panels.art.paint(editor, list, origin);
    if (panels.backdrop.texture) {
        paint_backdrop(editor, *panels.backdrop.texture, list, origin);
    }
    paint(list, origin, drawn.primitives);
}

void update_backdrop(editor::Editor& editor, BackdropTexture& backdrop,
                     const std::function<ImTextureID(const Image&)>& upload) {
    const auto& wanted = editor.scene().backdrop;
    if (!wanted) {
        backdrop = {};
    } else if (wanted->file != backdrop.file || backdrop.is_stale) {
        const std::string preface = "The backdrop cannot be shown. ";
        std::erase(editor.storage.warnings(), preface + backdrop.error);
        backdrop = {.file = wanted->file, .watch = editor::FileWatch({wanted->file})};
        if (const auto image = load_image(wanted->file)) {
            backdrop.texture = upload(*image);
            backdrop.size = {static_cast<double>(image->width), static_cast<double>(image->height)};
        } else {
            backdrop.error = image.error().message;
            editor.storage.warnings().push_back(preface + backdrop.error);
        }
    }
    set_backdrop_pixels(editor.camera, editor.document,
                        backdrop.texture ? std::optional(backdrop.size) : std::nullopt);
}

} // namespace fourcorner::gui
