#include <editor/files/scene_files.hpp>

#include <editor/levels/levels.hpp>
#include <editor/tools/pointer.hpp>
#include <editor/view/framing.hpp>

#include <fourcorner/scene/scene_file.hpp>

namespace fourcorner::editor {

namespace fs = std::filesystem;

namespace {

/// Rewrites the paths that a scene holds. The document keeps them absolute, so that they, and those
/// in its history, stay true wherever it is saved next.
void rewrite_paths(Scene& scene, const std::function<fs::path(const fs::path&)>& rewritten) {
    if (scene.backdrop) {
        scene.backdrop->file = rewritten(scene.backdrop->file).generic_string();
    }
    if (scene.source) {
        scene.source->file = rewritten(scene.source->file).generic_string();
    }
}

fs::path full_path(const fs::path& file) {
    std::error_code error;
    const fs::path folder = weakly_canonical(absolute(file, error).parent_path(), error);
    return error ? file : folder / file.filename();
}

/// Like `adopt_scene`, but leaves the view as it is.
void take_scene(Editor& editor, OpenedScene opened, const fs::path& file) {
    cancel_drag(editor);
    rewrite_paths(opened.scene,
                  [&](const fs::path& path) { return full_path(file.parent_path() / path); });
    editor.document.reset(std::move(opened.scene));
    editor.file = {.name = file.filename().string(),
                   .path = file,
                   .imported = opened.imported,
                   .warnings = std::move(opened.warnings),
                   .landmarks = std::move(opened.landmarks),
                   .watch = Watch({file})};
    if (const auto& source = editor.scene().source) {
        editor.file.level = {source, !opened.solid.empty(), opened.level_files,
                             Watch(opened.level_files), editor.file.warnings};
        // Only its walls follow a level that is linked: the trips and settings stay.
        editor.file.watch = opened.imported ? Watch() : editor.file.watch;
    } else if (opened.imported) {
        editor.file.options = {std::move(opened.solid), std::move(opened.level)};
    }
}

/// Keeps the scene, but as one that has no file.
void forget_path(OpenFile& file) {
    file.path.clear();
    file.watch = {};
}

/// The open scene as it would be written to `file`.
Scene scene_for(const Editor& editor, const fs::path& file) {
    Scene scene = editor.document.snapshot();
    rewrite_paths(
        scene, [&](const fs::path& path) { return path.lexically_proximate(file.parent_path()); });
    return scene;
}

bool is_same_on_disk(const Editor& editor) {
    if (!editor.file.is_scene_file()) {
        return false;
    }
    const auto loaded = load_scene(editor.file.path);
    return loaded && scene_text(loaded->scene) == scene_text(scene_for(editor, editor.file.path));
}

bool is_gone_from_disk(const OpenFile& file) {
    std::error_code error;
    return !file.path.empty() && !exists(file.path, error);
}

bool write_scene(Editor& editor, const fs::path& file) {
    end_drag(editor);
    const bool was_gone = is_gone_from_disk(editor.file);
    if (const auto saved = save_scene(scene_for(editor, file), file); !saved) {
        complain(editor, "The scene was not saved", saved.error().message);
        return false;
    }
    editor.document.mark_saved();
    editor.recovery.discard();
    if (was_gone) {
        editor.file.warnings.clear();
    }
    editor.file.name = file.filename().string();
    editor.file.path = file;
    editor.file.imported = false;
    editor.file.options = {};
    editor.file.watch = Watch({file});
    editor.preferences.add_recent(file);
    notify(editor, "Saved " + editor.file.name);
    return true;
}

void reload(Editor& editor) {
    const fs::path file = editor.file.path;
    auto opened = open_scene(file, editor.file.options);
    if (!opened) {
        editor.file.warnings = {opened.error().message + ". This is the last version that loaded."};
        return;
    }
    const std::size_t trip = editor.document.current_trip().value_or(0);
    take_scene(editor, std::move(*opened), file);
    editor.document.set_current_trip(trip);
    notify(editor, editor.file.name + " changed on disk and was reloaded");
}

void recover(Editor& editor, const std::shared_ptr<Stash>& stash) {
    auto opened = open_scene(stash->scene_file());
    if (!opened) {
        complain(editor, "The work could not be recovered", opened.error().message);
        return;
    }
    adopt_scene(editor, std::move(*opened), stash->scene_file());
    const OpenFile origin = stash->origin();
    editor.file.name = origin.name;
    editor.file.path = origin.path;
    editor.file.watch = Watch({origin.path});
    editor.document.mark_unsaved();
    editor.recovery.adopt(stash);
}

} // namespace

void settle_unsaved(Editor& editor, Action next) {
    if (!editor.document.modified() && !is_gone_from_disk(editor.file)) {
        next(editor);
        return;
    }
    ask(editor, {"Save changes to " + editor.file.name + "?",
                 "If you discard them, they cannot be brought back.",
                 {{"Save", "Save the changes, then go on", [next](Editor& e) { save(e, next); }},
                  {"Discard", "Go on without saving", next},
                  {"Cancel", "Go back to the scene"}}});
}

void new_scene(Editor& editor) {
    adopt_scene(editor, {}, {});
    editor.file = {};
}

void open_file(Editor& editor, const fs::path& file, const OpenOptions& options) {
    if (const FileKind kind = kind_of(file);
        kind == FileKind::tiled_map || kind == FileKind::ldtk_project) {
        open_level(editor, file, options);
        return;
    }
    auto opened = open_scene(file, options);
    if (!opened) {
        complain(editor, file.filename().string() + " could not be opened", opened.error().message);
        return;
    }
    adopt_scene(editor, std::move(*opened), file);
    editor.preferences.add_recent(editor.file.path);
}

void open_example(Editor& editor, const fs::path& file) {
    auto opened = open_scene(file);
    if (!opened) {
        complain(editor, "The example could not be opened", opened.error().message);
        return;
    }
    adopt_scene(editor, std::move(*opened), file);
    forget_path(editor.file);
}

void adopt_scene(Editor& editor, OpenedScene opened, const fs::path& file) {
    take_scene(editor, std::move(opened), full_path(file));
    // A level that was still to be opened would replace this scene unasked.
    editor.picker.reset();
    choose_tool(editor, Tool::select);
    editor.playback.pause();
    editor.playback.seek(0);
    editor.events_shown.reset();
    editor.backdrop_pixels.reset();
    fit_scene(editor);
}

void choose_and_open(Editor& editor) {
    choose_file(editor, {.title = "Open a scene or a level",
                         .verb = "Open",
                         .extensions = {".json", ".map", ".tmx", ".tmj", ".ldtk"},
                         .chosen = [](Editor& e, const fs::path& file) { open_file(e, file); }});
}

void save(Editor& editor, Action next) {
    if (!editor.file.is_scene_file()) {
        save_as(editor, std::move(next));
    } else if (write_scene(editor, editor.file.path) && next) {
        next(editor);
    }
}

void save_as(Editor& editor, Action next) {
    fs::path suggestion = fs::path(editor.file.name).replace_extension(".json");
    if (editor.file.imported && suggestion == editor.file.name) {
        suggestion.replace_extension(".scene.json");
    }
    const auto chosen = [next = std::move(next)](Editor& e, const fs::path& file) {
        if (kind_of(file) != FileKind::scene) {
            complain(e, "The scene was not saved",
                     file.string() +
                         " is a level, and levels are never written. Choose another name.");
        } else if (write_scene(e, full_path(file)) && next) {
            next(e);
        }
    };
    choose_file(editor, {.title = "Save the scene",
                         .verb = "Save",
                         .writes = true,
                         .extensions = {".json"},
                         .typed = suggestion.string(),
                         .chosen = chosen});
}

void close_editor(Editor& editor) {
    // A second click on the window's close button must not ask twice.
    editor.chooser.reset();
    editor.picker.reset();
    editor.questions.clear();
    settle_unsaved(editor, [](Editor& e) {
        e.recovery.discard();
        e.done = true;
    });
}

bool watch_file(Editor& editor) {
    if (editor.file.path.empty() || has_dialog(editor) || editor.tools.drag ||
        !editor.file.watch.poll(editor.now)) {
        return false;
    }
    if (is_gone_from_disk(editor.file)) {
        editor.file.warnings = {editor.file.name +
                                " is no longer on disk. Save to keep the scene."};
    } else if (is_same_on_disk(editor)) {
        editor.document.commit();
        editor.document.mark_saved();
        editor.file.warnings.clear();
    } else if (!editor.document.modified()) {
        reload(editor);
    } else {
        const Action keep = [](Editor& e) { e.document.mark_unsaved(); };
        ask(editor, {editor.file.name + " has changed on disk",
                     "Reloading it discards the changes that you have made here.",
                     {{"Keep mine", "Leave the scene as it is here", keep},
                      {"Reload", "Take the version on disk", reload}},
                     /*on_escape=*/0});
    }
    return true;
}

void offer_recovery(Editor& editor) {
    const std::shared_ptr<Stash> stash = editor.recovery.find_abandoned();
    if (!stash) {
        return;
    }
    const Action discard = [stash](Editor& e) {
        stash->discard();
        offer_recovery(e);
    };
    ask(editor,
        {"Recover unsaved work?",
         "Fourcorner stopped before the changes to " + stash->origin().name + " were saved.",
         {{"Recover", "Open the unsaved work", [stash](Editor& e) { recover(e, stash); }},
          {"Discard", "Delete the unsaved work", discard},
          {"Later", "Offer it again at the next start"}}});
}

std::vector<fs::path> list_examples(const fs::path& folder) {
    std::vector<fs::path> files;
    std::error_code none_then;
    for (const auto& entry : fs::directory_iterator(folder, none_then)) {
        if (entry.path().extension() == ".json") {
            files.push_back(entry.path());
        }
    }
    std::ranges::sort(files, {},
                      [](const fs::path& file) { return std::pair(file.stem() != "stage", file); });
    return files;
}

} // namespace fourcorner::editor
