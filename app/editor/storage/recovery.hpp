#pragma once

#include <editor/document/document.hpp>
#include <editor/storage/fingerprint.hpp>
#include <platform/host.hpp>

#include <future>

namespace fourcorner::editor {

/// The file that unsaved work belongs to.
struct FileOrigin {
    /// Shown in the window's title.
    std::string name = "Untitled";
    /// Absolute. Empty for a new scene and for an example.
    std::filesystem::path path{};
    /// What `path` held when it was last read or written.
    Fingerprint contents{};
};

/// A locked folder with a copy of unsaved work. A lock ends with its process, so a copy that can be
/// locked was left by an editor that died.
///
/// The folder holds `scene.json`, an ordinary scene file; `origin`, with the name on its first line
/// and the path after it; and `fingerprint`, which release 1.0 did not write.
struct RecoveryCopy {
    std::filesystem::path folder;
    platform::FileLock held;

    /// Empty if another editor holds the lock, or it cannot be opened.
    [[nodiscard]] static std::optional<RecoveryCopy> lock(const std::filesystem::path& folder);

    [[nodiscard]] std::filesystem::path scene_file() const { return folder / "scene.json"; }
    [[nodiscard]] FileOrigin origin() const;
    [[nodiscard]] Result<void> write(const Scene& scene, const FileOrigin& origin) const;
    void discard();
};

/// Keeps a copy of unsaved work in the config folder, and finds those of editors that died.
class Recovery {
public:
    /// With an empty folder it keeps nothing. Copies are written and removed on `queue`.
    explicit Recovery(const std::filesystem::path& config_folder,
                      std::unique_ptr<platform::JobQueue> queue = platform::make_thread_queue());

    /// Updates the copy at most once a second, and removes it when nothing is unsaved. A failed
    /// write is retried, and only the first of a series of failures is returned.
    [[nodiscard]] std::optional<Error> keep(const Document& document, const FileOrigin& origin,
                                            double now);
    /// Whether `keep` or `find_released` has anything left to do.
    [[nodiscard]] bool has_work(const Document& document) const;
    void discard();
    /// Takes over a recovered copy, so that the work is never without one.
    void adopt(RecoveryCopy copy);
    /// Makes the next `keep` write without waiting out its second, as when a page is closing.
    void hurry() { next_write_ = 0; }
    /// Blocks until the disk is up to date.
    void flush() const { queue_->finish(); }

    /// The newest copy that a dead editor left behind.
    [[nodiscard]] std::optional<RecoveryCopy> find_abandoned() const;
    /// A killed editor holds its lock until its last thread exits. This notes the copies that are
    /// locked now, and for the next 10 seconds `find_released` returns each one that comes free.
    void note_locked_copies(double now);
    [[nodiscard]] std::optional<RecoveryCopy> find_released(double now);

private:
    [[nodiscard]] std::optional<Error> note_outcome(const Result<void>& result);

    std::filesystem::path root_;
    std::unique_ptr<platform::JobQueue> queue_;
    std::optional<RecoveryCopy> copy_;
    std::future<Result<void>> writing_;
    /// The document's revision in the copy, or 0 if the copy must be written.
    std::uint64_t kept_revision_ = 0;
    double next_write_ = 0;
    bool failing_ = false;
    std::vector<std::filesystem::path> locked_;
    double locked_until_ = 0;
};

} // namespace fourcorner::editor
