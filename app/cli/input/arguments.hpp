#pragma once

#include <cli/output/console.hpp>
#include <picture/layers.hpp>
#include <picture/theme.hpp>

#include <fourcorner/import/open.hpp>

namespace fourcorner::cli {

enum class Subcommand : std::uint8_t {
    route,
    follow,
    check,
    render,
    import_level,
    export_map,
    bake
};

/// What the command line asks for. Every number is within its limits.
struct Arguments {
    Subcommand command = Subcommand::route;
    /// One, or for `check` at least one.
    std::vector<std::string> files;
    OpenOptions open;

    /// Overrides of the scene's settings.
    std::optional<Router> router;
    std::optional<int> dots;
    std::optional<Agent> agent;
    /// It scales `agent`, or the scene's agent.
    std::optional<Coord> offset;
    std::optional<double> speed;
    /// Each is "X,Y" or a selector. There is a trip from each of the first to each of the others.
    std::vector<std::string> from;
    std::vector<std::string> to;
    std::vector<std::string> touch;
    /// What those trips have in common.
    Trip trip;
    /// Those of their targets that match in one of several files. See `bind_trips`.
    std::vector<std::string> targets_elsewhere;
    std::optional<std::string> trips_file;

    bool json = false;
    bool bake = false;
    std::optional<std::string> baked_file;
    std::optional<int> threads;

    bool all_reachable = false;
    bool allow_outside = false;
    bool narrow = false;
    bool strict = false;
    bool verbose = false;
    std::string report;
    std::string junit;

    std::string output;
    bool link = false;
    bool animate = false;
    picture::Theme theme = picture::Theme::dark;
    picture::Layers layers = picture::Layers().without(picture::Layer::art);
    int width = 960;
    std::optional<int> selected;
};

/// Nothing if the words ask for help or for the version, which is then printed. Throws `Failure`.
[[nodiscard]] std::optional<Arguments> parse_arguments(std::span<const std::string> words,
                                                       std::span<const std::string> unexpanded,
                                                       Console& console);

} // namespace fourcorner::cli
