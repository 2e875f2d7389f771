#include <editor/files/recovery.hpp>

#include <fourcorner/scene/disk.hpp>
#include <fourcorner/scene/scene_file.hpp>

#include <fmt/format.h>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <random>

namespace fourcorner::editor {

namespace fs = std::filesystem;

namespace {

/// Copying more obstacles than this would make a drag stutter, so it waits for the drag to end.
constexpr std::size_t copied_in_mid_drag = 20'000;

} // namespace

std::unique_ptr<Stash> Stash::hold(const fs::path& folder) {
    const int lock = ::open((folder / "lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (lock < 0) {
        return nullptr;
    }
    auto stash = std::make_unique<Stash>(folder, lock);
    return ::flock(lock, LOCK_EX | LOCK_NB) == 0 ? std::move(stash) : nullptr;
}

Stash::~Stash() {
    ::close(lock_);
}

OpenFile Stash::origin() const {
    const std::string text = read_file(folder_ / "origin").value_or("");
    const std::size_t line_end = text.find('\n');
    if (line_end == std::string::npos) {
        return {};
    }
    return {.name = text.substr(0, line_end), .path = text.substr(line_end + 1)};
}

Result<void> Stash::write(const Scene& scene, const std::string& name, const fs::path& path) const {
    const std::string origin = name.substr(0, name.find('\n')) + "\n" + path.string();
    return write_file(folder_ / "origin", origin).and_then([&] {
        return save_scene(scene, scene_file());
    });
}

void Stash::discard() const {
    std::error_code offered_again_then;
    remove_all(folder_, offered_again_then);
}

Recovery::Recovery(const fs::path& config_folder)
    : root_(config_folder.empty() ? fs::path() : config_folder / "recovery") {}

std::optional<Error> Recovery::keep(const Document& document, const OpenFile& file, double now) {
    if (writing_.valid()) {
        const bool over = writing_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
        if (auto failure = over ? first_failure(writing_.get()) : std::nullopt; failure || !over) {
            return failure;
        }
    }
    if (!document.modified()) {
        discard();
        return std::nullopt;
    }
    if (!has_work(document) || now < next_write_ ||
        (document.previewing() && document.world().size() > copied_in_mid_drag)) {
        return std::nullopt;
    }
    kept_revision_ = document.revision();
    next_write_ = now + 1;
    if (!stash_) {
        const fs::path folder =
            root_ / fmt::format("{}-{:08x}", ::getpid(), std::random_device()());
        std::error_code error;
        create_directories(folder, error);
        stash_ = Stash::hold(folder);
        if (!stash_) {
            return first_failure(failure(root_.string(), "cannot be written to"));
        }
    }
    writing_ = std::async(std::launch::async,
                          [stash = stash_, scene = document.snapshot(), name = file.name,
                           path = file.is_scene_file() ? file.path : fs::path()] {
                              return stash->write(scene, name, path);
                          });
    return std::nullopt;
}

bool Recovery::has_work(const Document& document) const {
    if (root_.empty()) {
        return false;
    }
    return writing_.valid() ||
           (document.modified() ? kept_revision_ != document.revision() : stash_ != nullptr);
}

void Recovery::flush() const {
    if (writing_.valid()) {
        writing_.wait();
    }
}

void Recovery::discard() {
    flush();
    if (stash_) {
        stash_->discard();
        stash_.reset();
    }
    kept_revision_ = 0;
}

std::unique_ptr<Stash> Recovery::find_abandoned() const {
    std::unique_ptr<Stash> newest;
    auto newest_time = fs::file_time_type::min();
    std::error_code error;
    for (const auto& entry : fs::directory_iterator(root_, error)) {
        const auto time = last_write_time(entry.path() / "scene.json", error);
        if (auto stash = time > newest_time ? Stash::hold(entry.path()) : nullptr) {
            newest = std::move(stash);
            newest_time = time;
        }
    }
    return newest;
}

void Recovery::adopt(std::shared_ptr<Stash> stash) {
    discard();
    stash_ = std::move(stash);
}

std::optional<Error> Recovery::first_failure(const Result<void>& result) {
    if (result || std::exchange(failed_, true)) {
        return std::nullopt;
    }
    return result.error();
}

} // namespace fourcorner::editor
