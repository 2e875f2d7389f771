#include <gui/window/application.hpp>
#include <platform/program.hpp>
#include <report/printable.hpp>

#include <CLI/CLI.hpp>

#include <sstream>

namespace {

using fourcorner::gui::Launch;
using fourcorner::picture::Theme;
using fourcorner::platform::tell_user;
using fourcorner::report::escape_controls;

void describe_options(CLI::App& parser, Launch& launch) {
    parser.allow_windows_style_options(false); // "/maps" is a path on every system.
    parser.set_version_flag("--version", "fourcorner-editor " FOURCORNER_VERSION);
    parser.add_option("SCENE", launch.scene,
                      "A scene, or a Tiled, LDtk or Moving AI level. With none, an example opens");
    parser.add_option("--solid", launch.open.solid, "What is solid in a level. May be repeated")
        ->type_name("RULE")
        ->allow_extra_args(false);
    parser.add_option("--level", launch.open.level, "Which level of an LDtk project")
        ->type_name("NAME");
    parser
        .add_option("--screenshot", launch.screenshot, "Draw the window once into a file, and exit")
        ->type_name("FILE.png");
    parser
        .add_option_function<std::pair<int, int>>(
            "--size", [&](const std::pair<int, int>& size) { launch.size = size; },
            "The window's size in pixels, such as 1920x1080")
        ->delimiter('x')
        ->check(CLI::Range(1, 8192))
        ->option_text("WxH");
    parser
        .add_option_function<std::string>(
            "--theme",
            [&](const std::string& name) {
                launch.theme = name == "light" ? Theme::light : Theme::dark;
            },
            "The colours")
        ->check(CLI::IsMember({"dark", "light"}))
        ->option_text("dark|light");
    parser
        .add_option_function<double>(
            "--scale", [&](double scale) { launch.scale = scale; },
            "The interface's scale, from 1 to 4")
        ->check(CLI::Range(1.0, 4.0))
        ->option_text("FACTOR");
}

int run_editor(const std::vector<std::string>& words) {
    Launch launch;
    CLI::App parser("Lay out obstacles and see whether an agent gets through.",
                    "fourcorner-editor");
    describe_options(parser, launch);
    parser.failure_message([](const CLI::App* app, const CLI::Error& error) {
        return escape_controls(CLI::FailureMessage::simple(app, error));
    });
    try {
        parser.parse(std::vector(words.rbegin(), words.rend()));
    } catch (const CLI::ParseError& error) {
        std::ostringstream answer;
        const bool was_asked_for = parser.exit(error, answer, answer) == 0;
        tell_user(was_asked_for ? stdout : stderr, answer.str());
        return was_asked_for ? 0 : 2;
    }

    fourcorner::gui::Application application(launch);
    if (launch.screenshot.empty()) {
        application.start();
        while (!application.done()) {
            fourcorner::gui::Window::wait(application.frame());
        }
    } else if (const auto taken = application.take_screenshot(launch.screenshot); !taken) {
        throw std::runtime_error(taken.error().message);
    }
    return 0;
}

} // namespace

int main(int argc, char** argv) {
    try {
        return run_editor(fourcorner::platform::start_program(argc, argv).words);
    } catch (const std::exception& error) {
        tell_user(stderr, "fourcorner-editor: " + escape_controls(error.what()) + '\n');
        return 2;
    }
}
