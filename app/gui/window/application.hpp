#pragma once

#include <gui/window/renderer.hpp>
#include <gui/window/window.hpp>

namespace fourcorner::gui {

/// What the command line asks for.
struct Launch {
    /// With none, the first example opens.
    std::filesystem::path scene;
    OpenOptions open;
    /// Draw the window once, into this file, and remember nothing.
    std::filesystem::path screenshot;
    /// In place of the remembered ones.
    std::optional<std::pair<int, int>> size;
    std::optional<picture::Theme> theme;
    std::optional<double> scale;
};

/// The editor in its window.
class Application {
public:
    /// Throws `std::runtime_error` if the window cannot be opened.
    explicit Application(const Launch& launch);

    /// Runs until the user closes the window. It sleeps whenever there is nothing new to draw.
    void run();
    [[nodiscard]] Result<void> take_screenshot(const std::filesystem::path& file);

private:
    [[nodiscard]] editor::Platform platform();
    void open_first_scene(const Launch& launch);
    void draw();

    // Those that are declared later rely on the earlier, until they are destroyed.
    Window window_;
    std::atomic<bool> news_ = false;
    editor::Editor editor_;
    Interface interface_;
    Renderer renderer_;
};

} // namespace fourcorner::gui
