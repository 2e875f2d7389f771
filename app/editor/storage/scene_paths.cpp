#include <editor/storage/scene_paths.hpp>

#include <fourcorner/scene/detail/paths.hpp>

#include <functional>

namespace fourcorner::editor {

namespace fs = std::filesystem;

namespace {

void rewrite_paths(Scene& scene, const std::function<fs::path(const fs::path&)>& rewritten) {
    if (scene.backdrop) {
        scene.backdrop->file = fourcorner::detail::path_text(rewritten(scene.backdrop->file));
    }
    if (scene.source) {
        scene.source->file = fourcorner::detail::path_text(rewritten(scene.source->file));
        for (std::string& file : scene.source->more_files) {
            file = fourcorner::detail::path_text(rewritten(file));
        }
    }
}

} // namespace

fs::path full_path(const fs::path& file) {
    const fs::path folder = fourcorner::detail::real_folder_of(file);
    // A folder that is spelled "maps/", "." or ".." gets its own name.
    const fs::path whole = fourcorner::detail::normal_path(folder / file.filename());
    return whole.has_filename() ? whole : whole.parent_path();
}

void make_paths_absolute(Scene& scene, const fs::path& file) {
    rewrite_paths(scene, [&](const fs::path& path) {
        return full_path(fourcorner::detail::resolve_scene_path(file, path));
    });
}

Scene with_relative_paths(Scene scene, const fs::path& file) {
    rewrite_paths(
        scene, [&](const fs::path& path) { return fourcorner::detail::path_to_store(file, path); });
    return scene;
}

} // namespace fourcorner::editor
