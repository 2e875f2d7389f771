#include <fourcorner/import/link.hpp>

#include <fourcorner/import/detail/import_level.hpp>
#include <fourcorner/import/detail/level_limits.hpp>
#include <fourcorner/scene/detail/paths.hpp>
#include <fourcorner/scene/text.hpp>

#include <fmt/format.h>

namespace fourcorner {

Scene linked_scene(OpenedScene imported, const std::filesystem::path& level_file,
                   const std::filesystem::path& scene_file) {
    Scene scene = std::move(imported.scene);
    scene.source = {.file = detail::path_to_store(scene_file, level_file),
                    .solid = std::move(imported.solid),
                    .level = std::move(imported.level),
                    .gives_bounds = true,
                    .more_levels = std::move(imported.more_levels),
                    .roles = std::move(imported.roles)};
    for (Obstacle& obstacle : scene.obstacles) {
        obstacle.linked = true;
    }
    return scene;
}

Result<OpenedScene> follow_link(Scene scene, const std::filesystem::path& scene_file) {
    return detail::follow_link(std::move(scene), scene_file, {});
}

Result<OpenedScene> detail::follow_link(Scene scene, const std::filesystem::path& scene_file,
                                        OpenOptions options) {
    Source& source = scene.source.value();
    std::vector files{resolve_scene_path(scene_file, source.file)};
    for (const std::string& file : source.more_files) {
        files.push_back(resolve_scene_path(scene_file, file));
    }
    options.solid = source.solid;
    options.level = source.level;
    options.more_levels = source.more_levels;
    const auto in_source = [&](std::string_view cause) {
        return failure(detail::path_text(scene_file), fmt::format("source: {}", cause));
    };
    auto opened = import_levels(files, options, source.roles);
    if (!opened) {
        return in_source(opened.error().message);
    }
    std::vector<Obstacle>& walls = opened->scene.obstacles;
    std::erase_if(scene.obstacles, [](const Obstacle& obstacle) { return obstacle.linked; });
    scene.levels = opened->scene.levels;
    const bool is_one_level = !scene.levels.are_several();
    if (!is_one_level && scene.bounds && !source.gives_bounds) {
        return failure(detail::path_text(scene_file),
                       "bounds must be left out, since the source has several levels");
    }
    if (is_one_level && scene.obstacles.size() + walls.size() > max_obstacles) {
        return in_source(fmt::format("its walls take the scene past the limit of {} obstacles",
                                     count_text(max_obstacles)));
    }
    if (is_one_level && count_points(scene.obstacles) + count_points(walls) > max_scene_points) {
        return in_source(fmt::format("its walls take the scene past the limit of {} points",
                                     count_text(max_scene_points)));
    }
    for (Obstacle& wall : walls) {
        wall.linked = true;
    }
    scene.obstacles.insert(scene.obstacles.end(), std::move_iterator(walls.begin()),
                           std::move_iterator(walls.end()));
    if (source.gives_bounds || !scene.bounds) {
        source.gives_bounds = true;
        scene.bounds = opened->scene.bounds;
    }
    opened->scene = std::move(scene);
    opened->imported = false;
    return opened;
}

} // namespace fourcorner
