#include <gui/window/system_dialog.hpp>

#include <utility>

namespace fourcorner::gui {

platform::Host SystemDialog::serving(platform::Host host) {
    if (show_) {
        host.choose_file = [this](const platform::FileRequest& request,
                                  const platform::FileChosen& chosen) {
            asked_.emplace(request, chosen);
        };
    }
    return host;
}

bool SystemDialog::show_if_asked(editor::Editor& editor) {
    if (!asked_) {
        return false;
    }
    const auto [request, chosen] = *std::exchange(asked_, std::nullopt);
    const auto file = show_(request);
    // The dialog may have been open for long, and a notice is timed from the editor's clock.
    advance(editor, platform::now());
    if (!file) {
        show_error(editor, request.title, file.error().message);
    } else if (*file) {
        chosen(**file);
    }
    return true;
}

} // namespace fourcorner::gui
