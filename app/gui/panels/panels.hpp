#pragma once

#include <editor/editor.hpp>
#include <editor/view/obstacle_list.hpp>
#include <gui/compat.hpp>
#include <gui/frame/art_pages.hpp>
#include <gui/frame/image.hpp>

/// Panels draw the editor's state, and turn input into commands and edits. The rules are in
/// app/editor.
namespace fourcorner::gui {

struct SliderRange;

struct BackdropTexture {
    std::string file;
    std::optional<ImTextureID> texture{};
    Position size{};
    /// Why there is no texture.
    std::string error{};
    editor::FileWatch watch{};
    /// The file has changed since it was read.
    bool is_stale = false;
};

/// What the panels remember between frames.
struct PanelState {
    std::size_t tab = 0;
    /// What was selected in the last frame, so that the tab and the lists can follow a change.
    editor::Selection::Part last_part = editor::Selection::Part::obstacles;
    std::optional<ObstacleId> last_obstacle;
    /// The current trip and answer, and the selected landmark.
    std::array<std::optional<std::size_t>, 3> last_indices;
    bool selection_changed = false;
    editor::ObstacleList obstacles;
    /// The list's length and its number of visible rows in the last frame.
    std::size_t listed = 0;
    float rows_in_view = 0;
    std::string level_filter;
    BackdropTexture backdrop;
    ArtPages art;
    /// The height of the outcome and the verdict in the last frame.
    float answers_height = 0;
    std::optional<std::size_t> last_problem;
    bool problem_changed = false;
    editor::HeatTrips heat_trips = editor::HeatTrips::random;
};

/// Returns its height.
float draw_menu_bar(editor::Editor& editor);
void draw_toolbar(editor::Editor& editor, const ImRect& rect);
/// Draws the contents of the Layers menu.
void draw_layer_choices(editor::Editor& editor);
void draw_timeline(editor::Editor& editor, const ImRect& rect);
void draw_status_bar(const editor::Editor& editor, const ImRect& rect);

void take_canvas_input(editor::Editor& editor, const ImRect& rect);
void draw_canvas(const editor::Editor& editor, const PanelState& panels, const ImRect& rect);
/// Paints the background, the art, the backdrop and the picture. Labels avoid the `covered` areas.
void paint_scene(const editor::Editor& editor, const PanelState& panels, ImDrawList& list,
                 ImVec2 origin, std::span<const picture::Area> covered = {});
/// Loads the backdrop's image if its name or its file has changed.
void update_backdrop(editor::Editor& editor, BackdropTexture& backdrop,
                     const std::function<ImTextureID(const Image&)>& upload);
/// What floats over the canvas: warnings, the notice, and what to do first in an empty scene.
void draw_messages(editor::Editor& editor, const ImRect& canvas);

/// The menu that a right-click on a landmark opens.
void draw_landmark_menu(editor::Editor& editor, const ImRect& canvas);

/// The list of a project's levels, with their verdicts.
void draw_levels_panel(editor::Editor& editor, PanelState& state, const ImRect& rect);
void draw_side_panel(editor::Editor& editor, PanelState& state, const ImRect& rect);
void draw_settings(editor::Editor& editor);
void draw_outcome(const editor::Editor& editor);
/// What `check` says of the current trip, and the button that widens the gap to blame.
void draw_verdict(editor::Editor& editor);
/// Marks the largest offset that makes the current trip, on the slider that was the last item.
void mark_largest_offset(const editor::Editor& editor, const SliderRange& range);
void draw_trips_tab(editor::Editor& editor, PanelState& state);
void draw_trip_inspector(editor::Editor& editor, std::size_t index);
void draw_landmark_inspector(editor::Editor& editor, std::size_t index);
void draw_obstacles_tab(editor::Editor& editor, PanelState& state);
void draw_scene_tab(editor::Editor& editor, PanelState& state);
void draw_problems_tab(editor::Editor& editor, PanelState& state);
void draw_tuning_tab(editor::Editor& editor, PanelState& state);

void draw_dialogs(editor::Editor& editor);
void draw_file_dialog(editor::Editor& editor);
void draw_level_dialog(editor::Editor& editor);
void draw_shortcuts(editor::Editor& editor);

} // namespace fourcorner::gui
