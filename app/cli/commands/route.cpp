#include <cli/commands/batch.hpp>
#include <cli/commands/commands.hpp>
#include <cli/output/trip_column.hpp>
#include <report/json/answer_json.hpp>
#include <report/verdict_words.hpp>
#include <report/wording.hpp>

#include <fmt/format.h>

namespace fourcorner::cli {
namespace {

std::vector<Step> steps_in(const Journey& journey) {
    std::vector<Step> steps;
    for (const Milestone& milestone : journey.milestones) {
        if (milestone.step) {
            steps.push_back(*milestone.step);
        }
    }
    return steps;
}

void add_dots(report::JsonLine& line, const Scene& scene, std::span<const Dot> dots) {
    std::vector<Position> places(dots.size());
    line.open("dots", '{');
    std::ranges::transform(dots, places.begin(), &Dot::raw);
    add_places(line, scene, "raw", places, "raw_levels");
    std::ranges::transform(dots, places.begin(), &Dot::adjusted);
    add_places(line, scene, "adjusted", places, "adjusted_levels");
    line.add_list("obstacle", dots, &Dot::obstacle).close('}');
}

void write_route_json(std::string& text, const report::BoundScene& bound, std::size_t answer,
                      const Journey& journey) {
    const Scene& scene = bound.scene;
    const Route& route = journey.route;
    report::JsonLine line(text);
    add_answer(line, bound, answer, std::nullopt);
    line.add("status", name_of(route.status)).add("length", route.length);
    add_places(line, scene, "waypoints", route.waypoints, "levels");
    if (!bound.binding.game.mechanics.empty()) {
        add_steps(line.add_list("jumps", journey.jumps), bound, steps_in(journey));
    }
    if (bound.quest(answer).failure) {
        line.add("message", bound.binding.answers[answer].problem);
    }
    if (route.status == Status::unreachable || route.status == Status::goal_blocked) {
        line.add("miss", route.miss);
    }
    if (route.stepped_out) {
        line.add("stepped_out", true);
    }
    if (scene.settings.router != Router::shortest) {
        add_dots(line, scene, route.dots);
    }
    line.end();
}

/// What is wrong with a route; or else its turns, if they are few enough to read.
std::string route_summary(const report::BoundScene& bound, std::size_t answer,
                          const Journey& journey) {
    constexpr std::size_t few_turns = 4;
    const Scene& scene = bound.scene;
    const Route& route = journey.route;
    if (bound.quest(answer).failure) {
        return report::printable(bound.binding.answers[answer].problem);
    }
    if (std::string words = report::route_words(scene, route); !words.empty()) {
        return words;
    }
    if (journey.milestones.size() > 1) {
        return report::steps_words(bound, steps_in(journey));
    }
    if (route.waypoints.size() <= 2) {
        return "Straight there";
    }
    const auto turns = std::span(route.waypoints).subspan(1, route.waypoints.size() - 2);
    if (turns.size() > few_turns) {
        return report::count_words(turns.size(), "turn");
    }
    std::string words = "By";
    for (const Position turn : turns) {
        words += " " + report::level_place_words(scene, turn);
    }
    return words;
}

} // namespace

void route_command(const Input& input, const Arguments& arguments, Console& console) {
    warn_if_no_trips(input, arguments, console);
    const TripColumn trips(input.bound());
    route_batch(
        input, arguments, console, [&](std::size_t trip, const Journey& journey, auto& output) {
            const Route& route = journey.route;
            if (arguments.json) {
                write_route_json(output.text(), input.bound(), trip, journey);
                return;
            }
            if (trip == 0) {
                output.text() +=
                    fmt::format("{}  {:13}  {:>10}  route\n", trips.heading(), "status", "length");
            }
            output.text() +=
                fmt::format("{}  {:13}  {:10.3f}  {}\n", trips.cell(trip), name_of(route.status),
                            route.length, route_summary(input.bound(), trip, journey));
        });
}

} // namespace fourcorner::cli
