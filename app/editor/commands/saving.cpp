#include <editor/commands/files.hpp>

#include <editor/commands/pointer.hpp>
#include <editor/storage/source_levels.hpp>

namespace fourcorner::editor {

namespace fs = std::filesystem;

namespace {

void ask_to_overwrite(Editor& editor, const Fingerprint& theirs, const Action& next) {
    const Action overwrite = [theirs, next](Editor& e) {
        e.storage.keep_mine(theirs);
        save(e, next);
    };
    const bool is_sure = !editor.file.contents.empty();
    ask(editor,
        {editor.file.name + (is_sure ? " has changed on disk" : " may have changed on disk"),
         "Overwriting it discards what was changed there.",
         {{"Save as…", "Keep both versions", [next](Editor& e) { save_as(e, next); }},
          {"Overwrite", "Replace the version on disk with this one", overwrite},
          {"Cancel", "Go back to the scene"}}});
}

void report_unsaved(Editor& editor, const fs::path& file, const Error& error, const Action& next) {
    const auto theirs = editor.storage.is_own_file(file) ? editor.storage.conflict() : std::nullopt;
    theirs ? ask_to_overwrite(editor, *theirs, next)
           : show_error(editor, "The scene was not saved", error.message);
}

void save_to(Editor& editor, const fs::path& file, const Action& next) {
    end_drag(editor);
    auto begun = editor.storage.begin_save(file);
    if (!begun) {
        report_unsaved(editor, file, begun.error(), next);
        return;
    }
    const auto pending = std::make_shared<const PendingSave>(std::move(*begun));
    const auto finish = [&editor, pending, next](const Result<std::string>& delivered) {
        if (!delivered) {
            report_unsaved(editor, pending->path, delivered.error(), next);
            return;
        }
        editor.preferences.add_recent(pending->path);
        notify(editor,
               delivered->empty() ? "Saved " + pending->path.filename().string() : *delivered);
        if (editor.storage.finish_save(*pending) && next) {
            // There may have been more edits while the file was being written.
            ask_to_save(editor, next);
        }
    };
    editor.host.deliver(
        pending->path, [&](const fs::path& to) { return save_scene(pending->scene, to); }, finish);
}

/// Where the levels are, if the scene was made of several and has not had a file of its own.
std::optional<fs::path> folder_for_new_project(const Editor& editor) {
    const Scene& scene = editor.scene();
    // Recovered work has no path, but keeps the name of what it was made from.
    if (!editor.file.imported && extension_of(editor.file.name) == ".json") {
        return std::nullopt;
    }
    const fs::path levels = scene.source ? fs::path(scene.source->file) : editor.file.path;
    if (levels.empty() ||
        (!scene.levels.are_several() && kind_of(levels) != FileKind::several_levels)) {
        return std::nullopt;
    }
    return folder_of_levels(levels);
}

} // namespace

void ask_to_save(Editor& editor, Action next) {
    if (!editor.storage.has_unsaved_work()) {
        next(editor);
        return;
    }
    ask(editor, {"Save changes to " + editor.file.name + "?",
                 "If you discard them, they cannot be brought back.",
                 {{"Save", "Save the changes, then go on", [next](Editor& e) { save(e, next); }},
                  {"Discard", "Go on without saving", next},
                  {"Cancel", "Go back to the scene"}}});
}

void save(Editor& editor, const Action& next) {
    editor.file.is_scene_file() ? save_to(editor, editor.file.path, next) : save_as(editor, next);
}

void save_as(Editor& editor, Action next) {
    fs::path suggestion = fs::path(editor.file.name).replace_extension(".json");
    if (editor.file.imported && suggestion == editor.file.name) {
        suggestion.replace_extension(".scene.json");
    }
    platform::FileRequest request{.purpose = FileChooser::Purpose::save_scene,
                                  .title = "Save the scene",
                                  .extensions = {".json"},
                                  .name = suggestion.string()};
    if (const auto folder = folder_for_new_project(editor)) {
        request.folder = *folder;
        request.name = project_file_name;
    }
    choose_file(
        editor, std::move(request),
        [&editor, then = std::move(next)](const fs::path& file) { save_to(editor, file, then); });
}

void close_editor(Editor& editor) {
    // A second click on the window's close button must not ask twice.
    editor.chooser.reset();
    editor.picker.reset();
    editor.prompts.clear();
    ask_to_save(editor, [](Editor& e) {
        e.storage.recovery().discard();
        e.done = true;
    });
}

} // namespace fourcorner::editor
