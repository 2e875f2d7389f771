#include "user.hpp"

#include <editor/commands/files.hpp>

#include <fourcorner/scene/scene_file.hpp>

namespace fourcorner::test {

namespace {

const gui::DrawnItem* find_control(const User& user, std::string_view label) {
    const gui::DrawnItem* top = nullptr;
    for (const gui::DrawnItem& item : user.drawn_items()) {
        if (item.is_control && item.label == label && (!top || item.depth >= top->depth)) {
            top = &item;
        }
    }
    return top;
}

std::string all_in_sight(const User& user) {
    std::string all;
    for (const gui::DrawnItem& item : user.drawn_items()) {
        all += item.is_control ? "[" + item.label + "] " : item.label + " | ";
    }
    return all;
}

} // namespace

User::User() {
    restart();
}

User::User(std::string_view scene) : User() {
    open(files.write("scene.json", scene));
}

User::~User() = default;

std::vector<std::filesystem::path> User::system_fonts() {
    return platform::font_folders({});
}

std::vector<Rect> User::rects() const {
    std::vector<Rect> rects;
    for (const ObstacleId id : editor_->document.ids()) {
        rects.push_back(editor_->document.obstacle(id).rect);
    }
    return rects;
}

std::string User::scene_text() const {
    return fourcorner::scene_text(editor_->document.snapshot());
}

void User::restart(const std::vector<std::filesystem::path>& font_folders) {
    interface_.reset();
    editor_.reset();
    editor_ = std::make_unique<editor::Editor>(
        platform::Host{.config_folder = config.path(),
                       .examples_folder = source_path("scenes"),
                       .clipboard = {[this] { return clipboard; },
                                     [this](const std::string& text) { clipboard = text; }},
                       .view_as_png = [this] {
                           const ImVec2 size = interface_->build_picture().size;
                           gui::Image blank{static_cast<int>(size.x), static_cast<int>(size.y)};
                           blank.pixels.resize(static_cast<std::size_t>(4 * size.x * size.y));
                           return gui::png_bytes(blank);
                       }});
    interface_ = std::make_unique<gui::Interface>(
        *editor_, font_folders,
        gui::Graphics{[] {}, [](const gui::Image& /*image*/) { return ImTextureID{}; },
                      [this](std::size_t /*slot*/, const gui::Image& image) {
                          art_uploads.push_back(image);
                          return ImTextureID{};
                      }});
    gui::context().drawn_items.emplace();
    context_ = &gui::context();
    new_scene(*editor_);
    offer_recovery(*editor_);
    settle();
}

void User::open(const std::filesystem::path& path, const OpenOptions& options) {
    open_file(*editor_, path, options);
    interface_->invalidate();
    settle();
}

void User::drop(const std::filesystem::path& path) {
    drop_file(*editor_, path);
    interface_->invalidate();
    settle();
}

ImVec2 User::spot(Position place) const {
    const picture::Spot at = editor_->camera.viewport().to_spot(place);
    return interface_->canvas().Min + ImVec2(at.x, at.y);
}

void User::move_to_spot(ImVec2 at) {
    send(gui::MoveEvent{{{std::round(at.x), std::round(at.y)}}});
    settle();
}

void User::hold(Button button) {
    send(gui::ButtonEvent{button, true});
    settle();
}

void User::let_go(Button button) {
    send(gui::ButtonEvent{button, false});
    settle();
}

void User::click_at(Position place, Button button) {
    move_to(place);
    hold(button);
    let_go(button);
}

void User::begin_drag(Position from, Position to) {
    move_to(from);
    hold();
    move_to({(from.x + to.x) / 2, (from.y + to.y) / 2});
    move_to(to);
}

void User::drag(Position from, Position to) {
    begin_drag(from, to);
    let_go();
}

void User::turn_wheel(float notches) {
    send(gui::WheelEvent{notches});
    settle();
}

void User::key_down(Key key) {
    send(gui::KeyEvent{key, true});
    settle();
}

void User::key_up(Key key) {
    send(gui::KeyEvent{key, false});
    settle();
}

void User::press(Chord chord) {
    interface_->push({gui::KeyEvent{chord.key, true}, chord.held});
    interface_->push({gui::KeyEvent{chord.key, false}, chord.held});
    send(gui::KeyEvent{});
    settle();
}

void User::type(std::string_view text) {
    const char* end = text.data() + text.size();
    for (const char* at = text.data(); at < end;) {
        unsigned character = 0;
        at += ImTextCharFromUtf8(&character, at, end);
        send(gui::TextEvent{character});
    }
    settle();
}

gui::DrawnItem User::control(std::string_view label) {
    for (int turns = 0;; ++turns) {
        const gui::DrawnItem* found = find_control(*this, label);
        if (!found) {
            throw std::runtime_error("no control called '" + std::string(label) + "' among " +
                                     all_in_sight(*this));
        }
        if (!found->clipped || turns == 20) {
            return *found;
        }
        const ImVec2 centre = found->rect.GetCenter();
        const float y = ImClamp(centre.y, screen.size.y * 0.4F, screen.size.y - 110);
        move_to_spot({centre.x, y});
        turn_wheel(centre.y > y ? -1 : 1);
    }
}

void User::click(std::string_view label) {
    // Long enough after the last click not to make a double one.
    editor_->now += 0.5;
    move_to_spot(control(label).rect.GetCenter());
    hold();
    let_go();
}

void User::double_click(std::string_view label) {
    click(label);
    hold();
    let_go();
}

void User::choose(std::initializer_list<std::string_view> labels) {
    for (const std::string_view label : labels) {
        click(label);
    }
}

void User::fill(std::string_view label, std::string_view text) {
    click(label);
    press(ctrl('A'));
    text.empty() ? press(Key::backspace) : type(text);
    press(Key::enter);
}

void User::begin_slide(std::string_view label, float share) {
    const ImRect rect = control(label).rect;
    move_to_spot(rect.GetCenter());
    hold();
    move_to_spot({ImLerp(rect.Min.x, rect.Max.x, share), rect.GetCenter().y});
}

void User::slide(std::string_view label, float share) {
    begin_slide(label, share);
    let_go();
}

void User::hover(std::string_view label) {
    move_to_spot(control(label).rect.GetCenter());
    wait(1);
}

const std::vector<gui::DrawnItem>& User::drawn_items() const {
    return *context_->drawn_items;
}

bool User::has_control(std::string_view label) const {
    return find_control(*this, label) != nullptr;
}

testing::AssertionResult User::sees(std::string_view words) const {
    for (const gui::DrawnItem& item : drawn_items()) {
        if (item.label.find(words) != std::string::npos) {
            return testing::AssertionSuccess() << "'" << item.label << "' is shown";
        }
    }
    return testing::AssertionFailure() << "'" << words << "' is not among " << all_in_sight(*this);
}

void User::send(decltype(gui::InputEvent::what) what) {
    interface_->push({std::move(what), held});
}

void User::frame() {
    interface_->build_frame(screen);
}

void User::settle() {
    do {
        frame();
        if (patient && (interface_->art().finish() || editor_->scheduler.busy())) {
            editor_->scheduler.finish();
            interface_->invalidate();
        }
    } while (interface_->time_until_next_frame() == 0);
}

int User::wait(double seconds, double step) {
    int frames = 0;
    const double start = editor_->now;
    for (int done = 1; done <= std::lround(seconds / step); ++done) {
        if (advance(*editor_, start + done * step) || interface_->poll_images(editor_->now)) {
            interface_->invalidate();
        }
        editor_->storage.recovery().flush();
        if (interface_->time_until_next_frame() == 0) {
            settle();
            ++frames;
        }
    }
    return frames;
}

} // namespace fourcorner::test
