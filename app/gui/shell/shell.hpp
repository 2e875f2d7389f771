#pragma once

#include <gui/shell/renderer.hpp>

#include <atomic>

namespace fourcorner::gui {

/// The editor with its interface and its renderer: all that a desktop window and a web page share.
/// It needs a current OpenGL context.
class Shell {
public:
    /// It fills in the host's `view_as_png`.
    Shell(platform::Host host, const std::vector<std::filesystem::path>& font_folders);

    [[nodiscard]] editor::Editor& editor() { return editor_; }
    [[nodiscard]] Interface& ui() { return interface_; }

    /// Opens the first example, if there is one.
    void open_first_example();

    /// Does what depends on time, and takes the jobs' results. Returns whether to `draw`.
    [[nodiscard]] bool advance(double now);
    /// Processes all queued input, and paints the last frame.
    void draw(const Screen& screen);
    /// How many seconds the host may sleep. Empty if only an event can give it anything to do.
    [[nodiscard]] std::optional<double> time_to_sleep() const;

    /// As of the last frame.
    [[nodiscard]] static editor::Cursor cursor();

private:
    [[nodiscard]] platform::Host completed(platform::Host host);

    // The order matters: each member uses those before it until it is destroyed.
    std::atomic<bool> has_results_ = false;
    editor::Editor editor_;
    Interface interface_;
    Renderer renderer_;
};

} // namespace fourcorner::gui
