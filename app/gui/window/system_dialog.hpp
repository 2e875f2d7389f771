#pragma once

#include <editor/editor.hpp>
#include <platform/file_dialog.hpp>

namespace fourcorner::gui {

/// Lets the editor use the system's file dialog, where there is one. Such a dialog passes on the
/// window's events while it waits, so it is shown between frames and never within one.
class SystemDialog {
public:
    /// `host`, with its requests for files sent here.
    [[nodiscard]] platform::Host serving(platform::Host host);

    /// Shows the dialog that the editor asked for, if it did, and returns whether it did.
    bool show_if_asked(editor::Editor& editor);

private:
    platform::FileDialog show_ = platform::system_file_dialog();
    std::optional<std::pair<platform::FileRequest, platform::FileChosen>> asked_;
};

} // namespace fourcorner::gui
