#pragma once

#include <editor/storage/file_watch.hpp>
#include <editor/storage/recovery.hpp>

#include <fourcorner/import/open.hpp>
#include <fourcorner/scene/scene_file.hpp>

namespace fourcorner::editor {

/// Where the open scene came from.
struct OpenFile : FileOrigin {
    /// `path` is a level, or a world, a folder or a pattern of levels. It is never written.
    bool imported = false;
    /// Shown until they are dismissed.
    std::vector<std::string> warnings;

    /// Whether Save can do without asking for a name.
    [[nodiscard]] bool is_scene_file() const { return !path.empty() && !imported; }
};

enum class DiskChange : std::uint8_t {
    none,
    updated,  ///< The warnings, the unsaved mark or a linked level's walls changed.
    reloaded, ///< Another program wrote the file, and its version was loaded.
    conflict, ///< Another program wrote the file, and reloading would lose unsaved work.
};

/// A save that has begun, and whose file is yet to be written.
struct PendingSave {
    std::filesystem::path path;
    /// As it is to be written.
    Scene scene;
    /// Which document it was taken from, and when.
    std::uint64_t document = 0;
    std::uint64_t revision = 0;
    bool was_file_gone = false;
};

/// The open document, with its file, its linked level and its recovery copy. It asks the user
/// nothing, and keeps these invariants:
///
/// - A call that fails leaves the document and the file as they were.
/// - `save` replaces only a version of the file that was loaded, saved or given to `keep_mine`.
/// - A recovery copy always belongs to this document and file, and goes when the work is saved.
class StoredDocument {
public:
    explicit StoredDocument(const platform::Host& host)
        : recovery_(host.config_folder, host.make_job_queue()) {}

    [[nodiscard]] Document& document() { return document_; }
    [[nodiscard]] const OpenFile& file() const { return file_; }
    [[nodiscard]] std::vector<std::string>& warnings() { return file_.warnings; }
    [[nodiscard]] Recovery& recovery() { return recovery_; }

    /// Replaces the document with a scene that was read from `file`, or with a new one if that is
    /// empty. `watch` is one that began before a level was read, so that no change is missed.
    void replace(OpenedScene opened, const std::filesystem::path& file,
                 const std::optional<FileWatch>& watch = {});
    [[nodiscard]] Result<void> open(const std::filesystem::path& file,
                                    const OpenOptions& options = {});
    /// Opens a file and forgets its path, so that Save asks for a name.
    [[nodiscard]] Result<void> open_copy(const std::filesystem::path& file);
    /// Opens a scene that has a name but no file.
    void open_named(LoadedScene loaded, std::string name);
    /// Succeeds even if the scene's linked level cannot be read: see `lacks_level`.
    [[nodiscard]] Result<void> recover(const RecoveryCopy& copy);
    /// Takes the version on disk. If it cannot be read, this adds a warning and returns false.
    bool reload();

    /// Fails if `file` is a level, or is the scene's own file and has a `conflict`.
    [[nodiscard]] Result<void> save(const std::filesystem::path& file);
    /// The halves of `save`, for a host that takes a while to write the file. Edits may come
    /// between them, and stay unsaved. `finish_save` returns false if another document has been
    /// opened.
    [[nodiscard]] Result<PendingSave> begin_save(const std::filesystem::path& file);
    bool finish_save(const PendingSave& written);
    [[nodiscard]] bool is_own_file(const std::filesystem::path& file) const;
    /// The version on disk, if it is one that `save` may not replace.
    [[nodiscard]] std::optional<Fingerprint> conflict() const;
    /// Allows `save` to replace that version.
    void keep_mine(Fingerprint theirs);
    /// Whether closing the document would lose anything.
    [[nodiscard]] bool has_unsaved_work() const { return document_.modified() || is_file_gone(); }

    /// Checks the scene's file for changes, and reloads it unless that would lose work.
    [[nodiscard]] DiskChange poll_file(double now);
    /// Reads a linked level again if it has changed on disk, or an edit has changed the link. If it
    /// cannot be read, the last walls stay.
    DiskChange poll_level(double now);
    /// Returns an error that the user should see, if there is one.
    [[nodiscard]] std::optional<Error> update_recovery_copy(double now);
    /// Whether those three need calling even while the user does nothing.
    [[nodiscard]] bool needs_polling() const;

    /// Whether the scene is linked to a level with layers to choose from. A Moving AI map has none.
    [[nodiscard]] bool has_layers() const { return document_.scene().source && level_.has_layers; }
    /// Whether the scene is linked to a level whose walls have never been read.
    [[nodiscard]] bool lacks_level() const { return document_.scene().source && !level_.was_read; }
    /// The files and folders that the scene's levels were read from.
    [[nodiscard]] const std::vector<std::filesystem::path>& level_files() const {
        return (document_.scene().source || !file_.imported ? level_.watch : watch_).files();
    }
    /// The file or folder for which `poll_level` last returned `reloaded`.
    [[nodiscard]] const std::filesystem::path& changed_level_file() const {
        return level_.watch.last_changed();
    }

private:
    /// A linked level, as of the last attempt to read it.
    struct LinkedLevel {
        std::optional<Source> source{};
        bool was_read = false;
        bool has_layers = false;
        FileWatch watch{};
        std::vector<std::string> warnings{};
    };

    [[nodiscard]] Result<void> import_again();
    [[nodiscard]] bool is_file_gone() const;
    [[nodiscard]] bool is_same_on_disk() const;
    void take_walls(OpenedScene level);
    void warn_of_level(const Error& error);

    Document document_;
    /// How many times the document has been replaced.
    std::uint64_t replacements_ = 0;
    OpenFile file_;
    /// How to read `file_.path` again, if it is an imported level.
    OpenOptions options_;
    std::vector<RoleRule> roles_;
    FileWatch watch_;
    LinkedLevel level_;
    Recovery recovery_;
};

} // namespace fourcorner::editor
