#include <editor/commands/command.hpp>

#include <editor/commands/clipboard.hpp>
#include <editor/document/obstacle_edits.hpp>
#include <editor/document/placing.hpp>
#include <editor/document/scene_edits.hpp>
#include <editor/view/framing.hpp>

namespace fourcorner::editor::commands {

namespace {

template <std::size_t least>
bool has_obstacles(const Editor& editor) {
    const Document& document = editor.document;
    return document.selection_is_editable() && document.selection().obstacles.size() >= least;
}

template <Alignment alignment>
constexpr Command aligner(const char* label, const char* help) {
    return {.label = label,
            .help = help,
            .action = [](Editor& e) { e.document.apply(align(e.document, alignment)); },
            .applies = has_obstacles<2>};
}

void cut_selection(Editor& editor) {
    copy_selection(editor);
    editor.document.apply(remove_selection("Cut", editor.document));
}

void delete_selection(Editor& editor) {
    Document& document = editor.document;
    if (!document.selection().point) {
        document.apply(remove_selection("Delete", document));
    } else if (Edit edit = remove_chosen_point(document); !edit.obstacles.empty()) {
        document.apply(std::move(edit));
    } else {
        notify(editor,
               "A polygon needs three points, and a line two. Esc, then Delete, removes it");
    }
}

void add_trip_across_view(Editor& editor) {
    const picture::Viewport& view = editor.camera.viewport();
    const auto place = [&](float share) {
        return canvas_of(editor).snapper.place(
            view.to_world({view.width * share, view.height / 2}));
    };
    Document& document = editor.document;
    const Trip trip = with_ends(document, {}, place(0.3F), place(0.7F));
    document.apply(editor::add_trip("Add trip", editor.scene(), trip));
}

void select_next_trip(Editor& editor) {
    Document& document = editor.document;
    const Binding& binding = *document.binding();
    const std::size_t trip = *document.current_trip();
    const auto answer = document.current_answer();
    if (answer && *answer + 1 < binding.answers_of(trip).second) {
        document.select_answer(*answer + 1);
    } else if (editor.scene().trips.size() == 1 && answer) {
        document.select_answer(0);
    } else {
        document.select_trip((trip + 1) % editor.scene().trips.size());
    }
}

/// Adds bounds around the whole scene with a margin, or around most of the view if it is empty.
void add_bounds_round_scene(Editor& editor) {
    const double grid = editor.scene().settings.grid.units();
    const auto extent = extent_of(editor.document);
    const Rect rect = extent ? grown(*extent, grid + 2 * editor.document.current_offset().units())
                             : editor.camera.viewport().visible(-64);
    const auto down = [&](Coord edge) { return std::floor(edge.units() / grid) * grid; };
    const auto up = [&](Coord edge) { return std::ceil(edge.units() / grid) * grid; };
    Edit edit = set_bounds("Add bounds",
                           Rect{down(rect.left), down(rect.top), up(rect.right), up(rect.bottom)});
    edit.selection = {Selection::Part::bounds};
    editor.document.apply(std::move(edit));
    editor.tools.tool = &select_tool;
}

} // namespace

const Command undo{
    .label = "Undo",
    .help = "Take back the last change",
    .chords = {ctrl('Z')},
    .action = [](Editor& e) { e.document.undo(); },
    .applies = [](const Editor& e) { return e.document.history().to_undo() != nullptr; },
    .repeats = true};

const Command redo{
    .label = "Redo",
    .help = "Make the last undone change again",
    .chords = {ctrl('Y'), ctrl_shift('Z')},
    .action = [](Editor& e) { e.document.redo(); },
    .applies = [](const Editor& e) { return e.document.history().to_redo() != nullptr; },
    .repeats = true};

const Command cut{
    .label = "Cut",
    .help = "Move the selection to the clipboard",
    .chords = {ctrl('X')},
    .action = cut_selection,
    .applies = [](const Editor& e) { return can_copy(e) && can_change_selection(e.document); }};

const Command copy{.label = "Copy",
                   .help = "Copy the selection, for this editor or another",
                   .chords = {ctrl('C')},
                   .action = copy_selection,
                   .applies = can_copy};

const Command paste{
    .label = "Paste",
    .help = "Put the clipboard's obstacles or trips under the pointer",
    .chords = {ctrl('V')},
    .action = [](Editor& e) { e.host.clipboard.when_readable([&e] { editor::paste(e); }); }};

const Command duplicate{.label = "Duplicate",
                        .help = "Put a copy of the selection one grid step away",
                        .chords = {ctrl('D')},
                        .action = editor::duplicate,
                        .applies = can_copy};

const Command remove{.label = "Delete",
                     .help = "Remove the chosen point, or else what is selected",
                     .chords = {Chord{Key::del}, Chord{Key::backspace}},
                     .action = delete_selection,
                     .applies = [](const Editor& e) { return can_change_selection(e.document); }};

const Command select_all{
    .label = "Select all",
    .help = "Select every obstacle",
    .chords = {ctrl('A')},
    .action = [](Editor& e) { e.document.select({.obstacles = e.document.ids()}); }};

const Command rename{.label = "Rename",
                     .help = "Type a name for the selected obstacle, landmark or trip",
                     .chords = {Chord{Key::f2}},
                     .action = [](Editor& e) { e.renaming = true; },
                     .applies =
                         [](const Editor& e) {
                             return can_copy(e) && can_change_selection(e.document) &&
                                    e.document.selection().obstacles.size() <= 1;
                         }};

const Command add_trip{.label = "Add trip",
                       .help = "Add a trip across the view. The Trip tool (T) places one by hand",
                       .action = add_trip_across_view};

const Command next_trip{.label = "Next trip",
                        .help = "Select the next trip in the list",
                        .chords = {plain('N')},
                        .action = select_next_trip,
                        .applies = has_trip,
                        .repeats = true};

const Command add_bounds{.label = "Add bounds",
                         .help = "Fence the agent in",
                         .action = add_bounds_round_scene,
                         .applies = [](const Editor& e) {
                             return !e.scene().bounds && !e.document.bounds_are_locked();
                         }};

const Command move_earlier{.label = "Move earlier",
                           .help = "Move up the list. Dots meet obstacles in list order",
                           .chords = {Chord{Key::page_up}},
                           .action = [](Editor& e) { e.document.apply(reorder(e.document, -1)); },
                           .applies = has_obstacles<1>,
                           .repeats = true};

const Command move_later{.label = "Move later",
                         .help = "Move down the list. Dots meet obstacles in list order",
                         .chords = {Chord{Key::page_down}},
                         .action = [](Editor& e) { e.document.apply(reorder(e.document, 1)); },
                         .applies = has_obstacles<1>,
                         .repeats = true};

const Command align_left = aligner<Alignment::left>("Align left", "Line up the left edges");
const Command align_centre =
    aligner<Alignment::centre>("Align centres", "Put the centres one above another");
const Command align_right = aligner<Alignment::right>("Align right", "Line up the right edges");
const Command align_top = aligner<Alignment::top>("Align top", "Line up the top edges");
const Command align_middle =
    aligner<Alignment::middle>("Align middles", "Put the centres side by side");
const Command align_bottom = aligner<Alignment::bottom>("Align bottom", "Line up the bottom edges");

const Command distribute_across{
    .label = "Distribute across",
    .help = "Make the gaps from left to right equal. It takes three obstacles",
    .action = [](Editor& e) { e.document.apply(distribute(e.document, Axis::x)); },
    .applies = has_obstacles<3>};

const Command distribute_down{
    .label = "Distribute down",
    .help = "Make the gaps from top to bottom equal. It takes three obstacles",
    .action = [](Editor& e) { e.document.apply(distribute(e.document, Axis::y)); },
    .applies = has_obstacles<3>};

constexpr std::array edit_commands{&undo,           &redo,         &cut,
                                   &copy,           &paste,        &duplicate,
                                   &remove,         &select_all,   &rename,
                                   &add_trip,       &next_trip,    &add_bounds,
                                   &move_earlier,   &move_later,   &align_left,
                                   &align_centre,   &align_right,  &align_top,
                                   &align_middle,   &align_bottom, &distribute_across,
                                   &distribute_down};
const CommandGroup edit_group{"Edit", edit_commands};

} // namespace fourcorner::editor::commands
