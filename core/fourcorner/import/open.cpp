#include <fourcorner/import/open.hpp>

#include <fourcorner/import/detail/file_kind.hpp>
#include <fourcorner/import/detail/import_level.hpp>
#include <fourcorner/scene/detail/paths.hpp>
#include <fourcorner/scene/scene_file.hpp>

namespace fourcorner {
namespace {

Result<OpenedScene> open_scene_file(const std::filesystem::path& file, const OpenOptions& options) {
    auto loaded = load_scene(file);
    if (!loaded) {
        return tl::unexpected(detail::explain_wrong_kind(file, loaded.error()));
    }
    std::optional<Source>& source = loaded->scene.source;
    if (!source) {
        return OpenedScene{.scene = std::move(loaded->scene),
                           .warnings = std::move(loaded->warnings)};
    }
    if (!options.solid.empty()) {
        source->solid = options.solid;
    }
    if (!options.level.empty()) {
        source->level = options.level;
        source->more_levels = options.more_levels;
    }
    auto opened = detail::follow_link(std::move(loaded->scene), file, options);
    if (opened) {
        opened->warnings.insert(opened->warnings.begin(), loaded->warnings.begin(),
                                loaded->warnings.end());
    }
    return opened;
}

} // namespace

Result<OpenedScene> open_scene(const std::filesystem::path& file, const OpenOptions& options) {
    const FileKind kind = kind_of(file);
    auto opened = kind == FileKind::scene ? open_scene_file(file, options)
                                          : detail::import_levels(std::array{file}, options);
    if (opened && !options.solid.empty() && opened->solid.empty()) {
        opened->warnings.push_back(detail::path_text(file) +
                                   ": has no layers, so --solid does not apply");
    }
    if (opened && !options.level.empty() && opened->level.empty()) {
        opened->warnings.push_back(detail::path_text(file) +
                                   ": is no LDtk project, so --level does not apply");
    }
    return opened;
}

} // namespace fourcorner
