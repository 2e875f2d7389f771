#include <editor/storage/stored_document.hpp>

#include <editor/storage/scene_paths.hpp>
#include <editor/storage/source_levels.hpp>

#include <fourcorner/import/detail/import_level.hpp>
#include <fourcorner/import/detail/level_files.hpp>
#include <fourcorner/import/link.hpp>
#include <fourcorner/scene/scene_file.hpp>

#include <utility>

namespace fourcorner::editor {

namespace fs = std::filesystem;

void StoredDocument::replace(OpenedScene opened, const fs::path& file,
                             const std::optional<FileWatch>& watch) {
    recovery_.discard();
    ++replacements_;
    // Levels are not saved, so a scene with no link to them must not depend on them.
    if (opened.imported && !opened.scene.source &&
        (!opened.solid.empty() || opened.scene.levels.are_several())) {
        opened = as_unlinked_copy(std::move(opened));
    }
    const fs::path path = file.empty() ? file : full_path(file);
    make_paths_absolute(opened.scene, path);
    document_.reset(std::move(opened.scene));
    file_ = {file.empty() ? FileOrigin{} : FileOrigin{path.filename().string(), path},
             opened.imported, std::move(opened.warnings)};
    watch_ = FileWatch({file_.path});
    level_ = {};
    options_ = {};
    roles_ = std::move(opened.roles);
    if (const auto& source = document_.scene().source) {
        level_ = {source, true, !opened.solid.empty(),
                  watch ? *watch : FileWatch(opened.level_files), file_.warnings};
        // A change to a linked level replaces only its walls. The trips and settings stay.
        watch_ = opened.imported ? FileWatch() : watch_;
    } else if (opened.imported) {
        options_ = {std::move(opened.solid), std::move(opened.level),
                    std::move(opened.more_levels)};
        watch_ = watch ? *watch : FileWatch(opened.level_files);
    }
    file_.warnings.insert(file_.warnings.begin(), opened.errors.begin(), opened.errors.end());
}

Result<void> StoredDocument::open(const fs::path& file, const OpenOptions& options) {
    // Taken first, so that a change during the reading is not mistaken for what was read.
    const Fingerprint contents = fingerprint_of_file(file);
    return open_scene(file, options).map([&](OpenedScene opened) {
        replace(std::move(opened), file);
        file_.contents = contents;
    });
}

Result<void> StoredDocument::open_copy(const fs::path& file) {
    return open(file).map([&] { file_.path.clear(); });
}

void StoredDocument::open_named(LoadedScene loaded, std::string name) {
    replace({.scene = std::move(loaded.scene), .warnings = std::move(loaded.warnings)}, {});
    file_.name = std::move(name);
}

Result<void> StoredDocument::recover(const RecoveryCopy& copy) {
    return load_scene(copy.scene_file()).map([&](LoadedScene loaded) {
        if (auto& source = loaded.scene.source) {
            source->gives_bounds = !loaded.scene.bounds;
        }
        replace({.scene = std::move(loaded.scene), .warnings = loaded.warnings}, copy.scene_file());
        static_cast<FileOrigin&>(file_) = copy.origin();
        watch_ = FileWatch({file_.path});
        document_.mark_unsaved();
        recovery_.adopt(copy);
        level_ = {};
        if (poll_level(0) != DiskChange::none) {
            file_.warnings.insert(file_.warnings.begin(), loaded.warnings.begin(),
                                  loaded.warnings.end());
        }
    });
}

bool StoredDocument::reload() {
    const std::size_t trip = document_.current_trip().value_or(0);
    const auto opened = file_.imported ? import_again() : open(fs::path(file_.path));
    if (!opened) {
        file_.warnings = {opened.error().message + ". This is the last version that loaded."};
    }
    document_.set_current_trip(trip);
    return opened.has_value();
}

Result<void> StoredDocument::import_again() {
    const fs::path file = file_.path;
    const Fingerprint contents = fingerprint_of_file(file);
    return fourcorner::detail::import_levels(std::array{file}, options_, roles_)
        .map([&](OpenedScene opened) {
            replace(std::move(opened), file);
            file_.contents = contents;
        });
}

Result<void> StoredDocument::save(const fs::path& file) {
    return begin_save(file).and_then([&](const PendingSave& pending) {
        return save_scene(pending.scene, pending.path).map([&] { finish_save(pending); });
    });
}

Result<PendingSave> StoredDocument::begin_save(const fs::path& file) {
    const fs::path path = full_path(file);
    const bool is_own = is_own_file(path);
    if (is_own && conflict()) {
        return failure(path.string(), "has changed on disk");
    }
    if (!is_own && kind_of(path) != FileKind::scene) {
        return tl::unexpected(Error{
            path.string() + " is a level, and levels are never written. Choose another name."});
    }
    document_.commit();
    return PendingSave{path, with_relative_paths(document_.snapshot(), path), replacements_,
                       document_.revision(), is_file_gone()};
}

bool StoredDocument::finish_save(const PendingSave& written) {
    if (written.document != replacements_) {
        return false;
    }
    if (written.revision == document_.revision()) {
        document_.mark_saved();
        recovery_.discard();
    } else {
        document_.mark_unsaved();
    }
    if (written.was_file_gone) {
        file_.warnings.clear();
    }
    static_cast<FileOrigin&>(file_) = {written.path.filename().string(), written.path,
                                       fingerprint_of_bytes(scene_text(written.scene))};
    file_.imported = false;
    options_ = {};
    watch_ = FileWatch({written.path});
    return true;
}

bool StoredDocument::is_own_file(const fs::path& file) const {
    return file_.is_scene_file() && full_path(file) == full_path(file_.path);
}

std::optional<Fingerprint> StoredDocument::conflict() const {
    return other_contents(file_.path, file_.contents);
}

void StoredDocument::keep_mine(Fingerprint theirs) {
    file_.contents = std::move(theirs);
    document_.mark_unsaved();
}

DiskChange StoredDocument::poll_file(double now) {
    if (file_.path.empty() || !watch_.poll(now)) {
        return DiskChange::none;
    }
    const Fingerprint seen = fingerprint_of_file(file_.path);
    if (is_file_gone()) {
        file_.warnings = {file_.name + " is no longer on disk. Save to keep the scene."};
    } else if (is_same_on_disk()) {
        document_.commit();
        document_.mark_saved();
        file_.contents = seen;
        file_.warnings.clear();
    } else if (document_.modified()) {
        return seen == file_.contents ? DiskChange::none : DiskChange::conflict;
    } else if (reload()) {
        return DiskChange::reloaded;
    }
    return DiskChange::updated;
}

DiskChange StoredDocument::poll_level(double now) {
    const std::optional<Source>& source = document_.scene().source;
    if (!source || document_.previewing()) {
        return DiskChange::none;
    }
    const bool written = level_.watch.poll(now);
    if (!written && source == level_.source) {
        return DiskChange::none;
    }
    level_.source = source;
    Scene link;
    link.source = source;
    link.bounds = source->gives_bounds ? std::nullopt : document_.scene().bounds;
    // The link's path is absolute, so the scene's name is used only in messages.
    auto level = fourcorner::detail::follow_link(std::move(link), file_.name,
                                                 {.parallel = platform::parallel_for()});
    if (!level) {
        warn_of_level(level.error());
        return DiskChange::updated;
    }
    take_walls(std::move(*level));
    return written ? DiskChange::reloaded : DiskChange::updated;
}

std::optional<Error> StoredDocument::update_recovery_copy(double now) {
    return recovery_.keep(document_, {file_.name, file_.imported ? "" : file_.path, file_.contents},
                          now);
}

bool StoredDocument::needs_polling() const {
    return !file_.path.empty() || document_.scene().source || recovery_.has_work(document_);
}

bool StoredDocument::is_file_gone() const {
    std::error_code error;
    return !file_.path.empty() && !exists(file_.path, error) &&
           !(file_.imported && fourcorner::detail::is_pattern(file_.path));
}

bool StoredDocument::is_same_on_disk() const {
    if (!file_.is_scene_file()) {
        return false;
    }
    const auto loaded = load_scene(file_.path);
    return loaded && scene_text(loaded->scene) ==
                         scene_text(with_relative_paths(document_.snapshot(), file_.path));
}

void StoredDocument::take_walls(OpenedScene level) {
    // Show only new warnings, so that a dismissed one does not return at every save of the level.
    file_.warnings = level.warnings;
    std::erase_if(file_.warnings, [&](const std::string& warning) {
        return std::ranges::count(level_.warnings, warning) > 0;
    });
    file_.warnings.insert(file_.warnings.begin(), level.errors.begin(), level.errors.end());
    level_.warnings = std::move(level.warnings);
    level_.watch.set_files(level.level_files);
    level_.was_read = true;
    level_.has_layers = !level.solid.empty();
    document_.relink(std::move(level.scene.obstacles), level.scene.bounds, level.scene.levels);
}

void StoredDocument::warn_of_level(const Error& error) {
    const Source& source = *level_.source;
    // Importing the level alone gives the cause without the scene's name and JSON key.
    const auto alone = fourcorner::detail::import_levels(
        paths_of(source), {source.solid, source.level, source.more_levels}, source.roles);
    const Error& cause = alone ? error : alone.error();
    file_.warnings = {
        (level_.was_read
             ? "These are the last walls that could be read. "
             : "Your work is recovered, but its level cannot be read, so nothing is checked. ") +
        without_layer_list(cause)};
    // The fix may be made in a tileset or template that the level did not name before.
    if (const auto project = read_project(source)) {
        level_.watch.set_files(project->files());
    } else {
        std::vector<fs::path> files = files_to_await(source);
        std::ranges::copy(level_.watch.files(), std::back_inserter(files));
        std::ranges::sort(files);
        files.erase(std::unique(files.begin(), files.end()), files.end());
        level_.watch.set_files(files);
    }
}

} // namespace fourcorner::editor
