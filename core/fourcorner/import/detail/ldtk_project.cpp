#include <fourcorner/import/detail/level_limits.hpp>
#include <fourcorner/import/detail/readers.hpp>
#include <fourcorner/import/detail/refusal.hpp>
#include <fourcorner/scene/detail/paths.hpp>

#include <fmt/format.h>

#include <map>

namespace fourcorner::detail {
namespace {

struct ProjectLevel {
    Element element;
    std::string_view identifier;
    /// Such as "Underworld/Cave".
    std::string in_world;
    /// Whether its world lays its levels out side by side.
    bool is_laid_out = false;
    std::string_view world;
};

std::vector<ProjectLevel> levels_of(const Element& project) {
    std::vector<ProjectLevel> levels;
    const auto add = [&](const Element& level, const Element& owner) {
        const std::string_view world = owner.text("identifier");
        const std::string_view layout = owner.text("worldLayout");
        const std::string_view identifier = level.text("identifier");
        check_name_length(level, world.size() + identifier.size());
        levels.push_back({level, identifier,
                          fmt::format("{}{}{}", world, world.empty() ? "" : "/", identifier),
                          layout == "Free" || layout == "GridVania", world});
    };
    if (project.child("layerInstances")) {
        add(project, Element(project.markup()));
    }
    for (const Element& level : project.child("levels").children()) {
        add(level, project);
    }
    for (const Element& world : project.child("worlds").children()) {
        for (const Element& level : world.child("levels").children()) {
            add(level, world);
        }
    }
    if (levels.empty()) {
        project.refuse("holds no LDtk levels");
    }
    return levels;
}

/// A level's name has its world's in front only where two worlds use it.
std::vector<std::string> names_of(const std::vector<ProjectLevel>& levels) {
    std::map<std::string_view, int> uses;
    for (const ProjectLevel& level : levels) {
        ++uses[level.identifier];
    }
    std::vector<std::string> names;
    names.reserve(levels.size());
    for (const ProjectLevel& level : levels) {
        names.emplace_back(uses[level.identifier] > 1 ? level.in_world : level.identifier);
    }
    return names;
}

WorldPlace place_of(const ProjectLevel& level) {
    const Element& source = level.element;
    return {fmt::format("{}\n{}\n{}", path_text(source.markup().file()), level.world,
                        source.number("worldDepth")),
            {source.number("worldX"), source.number("worldY")},
            {source.number("pxWid"), source.number("pxHei")}};
}

void read_in_project(const Element& source, LevelData& level) {
    const Element definitions = source.markup().root().child("defs");
    const std::string_view own_file = source.text("externalRelPath");
    if (own_file.empty() || source.child("layerInstances")) {
        read_ldtk_level(source, definitions, level);
    } else {
        level.files.push_back(source.markup().resolve(own_file));
        read_ldtk_level(Markup(level.files.back()).root(), definitions, level);
    }
}

} // namespace

std::vector<LevelSource> ldtk_levels(const std::filesystem::path& file) {
    const auto project = std::make_shared<const Markup>(file);
    const std::vector<ProjectLevel> levels = levels_of(project->root());
    std::vector<LevelSource> sources;
    for (const std::string& name : names_of(levels)) {
        const ProjectLevel& level = levels[sources.size()];
        // The function keeps the project's text alive, since the element points into it.
        const auto read = [project, source = level.element, name,
                           is_one_of_many = levels.size() > 1](LevelData& data) {
            data.name = name;
            data.is_one_of_many = is_one_of_many;
            read_in_project(source, data);
        };
        sources.push_back({name, file,
                           level.is_laid_out ? std::optional(place_of(level)) : std::nullopt,
                           level.in_world, read});
    }
    return sources;
}

std::map<std::string, LevelArt> read_ldtk_project_art(const Element& project) {
    const std::vector<ProjectLevel> levels = levels_of(project);
    const std::vector<std::string> names = names_of(levels);
    std::map<std::string, LevelArt> all;
    for (std::size_t i = 0; i < levels.size(); ++i) {
        const Element& source = levels[i].element;
        const std::string_view own_file = source.text("externalRelPath");
        auto art = catch_refusal(project.markup().file(), [&] {
            return own_file.empty() || source.child("layerInstances")
                       ? read_ldtk_art(source, project)
                       : read_ldtk_art(Markup(project.markup().resolve(own_file)).root(), project);
        });
        all[names[i]] = art ? std::move(*art) : LevelArt{.notes = {art.error().message}};
    }
    return all;
}

} // namespace fourcorner::detail
