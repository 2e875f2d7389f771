#include <editor/commands/files.hpp>

#include <editor/commands/pointer.hpp>
#include <editor/document/link_edits.hpp>
#include <editor/storage/scene_link.hpp>
#include <editor/storage/scene_paths.hpp>
#include <editor/storage/source_levels.hpp>
#include <editor/view/framing.hpp>

#include <fourcorner/import/detail/file_kind.hpp>
#include <fourcorner/import/link.hpp>
#include <fourcorner/scene/detail/paths.hpp>

namespace fourcorner::editor {

namespace fs = std::filesystem;

namespace {

/// Resets the tools and the view, after the document has been replaced.
void show_new_document(Editor& editor) {
    // A half-drawn shape belongs to the old scene, so it is not finished in this one.
    editor.tools.drag.reset();
    end_drag(editor);
    // Close the level picker, since accepting it would replace this scene without asking.
    editor.picker.reset();
    if (std::exchange(editor.pending_export, std::nullopt)) {
        notify(editor, "Nothing was exported, because its scene was closed");
    }
    editor.tools.choose(select_tool);
    editor.playback.go_to_tick(0);
    editor.document.backdrop_pixels.reset();
    fit_scene(editor.camera, editor.document);
}

/// Shows the new document, or else the error under `title`. Returns whether it was opened.
bool show_opened(Editor& editor, const Result<void>& opened, const std::string& title) {
    opened ? show_new_document(editor) : show_error(editor, title, opened.error().message);
    return opened.has_value();
}

bool show_picker(Editor& editor, Result<Project> project, const Source& source,
                 std::optional<Scene> own = {}) {
    if (!project) {
        show_error(editor, fs::path(source.file).filename().string() + " could not be opened",
                   project.error().message);
        return false;
    }
    end_drag(editor);
    editor.picker.emplace(std::move(*project), source, std::move(own));
    return true;
}

void open_levels(Editor& editor, const fs::path& file, const OpenOptions& options) {
    const Source source{.file = fourcorner::detail::path_text(full_path(file)),
                        .solid = options.solid,
                        .level = kind_of(file) == FileKind::tiled_map ? "" : options.level,
                        .gives_bounds = true,
                        .more_levels = options.more_levels};
    if (!show_picker(editor, read_project(source), source) || options.solid.empty()) {
        return;
    }
    if (!options.level.empty() || kind_of(file) != FileKind::ldtk_project ||
        editor.picker->levels().size() == 1) {
        accept_choice(editor);
    }
}

/// What a file is to those that come with it. Each may name the ones after it.
enum class Rank : std::uint8_t { project, scene, world, map, other };

Rank rank_of(const fs::path& file) {
    if (file.filename() == project_file_name) {
        return Rank::project;
    }
    const std::string extension = extension_of(file);
    switch (kind_of(file)) {
    case FileKind::scene:
        // A tileset can be JSON too. Its "version" is not a scene's.
        return extension == ".json" && load_scene(file) ? Rank::scene : Rank::other;
    case FileKind::ldtk_project:
        return extension == ".ldtkl" ? Rank::map : Rank::world;
    case FileKind::several_levels:
        return Rank::world;
    case FileKind::tiled_map:
        // Any XML is taken for a map, even a tileset or a template.
        return fourcorner::detail::is_level_by_name(file) ? Rank::map : Rank::other;
    case FileKind::moving_ai_map:
        break;
    }
    return Rank::map;
}

void offer_copy(Editor& editor, const RecoveryCopy& copy) {
    // The answers share one copy, so that discarding it gives up the lock.
    const auto shared = std::make_shared<RecoveryCopy>(copy);
    const Action recover = [shared](Editor& e) {
        show_opened(e, e.storage.recover(*shared), "The work could not be recovered");
    };
    const Action discard = [shared](Editor& e) {
        shared->discard();
        offer_recovery(e);
    };
    const FileOrigin origin = copy.origin();
    std::string text = "Fourcorner stopped before the changes to " + origin.name + " were saved.";
    if (!origin.contents.empty() && other_contents(origin.path, origin.contents)) {
        text += " The file has changed on disk since then, so Save will ask before replacing it.";
    }
    ask(editor,
        {"Recover unsaved work?",
         std::move(text),
         {{"Recover", "Open the unsaved work", [recover](Editor& e) { ask_to_save(e, recover); }},
          {"Discard", "Delete the unsaved work", discard},
          {"Later", "Offer it again at the next start"}}});
}

void notify_reloaded(Editor& editor) {
    notify(editor, editor.file.name + " changed on disk and was reloaded");
}

bool poll_scene_file(Editor& editor) {
    const DiskChange change = editor.storage.poll_file(editor.now);
    if (change == DiskChange::reloaded) {
        notify_reloaded(editor);
    } else if (change == DiskChange::conflict) {
        const Action keep = [theirs = fingerprint_of_file(editor.file.path)](Editor& e) {
            e.storage.keep_mine(theirs);
        };
        const Action reload = [](Editor& e) {
            if (e.storage.reload()) {
                notify_reloaded(e);
            }
        };
        ask(editor, {editor.file.name + " has changed on disk",
                     "Reloading it discards the changes that you have made here.",
                     {{"Keep mine", "Leave the scene as it is here", keep},
                      {"Reload", "Take the version on disk", reload}},
                     /*on_escape=*/0});
    }
    return change != DiskChange::none;
}

} // namespace

void new_scene(Editor& editor) {
    adopt_scene(editor, {}, {});
}

void open_file(Editor& editor, const fs::path& file, const OpenOptions& options) {
    const FileKind kind = kind_of(file);
    const fs::path project = file / project_file_name;
    const std::size_t earlier_prompts = editor.prompts.size();
    if (std::error_code error; is_regular_file(project, error)) {
        open_file(editor, project, options);
    } else if (kind != FileKind::scene && kind != FileKind::moving_ai_map) {
        open_levels(editor, file, options);
    } else if (show_opened(editor, editor.storage.open(file, options),
                           file.filename().string() + " could not be opened")) {
        editor.preferences.add_recent(editor.file.path);
    }
    if (editor.prompts.size() > earlier_prompts) {
        editor.prompts.back().retry = [file, options](Editor& e) { open_file(e, file, options); };
    }
}

void choose_and_open(Editor& editor) {
    choose_file(editor,
                {.purpose = FileChooser::Purpose::open_scene,
                 .title = editor.host.choose_file ? "Open a scene or a level"
                                                  : "Open a scene, a level or a folder of levels",
                 .extensions = {".json", ".map", ".tmx", ".tmj", ".world", ".ldtk", ".ldtkl"}},
                [&editor](const fs::path& file) { open_file(editor, file); });
}

void choose_and_open_folder(Editor& editor) {
    choose_file(editor,
                {.purpose = FileChooser::Purpose::open_folder, .title = "Open a folder of levels"},
                [&editor](const fs::path& folder) { open_file(editor, folder); });
}

void accept_folder(Editor& editor) {
    const FileChooser chooser = *std::exchange(editor.chooser, std::nullopt);
    chooser.chosen(typed_folder(chooser));
}

void open_example(Editor& editor, const fs::path& file) {
    show_opened(editor, editor.storage.open_copy(file), "The example could not be opened");
}

void open_link(Editor& editor, std::string_view fragment, const Action& opened) {
    auto linked = read_link(fragment);
    if (!linked) {
        show_error(editor, "The link could not be opened", linked.error().message);
        return;
    }
    ask_to_save(editor, [scene = std::move(*linked), opened](Editor& e) {
        e.storage.open_named(scene.loaded, scene.name);
        show_new_document(e);
        if (opened) {
            opened(e);
        }
    });
}

fs::path main_file_of(std::span<const fs::path> files) {
    std::vector<std::pair<Rank, fs::path>> ranked;
    for (const fs::path& file : files) {
        ranked.emplace_back(rank_of(file), file);
    }
    std::ranges::sort(ranked);
    const auto& [rank, file] = ranked.front();
    const bool has_peer = ranked.size() > 1 && ranked[1].first == rank;
    return rank == Rank::map && has_peer ? file.parent_path() : file;
}

void adopt_scene(Editor& editor, OpenedScene opened, const fs::path& file) {
    editor.storage.replace(std::move(opened), file);
    show_new_document(editor);
}

std::vector<fs::path> list_examples(const fs::path& folder) {
    std::vector<fs::path> files;
    std::error_code missing;
    for (const auto& entry : fs::directory_iterator(folder, missing)) {
        if (entry.path().extension() == ".json") {
            files.push_back(entry.path());
        }
    }
    std::ranges::sort(files, {},
                      [](const fs::path& file) { return std::pair(file.stem() != "stage", file); });
    return files;
}

void choose_walls(Editor& editor) {
    Source source = editor.scene().source.value();
    auto project = read_project(source);
    if (!project && !source.level.empty()) {
        // A level may have been renamed, and this is where the user would choose it again.
        set_level_names(source, {});
        project = read_project(source);
    }
    Scene own = editor.document.snapshot();
    std::erase_if(own.obstacles, [](const Obstacle& obstacle) { return obstacle.linked; });
    show_picker(editor, std::move(project), source, std::move(own));
}

bool can_unlink(Editor& editor, const Scene& scene) {
    for (const SceneLevel& level : scene.levels.all()) {
        if (!level.problem.empty()) {
            show_error(editor, "The walls cannot be copied",
                       level.problem + ". A copy would have that level all solid.");
            return false;
        }
    }
    return true;
}

void accept_choice(Editor& editor) {
    if (editor.picker) {
        editor.picker->catch_up();
    }
    if (!editor.picker || !editor.picker->is_ready()) {
        return;
    }
    if (!editor.picker->stay_linked && !can_unlink(editor, editor.picker->preview().scene)) {
        return;
    }
    const LevelPicker picker = *std::exchange(editor.picker, std::nullopt);
    const Source source = picker.source();
    if (picker.is_for_open_scene()) {
        editor.document.apply(change_source(editor.scene(), source, picker.preview().scene));
        editor.storage.poll_level(editor.now);
        return;
    }
    OpenedScene opened = picker.preview();
    opened.level = source.level;
    if (picker.stay_linked) {
        opened.scene = linked_scene(picker.preview(), source.file, source.file);
        opened.scene.source = source;
    }
    editor.storage.replace(std::move(opened), source.file, picker.watch());
    show_new_document(editor);
    editor.preferences.add_recent(editor.file.path);
    notify(editor,
           picker.preview().landmarks.empty()
               ? "Press T and drag from a start to a goal"
               : "Right-click where the player starts, or press T and drag between landmarks");
}

void offer_recovery(Editor& editor) {
    editor.storage.recovery().note_locked_copies(editor.now);
    if (const auto copy = editor.storage.recovery().find_abandoned()) {
        offer_copy(editor, *copy);
    }
}

bool poll_files(Editor& editor) {
    bool changed = editor.picker && editor.picker->follow(editor.now);
    if (editor.tools.drag) {
        return changed;
    }
    changed = (!has_dialog(editor) && poll_scene_file(editor)) || changed;
    const DiskChange level = editor.storage.poll_level(editor.now);
    if (level == DiskChange::reloaded) {
        notify(editor, editor.storage.changed_level_file().filename().string() +
                           " changed and was reloaded");
    }
    const auto copy =
        has_dialog(editor) ? std::nullopt : editor.storage.recovery().find_released(editor.now);
    if (copy) {
        offer_copy(editor, *copy);
    }
    return changed || level != DiskChange::none || copy;
}

} // namespace fourcorner::editor
