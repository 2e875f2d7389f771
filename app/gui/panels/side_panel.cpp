#include <gui/panels/panels.hpp>

#include <gui/widgets/buttons.hpp>
#include <gui/widgets/containers.hpp>

#include <utility>

namespace fourcorner::gui {

namespace {

struct SideTab {
    const char* label;
    const char* help;
    void (*draw)(editor::Editor&, PanelState&);
};

constexpr std::array side_tabs{
    SideTab{"Trips", "The trips, and the selected one's numbers", draw_trips_tab},
    SideTab{"Obstacles", "The obstacles, and the selected ones' numbers", draw_obstacles_tab},
    SideTab{"Scene", "The grid, the bounds and the backdrop", draw_scene_tab},
};

/// The first tabs are the inspectors.
constexpr std::size_t inspector_count = 3;

std::size_t inspector_of(editor::Selection::Part part) {
    if (part == editor::Selection::Part::trip) {
        return 0;
    }
    return part == editor::Selection::Part::obstacles ? 1 : 2;
}

void follow_selection(const editor::Editor& editor, PanelState& state) {
    const editor::Selection& selection = editor.document.selection();
    const auto first =
        selection.obstacles.empty() ? std::nullopt : std::optional(selection.obstacles.front());
    const auto now = std::tuple(selection.part, first, editor.document.current_trip());
    auto last = std::tie(state.last_part, state.last_obstacle, state.last_trip);
    state.selection_changed = now != last;
    last = now;
    const bool follows = state.selection_changed && state.tab < inspector_count;
    if ((follows || editor.renaming) && !selection.empty()) {
        state.tab = inspector_of(selection.part);
    }
}

} // namespace

void draw_side_panel(editor::Editor& editor, PanelState& state, const ImRect& rect) {
    follow_selection(editor, state);
    const auto body = [&] {
        draw_settings(editor);
        editor::refresh(editor);
        rule();
        draw_outcome(editor);
        rule();
        for (std::size_t index = 0; index < side_tabs.size(); ++index) {
            if (index > 0) {
                ImGui::SameLine(0, 16);
            }
            if (tab(side_tabs.at(index).label, side_tabs.at(index).help, state.tab == index)) {
                state.tab = index;
            }
        }
        ImGui::Dummy({0, 0});
        side_tabs.at(state.tab).draw(editor, state);
    };
    panel("side", rect, {panel_padding, 8}, Edge::left, body, ImGuiWindowFlags_None);
}

} // namespace fourcorner::gui
