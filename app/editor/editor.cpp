#include <editor/editor.hpp>

#include <editor/commands/files.hpp>
#include <editor/view/framing.hpp>

namespace fourcorner::editor {

bool advance(Editor& editor, double now) {
    const double elapsed = now - std::exchange(editor.now, now);
    bool changed = editor.playback.is_running();
    if (changed) {
        editor.playback.advance(elapsed);
    }
    if (!editor.notice.text.empty() && now >= editor.notice.until) {
        editor.notice = {};
        changed = true;
    }
    changed = poll_files(editor) || changed;
    changed = finish_export(editor) || changed;
    if (const auto failure = editor.storage.update_recovery_copy(now)) {
        notify(editor, "Unsaved work is not being kept safe: " + failure->message);
        changed = true;
    }
    if (editor.preference_file.is_due(editor.preferences, now)) {
        remember_preferences(editor);
        changed = true;
    }
    return changed;
}

std::optional<double> time_until_next_update(const Editor& editor) {
    if (editor.playback.is_running()) {
        return 0;
    }
    const bool polls = !editor.notice.text.empty() || editor.storage.needs_polling() ||
                       editor.preferences != editor.preference_file.saved() ||
                       editor.pending_export || editor.scene().backdrop;
    return polls ? std::optional(FileWatch::interval) : std::nullopt;
}

void remember_preferences(Editor& editor) {
    if (const auto saved = editor.preference_file.save(editor.preferences, editor.now); !saved) {
        notify(editor, "Preferences are not being kept: " + saved.error().message);
    }
}

void refresh(Editor& editor) {
    if (const auto place = editor.playback.take_place_to_follow()) {
        keep_in_view(editor.camera, editor.document, *place);
    }
    editor.scheduler.update(editor.document, {.trip = editor.document.current_answer(),
                                              .layers = editor.preferences.layers,
                                              .area = editor.camera.viewport().visible(),
                                              .heat_map = editor.heat_map,
                                              .lacks_level = editor.storage.lacks_level()});
    editor.problems.update(editor.scene(), editor.results());
}

picture::View view_of(const Editor& editor) {
    return {.viewport = editor.camera.viewport(),
            .theme = editor.preferences.theme,
            .layers = editor.preferences.layers,
            .trip = editor.document.current_answer(),
            .tick = editor.playback.tick(),
            .events = editor.playback.events_shown(),
            .speech = std::string(editor.playback.arrival_line()),
            .selected_obstacles = editor.document.selection().obstacles,
            .selected_landmark = editor.document.selected_landmark()};
}

Canvas canvas_of(const Editor& editor) {
    const picture::Layers layers = editor.preferences.layers;
    const bool ctrl_held = editor.tools.pointer && editor.tools.pointer->held.ctrl;
    const Snapper snapper{editor.document, editor.camera.viewport().visible(),
                          editor.camera.pixel(), editor.preferences.snap && !ctrl_held,
                          layers.has(picture::Layer::landmarks)};
    return {editor.document, editor.camera, editor.results(), layers, snapper};
}

std::string window_title(const Editor& editor) {
    return editor.file.name + (editor.document.modified() ? " *" : "") + " - Fourcorner";
}

bool has_trip(const Editor& editor) {
    return !editor.scene().trips.empty();
}

} // namespace fourcorner::editor
