#include <fourcorner/import/detail/import_level.hpp>

#include <fourcorner/import/detail/listing.hpp>
#include <fourcorner/import/detail/summary.hpp>
#include <fourcorner/scene/detail/paths.hpp>
#include <fourcorner/scene/text.hpp>

#include <fmt/format.h>

namespace fourcorner::detail {
namespace {

/// `word` as a shell would take it, for a command to copy.
std::string shell_word(std::string_view word) {
    constexpr std::string_view plain =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-./:=";
    if (!word.empty() && word.find_first_not_of(plain) == std::string_view::npos) {
        return std::string(word);
    }
    std::string quoted = "'";
    for (const char letter : word) {
        quoted += letter == '\'' ? "'\\''" : std::string(1, letter);
    }
    return quoted + "'";
}

bool mentions(std::string_view text, std::initializer_list<std::string_view> words) {
    const std::string lowered = lower_case(text);
    return std::ranges::any_of(
        words, [&](std::string_view word) { return lowered.find(word) != std::string::npos; });
}

bool sounds_like_floor(std::string_view text) {
    return !mentions(text, {"colli"}) &&
           mentions(text, {"floor", "ground", "grass", "terrain", "road", "path", "walkable",
                           "decor", "wallpaper", "shadow"});
}

bool sounds_like_walls(std::string_view text) {
    return mentions(text, {"colli", "wall", "obstacle", "solid", "block"}) &&
           !sounds_like_floor(text) &&
           !mentions(text, {"=false", "=0", "=no", "non", "no_", "no "});
}

/// The rule that is most likely to pick the walls, if any looks better than a blind guess.
std::optional<std::string> likely_rule(std::span<const LayerSummary> layers) {
    enum Evidence : std::uint8_t { none, not_floor, collision_shapes, layer_name, property_name };
    std::size_t most_tiles = 0;
    for (const LayerSummary& layer : layers) {
        most_tiles = std::max(most_tiles, layer.tiled ? layer.whole.count : 0);
    }
    std::optional<std::string> best;
    std::pair<Evidence, std::size_t> best_rank;
    const auto consider = [&](const SolidChoice& choice, Evidence evidence) {
        if (const std::pair rank(evidence, choice.count);
            evidence != none && choice.count > 0 && rank > best_rank) {
            best = choice.rule;
            best_rank = rank;
        }
    };
    for (const LayerSummary& layer : layers) {
        // Whatever its name, the layer with the most tiles is usually the floor.
        const bool may_be_floor =
            sounds_like_floor(layer.name) || (layer.tiled && 2 * layer.whole.count > most_tiles);
        consider(layer.whole, may_be_floor ? none : not_floor);
        consider(layer.whole, sounds_like_walls(layer.name) ? layer_name : none);
        for (const SolidChoice& part : layer.parts) {
            const std::string_view test = std::string_view(part.rule).substr(layer.name.size());
            consider(part, test == ":shapes" ? collision_shapes : none);
            consider(part, sounds_like_walls(test) ? property_name : none);
        }
    }
    return best;
}

/// The rule for the largest layer that is named like a floor, if there is one.
std::optional<std::string> likely_floor_rule(std::span<const LayerSummary> layers) {
    SolidChoice best;
    for (const LayerSummary& layer : layers) {
        if (mentions(layer.name, {"floor", "ground", "road", "path", "walkable"}) &&
            !mentions(layer.name, {"background", "foreground", "colli"}) &&
            layer.bare.count > best.count) {
            best = layer.bare;
        }
    }
    return best.count > 0 ? std::optional(best.rule) : std::nullopt;
}

std::string ask_for_rule(const Project& project, const std::string& file,
                         std::span<const std::string> names) {
    const std::vector<LayerSummary> layers = project.layers();
    std::string message =
        fmt::format("say what is solid with --solid, for no one layer is plainly named for it. {}",
                    describe_layers(layers));
    if (!layers.empty()) {
        message += fmt::format("\nIf it paints the floor and not the walls, --solid {} makes solid "
                               "all that the layer leaves bare.",
                               shell_word(likely_floor_rule(layers).value_or("!LAYER")));
        std::string levels;
        for (const std::string& name :
             project.names_in_files().size() > 1 ? names : names.first(0)) {
            levels += " --level " + shell_word(name);
        }
        message +=
            fmt::format("\nTry: fourcorner import {}{} --solid {} -o scene.json", shell_word(file),
                        levels, shell_word(likely_rule(layers).value_or("LAYER")));
    }
    return message;
}

/// The names that choose among the levels. A map's own file has no levels to choose from.
std::vector<std::string> level_names(std::span<const std::filesystem::path> paths,
                                     const OpenOptions& options) {
    const FileKind kind = kind_of(paths.front());
    if (options.level.empty() ||
        (paths.size() == 1 && kind != FileKind::ldtk_project && kind != FileKind::several_levels)) {
        return {};
    }
    std::vector names{options.level};
    names.insert(names.end(), options.more_levels.begin(), options.more_levels.end());
    return names;
}

} // namespace

Result<OpenedScene> import_levels(std::span<const std::filesystem::path> paths,
                                  const OpenOptions& options, std::span<const RoleRule> roles) {
    const std::string file = path_text(paths.front());
    const std::vector<std::string> names = level_names(paths, options);
    const auto project = Project::read(paths, names, options.parallel);
    if (!project) {
        return tl::unexpected(project.error());
    }
    if (names.empty() && paths.size() == 1 && kind_of(paths.front()) == FileKind::ldtk_project &&
        project->names_in_files().size() > 1) {
        return failure(
            file,
            fmt::format(
                "has several levels, so name one with --level: {}. --level '*' takes them all",
                listing(project->names_in_files())));
    }
    ProjectRules rules{
        options.solid, {roles.begin(), roles.end()}, options.matched_elsewhere, options.parallel};
    if (!project->has_layers()) {
        rules.solid.clear();
    } else if (options.solid.empty()) {
        rules.solid = project->default_rules();
        if (rules.solid.empty()) {
            return failure(file, ask_for_rule(*project, file, names));
        }
    }
    auto opened = project->solidify(rules);
    for (const std::string& rule :
         opened&& options.solid.empty() ? rules.solid : std::vector<std::string>()) {
        opened->warnings.insert(
            opened->warnings.begin(),
            fmt::format("{}: the layer {} is taken to be solid; --solid chooses otherwise", file,
                        excerpt(rule)));
    }
    return opened;
}

} // namespace fourcorner::detail
