#include <editor/commands/command.hpp>

#include <editor/tools/pointer.hpp>

namespace fourcorner::editor {

std::array<const CommandGroup*, 6> command_groups() {
    return {&commands::tool_group, &commands::playback_group, &commands::edit_group,
            &commands::file_group, &commands::view_group,     &commands::check_group};
}

void run(Editor& editor, const Command& command) {
    end_drag(editor);
    if (command.enabled(editor)) {
        command.action(editor);
    }
}

} // namespace fourcorner::editor
