#include <gui/window/application.hpp>

#include <editor/commands/files.hpp>

#include <fourcorner/scene/detail/paths.hpp>
#include <fourcorner/scene/disk.hpp>

namespace fourcorner::gui {

namespace fs = std::filesystem;

namespace {

/// Even where the driver does not wait for the display, playback draws no more often than this.
constexpr double frame_seconds = 1.0 / 120;

std::pair<int, int> first_size(const Launch& launch) {
    const auto remembered = editor::load_preferences(platform::config_folder());
    return launch.size.value_or(std::pair(remembered.window_width, remembered.window_height));
}

platform::Host desktop_host() {
    const auto read_clipboard = [] {
        const char* text = glfwGetClipboardString(nullptr);
        return std::string(text ? text : "");
    };
    const auto write_clipboard = [](const std::string& text) {
        glfwSetClipboardString(nullptr, text.c_str());
    };
    return {.config_folder = platform::config_folder(),
            .examples_folder = fourcorner::detail::normal_path(platform::program_folder() /
                                                               FOURCORNER_SCENES_FROM_BIN),
            .clipboard = {read_clipboard, write_clipboard},
            .wake = glfwPostEmptyEvent,
            .seed = platform::random_number()};
}

} // namespace

Application::Application(const Launch& launch)
    : window_(first_size(launch), launch.screenshot.empty()),
      shell_(dialog_.serving(desktop_host()),
             platform::font_folders(platform::program_folder().parent_path())) {
    editor_.preferences.theme = launch.theme.value_or(editor_.preferences.theme);
    editor_.preferences.scale = launch.scale.value_or(editor_.preferences.scale);
    last_scale_ = window_.scale_for(editor_.preferences.scale);
    if (!launch.size) {
        window_.make_room_for(editor_.preferences.scale);
    }
    launch.scene.empty() ? shell_.open_first_example()
                         : open_file(editor_, launch.scene, launch.open);
}

void Application::start() {
    window_.listen({.input = [this](const InputEvent& event) { interface_.push(event); },
                    .dropped =
                        [this](const fs::path& file) {
                            drop_file(editor_, file);
                            interface_.invalidate();
                        },
                    .close_requested =
                        [this] {
                            close_editor(editor_);
                            interface_.invalidate();
                        },
                    .damaged = [this] { interface_.invalidate(); },
                    .needs_frame = [this] { std::ignore = frame(); }});
    offer_recovery(editor_);
}

std::optional<double> Application::frame() {
    const double began = platform::now();
    if (shell_.advance(began)) {
        draw();
    }
    if (dialog_.show_if_asked(editor_)) {
        interface_.invalidate();
    }
    if (editor_.done) {
        remember_preferences(editor_);
        return 0;
    }
    const auto sleep = shell_.time_to_sleep();
    const double rest_of_frame = began + frame_seconds - platform::now();
    return sleep ? std::optional(std::max(*sleep, rest_of_frame)) : std::nullopt;
}

void Application::draw() {
    const double scale = editor_.preferences.scale;
    shell_.draw(window_.screen(scale));
    window_.present();
    window_.set_title(window_title(editor_));
    window_.set_cursor(Shell::cursor());
    // The user may choose another scale, or move the window to a screen that has one.
    if (const float now = window_.scale_for(editor_.preferences.scale);
        std::exchange(last_scale_, now) != now) {
        window_.make_room_for(editor_.preferences.scale);
    }
    std::tie(editor_.preferences.window_width, editor_.preferences.window_height) = window_.size();
}

Result<void> Application::take_screenshot(const fs::path& file) {
    if (!editor_.prompts.empty()) {
        return tl::unexpected(Error{editor_.prompts.back().text});
    }
    std::error_code missing;
    const auto& backdrop = editor_.scene().backdrop;
    if (is_regular_file(file, missing) && file_size(file, missing) > 0 &&
        (!read_file(file).value_or("").starts_with("\x89PNG") ||
         (backdrop && equivalent(file, backdrop->file, missing)))) {
        return failure(file.string(), "is no screenshot, so it is not replaced");
    }
    const Screen screen = window_.screen(editor_.preferences.scale);
    while (interface_.time_until_next_frame() == 0) {
        interface_.build_frame(screen);
        if (interface_.art().finish() || editor_.scheduler.busy()) {
            editor_.scheduler.finish();
            interface_.invalidate();
        }
    }
    return png_bytes(capture_frame(screen)).and_then([&](const std::string& bytes) {
        return write_file(file, bytes);
    });
}

} // namespace fourcorner::gui
