#include <web/application.hpp>

#include <editor/commands/files.hpp>
#include <editor/storage/scene_link.hpp>
#include <web/page_files.hpp>

#include <utility>

namespace fourcorner::web {

namespace fs = std::filesystem;

namespace {

/// A canvas of so many pixels at `wanted` pixels per point, or at fewer if the layout would not
/// fit.
gui::Screen screen_of(int width, int height, double wanted) {
    const ImVec2 pixels{static_cast<float>(std::max(width, 1)),
                        static_cast<float>(std::max(height, 1))};
    const float fits =
        std::min(pixels.x / gui::min_window_width, pixels.y / gui::min_window_height);
    const float density =
        std::max(std::min(static_cast<float>(wanted), std::floor(8 * fits) / 8), 0.25F);
    // The renderer multiplies these again and rounds down, which must not lose a pixel.
    return {(pixels + ImVec2(0.01F, 0.01F)) / density, density};
}

std::string css_name_of(editor::Cursor cursor) {
    using editor::Cursor;
    switch (cursor) {
    case Cursor::text:
        return "text";
    case Cursor::cross:
        return "crosshair";
    case Cursor::hand:
        return "pointer";
    case Cursor::move:
        return "move";
    case Cursor::resize_x:
        return "ew-resize";
    case Cursor::resize_y:
        return "ns-resize";
    case Cursor::resize_falling:
        return "nwse-resize";
    case Cursor::resize_rising:
        return "nesw-resize";
    case Cursor::arrow:
        break;
    }
    return "default";
}

Value point_value(double x, double y) {
    Value point = Value::object();
    point.set("x", x);
    point.set("y", y);
    return point;
}

Value in_pixels(ImVec2 at, const gui::Screen& screen) {
    return point_value(at.x * screen.density, at.y * screen.density);
}

} // namespace

Application::Application(Value services)
    : page_(std::move(services)), shell_(host(), platform::font_folders("/")) {
    gui::context().conventions = {page_.get<bool>("hasCmd"), chords_kept_by_browser(),
                                  without_made_up_folders};
    // The page stores only the preferences that differ from these, so that tabs can share them.
    std::ignore = save_preferences(editor_.preferences, editor_.host.config_folder);
    shell_.open_first_example();
}

platform::Host Application::host() {
    return {
        .config_folder = platform::config_folder(),
        .examples_folder = examples_folder,
        .clipboard = clipboard(),
        .wake = [this] { page_.call("wake"); },
        .seed = platform::random_number(),
        .choose_file = [this](const auto& request,
                              const auto& chosen) { choose_file(page_, editor_, request, chosen); },
        .deliver = [this](const auto& file, const auto& write,
                          const auto& done) { deliver_file(page_, editor_, file, write, done); },
        .page_address = page_.get<std::string>("address")};
}

platform::Clipboard Application::clipboard() {
    const auto when_readable = [this](const std::function<void()>& then) {
        if (has_just_pasted_) {
            then();
            return;
        }
        page_.ask("readClipboard", [this, then](const Value& text) {
            pasted_ = text.as<std::string>();
            then();
        });
    };
    return {[this] { return pasted_; },
            [this](const std::string& text) { page_.call("writeClipboard", text); }, when_readable};
}

Value Application::frame(int width, int height, double pixel_ratio) {
    const double scale = editor_.preferences.scale > 0 ? editor_.preferences.scale : 1;
    screen_ = screen_of(width, height, scale * pixel_ratio);
    if (shell_.advance(platform::now())) {
        draw();
    }
    // The page looks for a new recovery copy after each frame.
    editor_.storage.recovery().flush();

    Value state = Value::object();
    const auto sleep = shell_.time_to_sleep();
    const auto caret = gui::Interface::caret();
    state.set("sleep", sleep ? Value(*sleep) : Value::null());
    state.set("title", window_title(editor_));
    state.set("cursor", css_name_of(gui::Shell::cursor()));
    state.set("isLight", editor_.preferences.theme == picture::Theme::light);
    state.set("density", screen_.density);
    state.set("caret", caret ? in_pixels(*caret, screen_) : Value::null());
    return state;
}

void Application::wake_up() {
    // The editor's time stands still while the page sleeps, and a notice counts from it.
    if (!editor_.playback.is_running()) {
        editor_.now = platform::now();
    }
    shell_.ui().invalidate();
}

void Application::draw() {
    missing_.advise_on_levels();
    shell_.draw(screen_);
    has_just_pasted_ = false;
    fetch_font_if_needed();
    forget_link_if_left();
}

void Application::fetch_font_if_needed() {
    if (gui::context().fonts.lacks_east_asian() && !std::exchange(has_asked_for_font_, true)) {
        page_.ask("fetchEastAsianFont", [](const Value& file) {
            gui::context().fonts.set_east_asian(file.as<std::string>());
        });
    }
}

void Application::forget_link_if_left() {
    if (link_revision_ && link_revision_ != editor_.document.revision()) {
        link_revision_.reset();
        page_.call("forgetLink");
    }
}

bool Application::keep_work() {
    remember_preferences(editor_);
    // The first round may only finish the last write.
    for (int round = 0; round < 2; ++round) {
        editor_.storage.recovery().hurry();
        std::ignore = editor_.storage.update_recovery_copy(editor_.now);
        editor_.storage.recovery().flush();
    }
    return editor_.storage.has_unsaved_work();
}

picture::Spot Application::in_points(double x, double y) const {
    return {static_cast<float>(x) / screen_.density, static_cast<float>(y) / screen_.density};
}

void Application::move_pointer(double x, double y) {
    send(gui::MoveEvent{in_points(x, y)});
}

void Application::set_button(int button, bool down) {
    send(gui::ButtonEvent{static_cast<editor::Button>(button), down});
}

void Application::move_fingers(double x, double y, double zoom) {
    send(gui::TrackpadEvent{in_points(x, y), zoom});
}

bool Application::press_key(const std::string& code, const std::string& name, bool repeated) {
    const bool is_taken = keyboard_.press(code, name, held_, repeated);
    // With no field to go on to, Tab is the keyboard's way out of the page.
    return is_taken && (name != "Tab" || gui::Interface::caret() || has_dialog(editor_));
}

void Application::paste(const std::string& text) {
    pasted_ = text;
    has_just_pasted_ = true;
    keyboard_.tap(editor::ctrl('V'));
}

std::string Application::scene_folder() const {
    return folder_of_scene(editor_).string();
}

void Application::drop(const std::string& path) {
    drop_file(editor_, path);
}

void Application::open_link(const std::string& fragment) {
    if (!editor::is_scene_link(fragment)) {
        return;
    }
    link_revision_.reset();
    editor::open_link(editor_, fragment,
                      [this](editor::Editor& e) { link_revision_ = e.document.revision(); });
}

void Application::offer_recovery() {
    editor::offer_recovery(editor_);
}

void Application::ask_for_files(const Value& paths, bool are_new) {
    const auto names = emscripten::vecFromJSArray<std::string>(paths);
    missing_.ask_for({names.begin(), names.end()}, are_new);
}

void Application::show_error(const std::string& title, const std::string& cause) {
    editor::show_error(editor_, title, cause);
}

void Application::notify(const std::string& text) {
    editor::notify(editor_, text);
}

void Application::warn(const std::string& text) {
    if (std::ranges::count(editor_.file.warnings, text) == 0) {
        editor_.storage.warnings().push_back(text);
    }
}

Value Application::inspect() {
    auto& drawn = gui::context().drawn_items;
    if (!drawn) {
        drawn.emplace();
        shell_.ui().invalidate();
    }
    Value items = Value::array();
    for (const gui::DrawnItem& item : *drawn) {
        Value entry = in_pixels(item.rect.GetCenter(), screen_);
        entry.set("label", item.label);
        entry.set("isControl", item.is_control);
        entry.set("depth", item.depth);
        items.call<void>("push", entry);
    }
    const picture::Viewport& view = editor_.camera.viewport();
    const ImVec2 corner = shell_.ui().canvas().Min;
    Value state = Value::object();
    state.set("items", items);
    state.set("isDrawing", shell_.ui().time_until_next_frame() == 0);
    state.set("isWorking", editor_.scheduler.busy());
    state.set("zoom", view.zoom * screen_.density);
    state.set("origin", point_value((corner.x - view.origin.x * view.zoom) * screen_.density,
                                    (corner.y - view.origin.y * view.zoom) * screen_.density));
    return state;
}

} // namespace fourcorner::web
