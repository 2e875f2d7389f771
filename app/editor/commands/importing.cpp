#include <editor/commands/files.hpp>

#include <editor/commands/pointer.hpp>
#include <editor/document/scene_edits.hpp>
#include <editor/storage/scene_paths.hpp>
#include <report/wording.hpp>

#include <fourcorner/import/trips_file.hpp>
#include <fourcorner/scene/detail/paths.hpp>

namespace fourcorner::editor {

namespace fs = std::filesystem;

namespace {

FileChooser backdrop_chooser(Editor& editor) {
    const auto chosen = [&editor](const fs::path& file) {
        Backdrop backdrop = editor.scene().backdrop.value_or(Backdrop{});
        if (const auto& bounds = editor.scene().bounds; bounds && !editor.scene().backdrop) {
            backdrop.position = corner_of(*bounds, Corner::top_left);
        }
        backdrop.file = fourcorner::detail::path_text(full_path(file));
        Edit edit = set_backdrop("Set backdrop", std::move(backdrop));
        edit.selection = {Selection::Part::backdrop};
        editor.document.apply(std::move(edit));
    };
    return {{.purpose = FileChooser::Purpose::import_file,
             .title = "Choose a picture to trace over",
             .extensions = {".png", ".jpg", ".jpeg"}},
            chosen};
}

FileChooser trips_chooser(Editor& editor) {
    const auto chosen = [&editor](const fs::path& file) {
        auto trips = load_trips(file);
        if (!trips) {
            show_error(editor, "The trips could not be read", trips.error().message);
            return;
        }
        const std::string count = report::count_words(trips->size(), "trip");
        Scene imported;
        imported.levels = editor.scene().levels;
        replace_trips(imported, std::move(*trips));
        Edit edit{.name = "Import trips",
                  .trips = {{0, editor.scene().trips.size(), std::move(imported.trips)}}};
        if (!editor.document.accepts(edit)) {
            show_error(editor, "The trips were not imported",
                       file.string() + " has an offset that makes this agent over 20,000 tall.");
            return;
        }
        notify(editor, "Imported " + count);
        editor.document.apply(std::move(edit));
    };
    return {{.purpose = FileChooser::Purpose::import_file,
             .title = "Import trips",
             .extensions = {".scen", ".jsonl"}},
            chosen};
}

} // namespace

void choose_backdrop(Editor& editor) {
    const FileChooser chooser = backdrop_chooser(editor);
    choose_file(editor, chooser.request, chooser.chosen);
}

void choose_trips(Editor& editor) {
    const FileChooser chooser = trips_chooser(editor);
    choose_file(editor, chooser.request, chooser.chosen);
}

void drop_file(Editor& editor, const fs::path& file) {
    if (has_dialog(editor)) {
        return;
    }
    end_drag(editor);
    for (const FileChooser& chooser : {backdrop_chooser(editor), trips_chooser(editor)}) {
        if (std::ranges::count(chooser.request.extensions, extension_of(file)) > 0) {
            chooser.chosen(file);
            return;
        }
    }
    ask_to_save(editor, [file](Editor& e) { open_file(e, file); });
}

} // namespace fourcorner::editor
