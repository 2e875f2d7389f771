#include <editor/commands/command.hpp>

#include <editor/commands/pointer.hpp>
#include <editor/view/framing.hpp>

namespace fourcorner::editor {

namespace {

constexpr const char* missing_level_words =
    "The linked level cannot be read, so the scene has none of its walls. Restore the level first";

} // namespace

bool Command::enabled(const Editor& editor) const {
    return offered(editor) && !(needs_level && editor.storage.lacks_level()) &&
           (applies == nullptr || applies(editor));
}

const char* Command::tooltip(const Editor& editor) const {
    return needs_level && editor.storage.lacks_level() ? missing_level_words : help;
}

std::array<const CommandGroup*, 6> command_groups() {
    return {&commands::tool_group, &commands::playback_group, &commands::edit_group,
            &commands::file_group, &commands::view_group,     &commands::check_group};
}

void run(Editor& editor, const Command& command) {
    end_drag(editor);
    if (command.enabled(editor)) {
        command.action(editor);
    } else if (command.needs_level && editor.storage.lacks_level()) {
        notify(editor, missing_level_words);
    }
}

void go_to_problem(Editor& editor, std::size_t row) {
    const Problem problem = editor.problems.all()[row];
    if (!editor.scheduler.has_seen(editor.document) || !is_current(editor.results(), problem)) {
        return;
    }
    Document& document = editor.document;
    editor.problems.visit(row);
    if (const auto place = place_of(document, editor.results(), problem)) {
        look_at(editor.camera, document, *place);
    }
    document.commit();
    if (problem.is_in_a_trip()) {
        document.select_answer(problem.index);
    } else if (problem.kind == Problem::Kind::broken_way) {
        document.select(
            Selection::of_landmark(document.binding()->landmark_of_trigger[problem.index]));
    } else if (const Gap* gap = gap_of(editor.results(), problem)) {
        const ObstacleId other = gap->second.value_or(gap->first);
        document.select(Selection::of(other != gap->first ? std::vector{gap->first, other}
                                                          : std::vector{gap->first}));
    } else {
        document.select({});
    }
}

} // namespace fourcorner::editor
