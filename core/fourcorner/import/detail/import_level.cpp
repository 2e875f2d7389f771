#include <fourcorner/import/detail/import_level.hpp>

#include <fourcorner/import/detail/listing.hpp>
#include <fourcorner/import/detail/summary.hpp>
#include <fourcorner/import/moving_ai.hpp>
#include <fourcorner/scene/disk.hpp>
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

/// The choice that looks most like the walls, for an example.
std::optional<std::string> likely_rule(std::span<const LayerSummary> layers) {
    std::optional<std::string> best;
    std::pair<int, std::size_t> best_rank;
    const auto consider = [&](const SolidChoice& choice, std::size_t from, int rank_if_plain) {
        const std::string words = lower_case(choice.rule.substr(from));
        const bool plain =
            !words.ends_with("=false") &&
            std::ranges::any_of(std::array{"collid", "collision", "wall", "obstacle", "solid"},
                                [&](const char* w) { return words.find(w) != std::string::npos; });
        const std::pair rank(plain ? rank_if_plain : 0, choice.count);
        if (choice.count > 0 && rank > best_rank) {
            best = choice.rule;
            best_rank = rank;
        }
    };
    for (const LayerSummary& layer : layers) {
        consider(layer.whole, 0, 1);
        for (const SolidChoice& part : layer.parts) {
            consider(part, layer.name.size(), 2);
        }
    }
    return best;
}

std::string ask_for_rule(const Level& level) {
    const std::vector<LayerSummary> layers = level.layers();
    std::string message =
        fmt::format("say what is solid with --solid, for no one layer is plainly named for it. {}",
                    describe_layers(layers));
    if (const std::optional<std::string> rule = likely_rule(layers)) {
        const bool one_of_many = level.names_in_project().size() > 1;
        message += fmt::format("\nTry: fourcorner import {}{} --solid {} -o scene.json",
                               shell_word(level.file().string()),
                               one_of_many ? " --level " + shell_word(level.name()) : "",
                               shell_word(*rule));
    }
    return message;
}

Result<OpenedScene> solidify_as_asked(const Level& level, const OpenOptions& options) {
    const std::string file = level.file().string();
    if (options.level.empty() && level.names_in_project().size() > 1) {
        return failure(file, fmt::format("has several levels, so name one with --level: {}",
                                         listing(level.names_in_project())));
    }
    if (!options.solid.empty()) {
        return level.solidify(options.solid);
    }
    const std::optional<std::string> rule = level.default_rule();
    if (!rule) {
        return failure(file, ask_for_rule(level));
    }
    auto opened = level.solidify(std::array{*rule});
    if (opened) {
        opened->warnings.insert(
            opened->warnings.begin(),
            fmt::format("{}: the layer {} is taken to be solid; --solid chooses otherwise", file,
                        excerpt(*rule)));
    }
    return opened;
}

Result<OpenedScene> import_moving_ai_map(const std::filesystem::path& file) {
    return read_file(file)
        .and_then([&](const std::string& text) { return parse_moving_ai_map(text, file.string()); })
        .map([&](LoadedScene&& map) {
            return OpenedScene{.scene = std::move(map.scene),
                               .imported = true,
                               .warnings = std::move(map.warnings),
                               .level_files = {file}};
        });
}

} // namespace

Result<OpenedScene> import_level(const std::filesystem::path& file, FileKind kind,
                                 const OpenOptions& options) {
    if (kind == FileKind::moving_ai_map) {
        return import_moving_ai_map(file);
    }
    return Level::read(file, options.level).and_then([&](const Level& level) {
        return solidify_as_asked(level, options);
    });
}

} // namespace fourcorner::detail
