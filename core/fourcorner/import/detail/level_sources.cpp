#include <fourcorner/import/detail/level_sources.hpp>

#include <fourcorner/import/detail/file_kind.hpp>
#include <fourcorner/import/detail/level_files.hpp>
#include <fourcorner/import/detail/listing.hpp>
#include <fourcorner/import/detail/pattern.hpp>
#include <fourcorner/import/detail/readers.hpp>
#include <fourcorner/import/detail/refusal.hpp>
#include <fourcorner/import/detail/tiled_project.hpp>
#include <fourcorner/import/moving_ai.hpp>
#include <fourcorner/import/open.hpp>
#include <fourcorner/scene/detail/paths.hpp>
#include <fourcorner/scene/disk.hpp>
#include <fourcorner/scene/text.hpp>

#include <fmt/format.h>

#include <set>
#include <utility>

namespace fourcorner::detail {
namespace {

constexpr std::size_t most_levels = 20'000;

/// Lists the levels of each file once, however many times it is named.
class LevelFinder {
public:
    explicit LevelFinder(ProjectData& project) : project_(project) {}

    void add_file(const std::filesystem::path& file, const std::optional<WorldPlace>& place = {}) {
        if (!seen_.insert(real_folder_of(file) / file.filename()).second) {
            return;
        }
        project_.files.push_back(file);
        const auto added = catch_refusal(file, [&] {
            add_levels_of(file, place);
            return true;
        });
        if (!added) {
            project_.levels.push_back({.name = file.filename().string(),
                                       .file = file,
                                       .place = place,
                                       .error = explain_wrong_kind(file, added.error()).message});
        }
        if (project_.levels.size() > most_levels) {
            throw Refusal(fmt::format("{}: has more than the limit of {} levels", project_.name,
                                      count_text(most_levels)));
        }
    }

private:
    void add_levels_of(const std::filesystem::path& file, const std::optional<WorldPlace>& place) {
        if (is_tiled_world(file) && !place) {
            for (const auto& [map, where] : read_tiled_world(Markup(file), project_.files)) {
                add_file(map, where);
            }
            return;
        }
        const FileKind kind = kind_of(file);
        if (kind == FileKind::ldtk_project) {
            std::ranges::move(ldtk_levels(file), std::back_inserter(project_.levels));
            return;
        }
        LevelSource& level =
            project_.levels.emplace_back(LevelSource{file.filename().string(), file, place});
        if (kind != FileKind::moving_ai_map) {
            level.read = [file, projects = projects_](LevelData& data) {
                read_tiled_map(Markup(file).root(), data);
                projects->add_defaults(data);
            };
        }
    }

    ProjectData& project_;
    std::set<std::filesystem::path> seen_;
    std::shared_ptr<TiledProjects> projects_ = std::make_shared<TiledProjects>();
};

/// Where levels share a name, puts as much of each one's path in front as tells them apart.
void make_names_unique(std::span<LevelSource> levels) {
    std::vector<std::filesystem::path> unused;
    for (const LevelSource& level : levels) {
        const std::filesystem::path folder = real_folder_of(level.file);
        unused.push_back(level.name == level.file.filename() ? folder
                                                             : folder / level.file.filename());
    }
    for (bool has_grown = true; std::exchange(has_grown, false);) {
        std::map<std::string, std::set<std::filesystem::path>> files;
        for (const LevelSource& level : levels) {
            files[level.name].insert(level.file);
        }
        for (std::size_t i = 0; i < levels.size(); ++i) {
            if (files[levels[i].name].size() > 1 && unused[i].has_filename()) {
                levels[i].name.insert(0, unused[i].filename().string() + '/');
                unused[i] = unused[i].parent_path();
                has_grown = true;
            }
        }
    }
}

bool is_loosely_called(const LevelSource& level, std::string_view name) {
    const std::string own = lower_case(level.name);
    return std::ranges::any_of(
        std::array{own, own.substr(0, own.rfind('.')), lower_case(level.alias)},
        [&](const std::string& spelling) {
            return !spelling.empty() && fits_glob(lower_case(name), spelling);
        });
}

void choose_levels(ProjectData& project, std::span<const std::string> names) {
    std::vector<LevelSource>& levels = project.levels;
    std::set<const LevelSource*> chosen;
    for (const std::string& name : names) {
        const auto exact = std::ranges::find_if(levels, [&](const LevelSource& level) {
            return level.name == name || level.alias == name;
        });
        bool any = false;
        for (const LevelSource& level : levels) {
            if (exact != levels.end() ? &level == &*exact : is_loosely_called(level, name)) {
                chosen.insert(&level);
                any = true;
            }
        }
        if (!any) {
            throw Refusal(fmt::format("{}: has no level {}. Its levels are {}", project.name,
                                      excerpt(name), listing(project.all_names)));
        }
    }
    std::vector<LevelSource> kept;
    for (LevelSource& level : levels) {
        // A project or a world that cannot be read may hold a level of any name.
        if (chosen.contains(&level) || !level.error.empty()) {
            kept.push_back(std::move(level));
        }
    }
    levels = std::move(kept);
}

void read_level(LevelSource& level, std::vector<std::string>& warnings,
                std::vector<std::filesystem::path>& files) {
    if (!level.read) {
        LoadedScene map =
            or_refuse(parse_moving_ai_map(or_refuse(read_file(level.file)), path_text(level.file)));
        level.scene = std::make_shared<const Scene>(std::move(map.scene));
        warnings = std::move(map.warnings);
        return;
    }
    auto data = std::make_shared<LevelData>();
    data->files.push_back(level.file);
    const auto read = catch_refusal(level.file, [&] {
        std::exchange(level.read, nullptr)(*data);
        return true;
    });
    files = data->files;
    std::ignore = or_refuse(read);
    warnings = data->warnings;
    level.data = std::move(data);
}

} // namespace

ProjectData find_levels(std::span<const std::filesystem::path> paths,
                        std::span<const std::string> names) {
    ProjectData project{.name = path_text(paths.front()), .chosen = {names.begin(), names.end()}};
    LevelFinder finder(project);
    for (const std::filesystem::path& path : paths) {
        for (const std::filesystem::path& file : level_files_of(path, project.files)) {
            finder.add_file(file);
        }
    }
    if (project.levels.empty()) {
        throw Refusal(project.name + ": holds no levels");
    }
    if (project.levels.size() == 1 && !project.levels.front().error.empty()) {
        throw Refusal(project.levels.front().error);
    }
    make_names_unique(project.levels);
    std::ranges::transform(project.levels, std::back_inserter(project.all_names),
                           &LevelSource::name);
    if (!names.empty()) {
        choose_levels(project, names);
    }
    return project;
}

void read_levels(ProjectData& project, const ParallelFor& parallel) {
    std::vector<std::vector<std::string>> warnings(project.levels.size());
    std::vector<std::vector<std::filesystem::path>> files(project.levels.size());
    run_tasks(parallel, project.levels.size(), [&](std::size_t i) {
        LevelSource& level = project.levels[i];
        const auto read = catch_refusal(level.file, [&] {
            if (level.error.empty()) {
                read_level(level, warnings[i], files[i]);
            }
            return true;
        });
        level.error = read ? level.error : explain_wrong_kind(level.file, read.error()).message;
    });
    std::set<std::filesystem::path> known(project.files.begin(), project.files.end());
    std::set<std::string> said;
    for (std::size_t i = 0; i < files.size(); ++i) {
        std::ranges::copy_if(
            files[i], std::back_inserter(project.files),
            [&](const std::filesystem::path& file) { return known.insert(file).second; });
        std::ranges::copy_if(
            warnings[i], std::back_inserter(project.warnings),
            [&](const std::string& warning) { return said.insert(warning).second; });
    }
}

} // namespace fourcorner::detail
