#include <editor/storage/recovery.hpp>

#include <fourcorner/scene/detail/paths.hpp>
#include <fourcorner/scene/disk.hpp>
#include <fourcorner/scene/scene_file.hpp>

#include <fmt/format.h>

#include <utility>

namespace fourcorner::editor {

namespace fs = std::filesystem;

namespace {

/// Copying more obstacles than this would make a drag stutter, so the copy waits for its end.
constexpr std::size_t max_copied_in_drag = 20'000;

/// The minimum time if the folder holds no scene.
fs::file_time_type time_of_copy(const fs::path& folder) {
    return fourcorner::detail::write_time_of(folder / "scene.json");
}

bool holds_work(const fs::path& folder) {
    return time_of_copy(folder) != fs::file_time_type::min();
}

} // namespace

std::optional<RecoveryCopy> RecoveryCopy::lock(const fs::path& folder) {
    const platform::FileLock held = platform::try_lock(folder / "lock");
    return held ? std::optional(RecoveryCopy{folder, held}) : std::nullopt;
}

FileOrigin RecoveryCopy::origin() const {
    const std::string text = read_file(folder / "origin").value_or("");
    const std::size_t line_end = text.find('\n');
    if (line_end == std::string::npos) {
        return {};
    }
    return {.name = text.substr(0, line_end),
            .path = text.substr(line_end + 1),
            .contents = read_file(folder / "fingerprint").value_or("")};
}

Result<void> RecoveryCopy::write(const Scene& scene, const FileOrigin& origin) const {
    const std::string text = scene_text(scene);
    if (text.size() > max_file_bytes) {
        return failure(origin.name, "is too large to be read back");
    }
    // Restrict the parent folder, which also protects copies that release 1.0 left world-readable.
    std::error_code no_modes;
    permissions(folder.parent_path(), fs::perms::owner_all, no_modes);
    const std::string name = origin.name.substr(0, origin.name.find('\n'));
    return write_private_file(folder / "origin", name + "\n" + origin.path.string())
        .and_then([&] { return write_private_file(scene_file(), text); })
        .and_then([&] { return write_private_file(folder / "fingerprint", origin.contents); });
}

void RecoveryCopy::discard() {
    std::error_code ignored;
    // Remove the scene before the lock file, so that no other editor offers to recover it.
    remove(scene_file(), ignored);
    held.reset(); // Windows does not remove a folder that holds an open file.
    remove_all(folder, ignored);
}

Recovery::Recovery(const fs::path& config_folder, std::unique_ptr<platform::JobQueue> queue)
    : root_(config_folder.empty() ? fs::path() : config_folder / "recovery"),
      queue_(std::move(queue)) {}

std::optional<Error> Recovery::keep(const Document& document, const FileOrigin& origin,
                                    double now) {
    if (writing_.valid()) {
        const bool done = writing_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
        if (auto error = done ? note_outcome(writing_.get()) : std::nullopt; error || !done) {
            return error;
        }
    }
    if (!document.modified()) {
        discard();
        return std::nullopt;
    }
    if (root_.empty() || kept_revision_ == document.revision() || now < next_write_ ||
        (document.previewing() && document.world().size() > max_copied_in_drag)) {
        return std::nullopt;
    }
    kept_revision_ = document.revision();
    next_write_ = now + 1;
    if (std::error_code error; !copy_ || !exists(copy_->folder, error)) {
        const fs::path folder = root_ / fmt::format("{:08x}", platform::random_number());
        copy_ = create_directories(folder, error) ? RecoveryCopy::lock(folder) : std::nullopt;
        if (!copy_) {
            return note_outcome(failure(root_.string(), "cannot be written to"));
        }
    }
    const auto outcome = std::make_shared<std::promise<Result<void>>>();
    writing_ = outcome->get_future();
    queue_->post([outcome, copy = *copy_, scene = document.snapshot(), origin] {
        outcome->set_value(copy.write(scene, origin));
    });
    return std::nullopt;
}

bool Recovery::has_work(const Document& document) const {
    const bool outdated =
        document.modified() ? kept_revision_ != document.revision() : copy_.has_value();
    return !root_.empty() && (outdated || writing_.valid() || !locked_.empty());
}

void Recovery::discard() {
    if (copy_) {
        queue_->post([copy = *std::exchange(copy_, std::nullopt)]() mutable { copy.discard(); });
    }
    kept_revision_ = 0;
}

void Recovery::adopt(RecoveryCopy copy) {
    discard();
    copy_ = std::move(copy);
}

std::optional<RecoveryCopy> Recovery::find_abandoned() const {
    std::optional<RecoveryCopy> newest;
    std::error_code missing;
    for (const fs::path& folder : fs::directory_iterator(root_, missing)) {
        const bool is_newer =
            newest ? time_of_copy(folder) > time_of_copy(newest->folder) : holds_work(folder);
        if (auto copy = is_newer ? RecoveryCopy::lock(folder) : std::nullopt) {
            newest = std::move(copy);
        }
    }
    return newest;
}

void Recovery::note_locked_copies(double now) {
    locked_.clear();
    locked_until_ = now + 10;
    std::error_code missing;
    for (const fs::path& folder : fs::directory_iterator(root_, missing)) {
        if (holds_work(folder) && !RecoveryCopy::lock(folder)) {
            locked_.push_back(folder);
        }
    }
}

std::optional<RecoveryCopy> Recovery::find_released(double now) {
    for (const fs::path& folder : locked_) {
        if (auto copy = holds_work(folder) ? RecoveryCopy::lock(folder) : std::nullopt) {
            std::erase(locked_, copy->folder);
            return copy;
        }
    }
    if (now > locked_until_) {
        locked_.clear();
    }
    return std::nullopt;
}

std::optional<Error> Recovery::note_outcome(const Result<void>& result) {
    const bool was_failing = std::exchange(failing_, !result);
    if (result) {
        return std::nullopt;
    }
    kept_revision_ = 0;
    return was_failing ? std::nullopt : std::optional(result.error());
}

} // namespace fourcorner::editor
