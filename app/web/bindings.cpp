#include <editor/commands/files.hpp>
#include <web/application.hpp>

#include <emscripten/bind.h>
#include <emscripten/html5_webgl.h>

namespace fourcorner::web {

namespace {

/// Returns whether the browser has WebGL 2.
bool start_webgl(const std::string& canvas_selector) {
    EmscriptenWebGLContextAttributes attributes;
    emscripten_webgl_init_context_attributes(&attributes);
    attributes.majorVersion = 2;
    attributes.alpha = attributes.depth = attributes.antialias = false;
    const auto context = emscripten_webgl_create_context(canvas_selector.c_str(), &attributes);
    return context != 0 &&
           emscripten_webgl_make_context_current(context) == EMSCRIPTEN_RESULT_SUCCESS;
}

std::string main_file_among(const Value& paths) {
    const auto names = emscripten::vecFromJSArray<std::string>(paths);
    return editor::main_file_of(std::vector<std::filesystem::path>(names.begin(), names.end()));
}

} // namespace

// page/editor.d.ts describes these.
EMSCRIPTEN_BINDINGS(editor) {
    emscripten::function("startWebGL", start_webgl);
    emscripten::function("mainFileAmong", main_file_among);
    emscripten::class_<Reply>("Reply").function("send", &Reply::send);
    emscripten::class_<Application>("Application")
        .constructor<Value>()
        .function("frame", &Application::frame)
        .function("wakeUp", &Application::wake_up)
        .function("keepWork", &Application::keep_work)
        .function("setModifiers", &Application::set_modifiers)
        .function("movePointer", &Application::move_pointer)
        .function("losePointer", &Application::lose_pointer)
        .function("setButton", &Application::set_button)
        .function("turnWheel", &Application::turn_wheel)
        .function("moveFingers", &Application::move_fingers)
        .function("learnKey", &Application::learn_key)
        .function("pressKey", &Application::press_key)
        .function("releaseKey", &Application::release_key)
        .function("releaseKeys", &Application::release_keys)
        .function("type", &Application::type)
        .function("paste", &Application::paste)
        .function("sceneFolder", &Application::scene_folder)
        .function("canTakeDrop", &Application::can_take_drop)
        .function("drop", &Application::drop)
        .function("openLink", &Application::open_link)
        .function("offerRecovery", &Application::offer_recovery)
        .function("askForFiles", &Application::ask_for_files)
        .function("isAskingForFiles", &Application::is_asking_for_files)
        .function("takeArrivals", &Application::take_arrivals)
        .function("showError", &Application::show_error)
        .function("notify", &Application::notify)
        .function("warn", &Application::warn)
        .function("inspect", &Application::inspect);
}

} // namespace fourcorner::web
