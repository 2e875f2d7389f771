#pragma once

#include <gui/shell/shell.hpp>
#include <gui/window/system_dialog.hpp>
#include <gui/window/window.hpp>

namespace fourcorner::gui {

/// What the command line asks for.
struct Launch {
    /// With none, the first example opens.
    std::filesystem::path scene;
    OpenOptions open;
    /// Draw the window once, into this file, and remember nothing.
    std::filesystem::path screenshot;
    /// These override the preferences.
    std::optional<std::pair<int, int>> size;
    std::optional<picture::Theme> theme;
    std::optional<double> scale;
};

/// The editor in its window.
class Application {
public:
    /// Throws `std::runtime_error` if the window cannot be opened.
    explicit Application(const Launch& launch);

    /// Starts to take input, and offers any work that can be recovered.
    void start();
    /// Does one frame. Returns how many seconds the caller may sleep, or nothing if only an event
    /// can make another frame necessary.
    [[nodiscard]] std::optional<double> frame();
    [[nodiscard]] bool done() const { return editor_.done; }

    [[nodiscard]] Result<void> take_screenshot(const std::filesystem::path& file);

private:
    void draw();

    // The order matters: each member uses those before it until it is destroyed.
    Window window_;
    float last_scale_ = 1;
    SystemDialog dialog_;
    Shell shell_;
    /// Short names for the parts of `shell_`.
    editor::Editor& editor_ = shell_.editor();
    Interface& interface_ = shell_.ui();
};

} // namespace fourcorner::gui
