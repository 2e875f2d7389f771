#include <cli/commands/batch.hpp>
#include <cli/commands/commands.hpp>
#include <cli/output/trip_column.hpp>
#include <report/json/answer_json.hpp>
#include <report/wording.hpp>

#include <fourcorner/follow/walk.hpp>
#include <fourcorner/scene/text.hpp>

#include <fmt/format.h>

#include <utility>

namespace fourcorner::cli {
namespace {

/// Nineteen days of play. A longer walk means a mistyped speed, and would fill a disk.
constexpr Tick most_ticks = 100'000'000;

/// Gives 0 for a heading that would round up to 360.
double printed_heading(double heading, int decimals) {
    return heading > 359 && rounded_text(heading, decimals) == "360" ? 0 : heading;
}

void write_every_tick(OrderedOutput::Part& output, const report::BoundScene& bound,
                      std::size_t answer, const Walk& walk, double speed) {
    const Tick arrival = arrival_tick(walk, speed);
    for (Tick tick = 0; tick <= arrival; ++tick) {
        const Pose pose = pose_at(walk, speed, tick);
        report::JsonLine line(output.text());
        add_answer(line, bound, answer, std::nullopt);
        add_place(line.add("tick", tick), bound.scene, "position", pose.position);
        line.add("heading", printed_heading(pose.heading, 6)).end();
    }
}

/// The start, the first tick after each turn, and the arrival.
void write_turns(std::string& text, const Scene& scene, std::string_view trip, const Walk& walk,
                 double speed) {
    const Tick arrival = arrival_tick(walk, speed);
    Tick last = -1;
    for (const double along : walk.distances()) {
        const Tick tick = along == 0 ? 0 : std::min(static_cast<Tick>(along / speed) + 1, arrival);
        if (std::exchange(last, tick) != tick) {
            const Pose pose = pose_at(walk, speed, tick);
            const auto [level, at] = report::in_level(scene, pose.position);
            text += fmt::format("{}  {:6}  {:10.3f}  {:10.3f}  {:7.1f}{}\n", trip, tick, at.x, at.y,
                                printed_heading(pose.heading, 1),
                                level ? "  " + report::printable(level->name) : "");
        }
    }
}

/// The printed ticks carry no status, so failed walks are reported as warnings.
void warn_of_failed_walks(const Input& input, std::span<const Status> statuses, Console& console) {
    constexpr std::size_t most_listed = 10;
    std::size_t failed = 0;
    for (std::size_t trip = 0; trip < statuses.size(); ++trip) {
        const Status status = statuses[trip];
        if (status == Status::reached || ++failed > most_listed) {
            continue;
        }
        const char* outcome =
            status == Status::collides ? "goes through an obstacle" : "stops short";
        console.warn(
            fmt::format("{}: {} {} ({})", input.file, report::answer_words(input.bound(), trip),
                        status == Status::start_blocked || input.binding.game.quests[trip].failure
                            ? "has no ticks"
                            : outcome,
                        name_of(status)));
    }
    if (failed > most_listed) {
        console.warn(fmt::format("{}: and {} more that did not reach the goal", input.file,
                                 count_text(failed - most_listed)));
    }
}

} // namespace

void follow_command(const Input& input, const Arguments& arguments, Console& console) {
    const Scene& scene = input.scene;
    warn_if_no_trips(input, arguments, console);
    const TripColumn trips(input.bound());
    std::vector<Status> statuses(input.bound().size());
    route_batch(
        input, arguments, console, [&](std::size_t trip, const Journey& journey, auto& output) {
            const Route& route = journey.route;
            statuses[trip] = route.status;
            const Walk walk(route.waypoints, journey.jumps);
            const double speed = input.bound().speed(trip);
            if (walk.length() / speed > most_ticks) {
                throw Failure(fmt::format("{}: at speed {}, {} is over the limit of {} ticks",
                                          input.file, number_text(speed),
                                          report::answer_words(input.bound(), trip),
                                          count_text(most_ticks)));
            }
            if (!arguments.json) {
                if (trip == 0) {
                    output.text() += fmt::format("{}  {:>6}  {:>10}  {:>10}  heading\n",
                                                 trips.heading(), "tick", "x", "y");
                }
                write_turns(output.text(), scene, trips.cell(trip), walk, speed);
            } else if (!route.waypoints.empty()) {
                write_every_tick(output, input.bound(), trip, walk, speed);
            }
        });
    warn_of_failed_walks(input, statuses, console);
}

} // namespace fourcorner::cli
