#include <fourcorner/scene/detail/paths.hpp>

#include <fourcorner/scene/detail/disk_system.hpp>

namespace fourcorner::detail {

namespace fs = std::filesystem;

fs::path below_root(const fs::path& path) {
    return fs::path(path.native().substr(root_of(path).native().size())).relative_path();
}

fs::path path_from(const fs::path& folder, const fs::path& path) {
    const bool is_on_a_share = root_of(path) != path.root_path();
    return is_on_a_share ? path : folder / path;
}

fs::path normal_path(const fs::path& path) {
    const fs::path root = root_of(path);
    if (root == path.root_path()) {
        return path.lexically_normal();
    }
    return root / ("/" / below_root(path)).lexically_normal().relative_path();
}

fs::path resolve_scene_path(const fs::path& scene_file, const fs::path& stored) {
    fs::path file = path_from(real_scene_file(scene_file).parent_path(), stored);
    // Version 1.0 saved paths from the link's folder.
    const fs::path from_link = path_from(scene_file.parent_path(), stored);
    if (std::error_code missing; !fs::exists(file, missing) && fs::exists(from_link, missing)) {
        file = from_link;
    }
    // Removing ".." lexically is wrong after a symbolic link to a folder.
    const fs::path plain = normal_path(file);
    const fs::path folder = real_folder_of(file);
    return real_folder_of(plain) == folder ? plain : folder / file.filename();
}

std::string path_to_store(const fs::path& scene_file, const fs::path& target) {
    const fs::path folder = real_folder_of(real_scene_file(scene_file));
    const fs::path whole =
        normal_path(target.has_filename() ? real_folder_of(target) / target.filename()
                                          : real_folder_of(target));
    return path_text(root_of(whole) == root_of(folder) ? whole.lexically_proximate(folder) : whole);
}

} // namespace fourcorner::detail
