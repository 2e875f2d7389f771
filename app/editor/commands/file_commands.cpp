#include <editor/commands/command.hpp>

#include <editor/commands/files.hpp>
#include <editor/document/link_edits.hpp>

namespace fourcorner::editor::commands {

namespace {

void detach_and_notify(Editor& editor) {
    if (!can_unlink(editor, editor.scene())) {
        return;
    }
    editor.document.apply(detach_scene(editor.document));
    notify(editor, "The walls are now the scene's own, and no longer follow the level");
}

bool is_a_page(const Editor& editor) {
    return !editor.host.page_address.empty();
}

} // namespace

const Command new_scene{.label = "New",
                        .help = "Start an empty scene",
                        .chords = {ctrl('N')},
                        .action = [](Editor& e) { ask_to_save(e, editor::new_scene); }};

const Command open{.label = "Open…",
                   .help = "Open a scene, a level, a world or a folder of levels",
                   .chords = {ctrl('O')},
                   .action = [](Editor& e) { ask_to_save(e, choose_and_open); }};

const Command open_folder{.label = "Open folder…",
                          .help = "Open a folder's fourcorner.json, or else all its levels",
                          .action = [](Editor& e) { ask_to_save(e, choose_and_open_folder); },
                          .exists = [](const Editor& e) { return e.host.choose_file != nullptr; }};

const Command save{.label = "Save",
                   .help = "Write the scene to its file",
                   .chords = {ctrl('S')},
                   .action = [](Editor& e) { editor::save(e); }};

const Command save_as{.label = "Save as…",
                      .help = "Write the scene to a new file",
                      .chords = {ctrl_shift('S')},
                      .action = [](Editor& e) { editor::save_as(e); }};

const Command set_backdrop{.label = "Backdrop…",
                           .help = "Choose a PNG or JPEG picture to trace over",
                           .action = choose_backdrop};

const Command import_trips{.label = "Import trips…",
                           .help = "Replace the trips with those of a .scen or JSON Lines file",
                           .action = choose_trips};

const Command choose_walls{.label = "Choose walls…",
                           .help = "Change the linked levels, their walls and their roles",
                           .action = editor::choose_walls,
                           .applies = [](const Editor& e) { return e.storage.has_layers(); }};

const Command detach{.label = "Detach",
                     .help = "Copy the level's walls into the scene, to edit them here",
                     .action = detach_and_notify,
                     .applies = [](const Editor& e) { return e.scene().source.has_value(); },
                     .needs_level = true};

const Command export_png{.label = "View as PNG…",
                         .help = "Write what the canvas shows as an image",
                         .chords = {ctrl('E')},
                         .action = [](Editor& e) { choose_export(e, Export::Format::png); },
                         .needs_level = true};

const Command export_svg{.label = "View as SVG…",
                         .help = "Write what the canvas shows as a drawing",
                         .chords = {ctrl_shift('E')},
                         .action = [](Editor& e) { choose_export(e, Export::Format::svg); },
                         .needs_level = true};

const Command export_animation{
    .label = "Animated SVG…",
    .help = "Write a drawing in which the agents walk",
    .action = [](Editor& e) { choose_export(e, Export::Format::animated_svg); },
    .needs_level = true};

const Command export_tmx{.label = "Tiled map…",
                         .help = "Write the obstacles, trips and routes as a new .tmx file",
                         .action = [](Editor& e) { choose_export(e, Export::Format::tmx); },
                         .needs_level = true};

const Command copy_link{.label = "Copy link",
                        .help = "Copy a link that holds the scene with its walls, for a bug report",
                        .action = editor::copy_link,
                        .needs_level = true,
                        .exists = is_a_page};

const Command quit{.label = "Quit",
                   .help = "Close the editor",
                   .chords = {ctrl('Q')},
                   .action = close_editor,
                   .exists = [](const Editor& e) { return !is_a_page(e); }};

constexpr std::array file_commands{&new_scene,  &open,         &open_folder,  &save,
                                   &save_as,    &set_backdrop, &import_trips, &choose_walls,
                                   &detach,     &export_png,   &export_svg,   &export_animation,
                                   &export_tmx, &copy_link,    &quit};
const CommandGroup file_group{"File", file_commands};

} // namespace fourcorner::editor::commands
