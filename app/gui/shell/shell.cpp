#include <gui/shell/shell.hpp>

#include <editor/commands/files.hpp>

namespace fourcorner::gui {

Shell::Shell(platform::Host host, const std::vector<std::filesystem::path>& font_folders)
    : editor_(completed(std::move(host))),
      interface_(editor_, font_folders,
                 {upload_fonts,
                  [this](const Image& image) { return renderer_.upload_backdrop(image); },
                  [this](std::size_t slot, const Image& image) {
                      return renderer_.upload_art(slot, image);
                  }}) {
    new_scene(editor_);
}

platform::Host Shell::completed(platform::Host host) {
    host.view_as_png = [this] { return png_bytes(capture_frame(interface_.build_picture())); };
    host.wake = [this, wake = std::move(host.wake)] {
        has_results_ = true;
        wake();
    };
    return host;
}

void Shell::open_first_example() {
    if (const auto examples = editor::list_examples(editor_.host.examples_folder);
        !examples.empty()) {
        open_example(editor_, examples.front());
    }
}

bool Shell::advance(double now) {
    if (editor::advance(editor_, now) || has_results_.exchange(false) ||
        interface_.poll_images(now)) {
        interface_.invalidate();
    }
    return interface_.time_until_next_frame() == 0;
}

void Shell::draw(const Screen& screen) {
    do {
        interface_.build_frame(screen);
    } while (interface_.has_input() && !editor_.done);
    paint_frame();
}

std::optional<double> Shell::time_to_sleep() const {
    const auto frame = interface_.time_until_next_frame();
    const auto update = time_until_next_update(editor_);
    return frame && (!update || *frame < *update) ? frame : update;
}

editor::Cursor Shell::cursor() {
    const bool over_text = ImGui::GetMouseCursor() == ImGuiMouseCursor_TextInput;
    return over_text ? editor::Cursor::text : context().cursor;
}

} // namespace fourcorner::gui
