#include <fourcorner/import/trips_file.hpp>

#include <fourcorner/import/detail/lines.hpp>
#include <fourcorner/import/moving_ai.hpp>
#include <fourcorner/scene/detail/paths.hpp>
#include <fourcorner/scene/detail/trip_fields.hpp>
#include <fourcorner/scene/disk.hpp>
#include <fourcorner/scene/text.hpp>

#include <fmt/format.h>

namespace fourcorner {
namespace {

/// A scenario begins with its version or with a bucket's number, as no trip in JSON does.
bool is_scenario(std::string_view text) {
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    return first != std::string_view::npos &&
           std::string_view("vV0123456789").find(text[first]) != std::string_view::npos;
}

/// A trips file has no version, and other programs put their own keys in it. So only an `agent`
/// that is an object with a `shape` is taken to be ours.
std::optional<Agent> agent_on_line(const detail::Fields& trip) {
    for (const detail::JsonValue& member : trip.members()) {
        if (member.key != "agent" || member.kind != detail::JsonValue::Kind::object) {
            continue;
        }
        const detail::JsonValue object = detail::read_json(member.text);
        const detail::Fields agent(object, {.member = "agent"}, detail::SceneSection::agent, 2);
        if (agent.find("shape")) {
            trip.require("agent"); // Refuses a duplicate key.
            // A misspelt height would silently make the agent as tall as it is wide.
            for (const detail::JsonValue& key : agent.members()) {
                if (!agent.is_known(key.key) && agent.meant_by(key.key) == "height" &&
                    key.key != "weight") {
                    agent.require("height");
                }
            }
            return detail::agent_from(agent, trip);
        }
    }
    return std::nullopt;
}

/// A line that version 1 would take keeps the meaning that it had there.
int version_of_line(const detail::JsonValue& object) {
    const detail::Fields trip(object, {}, detail::SceneSection::trip, 1);
    const auto is_text = [&](std::string_view key) {
        return trip.find(key) != nullptr && trip.find(key)->kind == detail::JsonValue::Kind::string;
    };
    const bool is_new = is_text("start") || is_text("goal") ||
                        (trip.find("goal") == nullptr && trip.find("touch") != nullptr) ||
                        (is_text("expect") && trip.text("expect") == "always");
    return is_new ? 2 : 1;
}

Trip trip_on_line(std::string_view line, std::size_t number) {
    const std::string_view bare = line.substr(line.find_first_not_of(" \t"));
    if (bare == "{" || bare.starts_with('[')) {
        throw detail::BadInput(fmt::format(
            R"(line {}: a trips file has one whole trip a line, as in {{"start": [0, 0], "goal": [9, 9]}})",
            number));
    }
    try {
        const detail::JsonValue object = detail::read_json(line, {.first_line = number});
        const detail::Fields fields(object, {}, detail::SceneSection::trip,
                                    version_of_line(object));
        Trip trip = detail::trip_from(fields);
        for (const detail::JsonValue& member : object.members) {
            if (member.key == "level" && member.kind == detail::JsonValue::Kind::string) {
                trip.level = member.text;
            }
        }
        trip.agent = agent_on_line(fields);
        return trip;
    } catch (const detail::NotJson&) {
        throw;
    } catch (const detail::BadInput& fault) {
        throw detail::BadInput(fmt::format("line {}: {}", number, fault.what()));
    }
}

Result<std::vector<Trip>> parse_json_lines(std::string_view text, std::string_view name) {
    std::vector<Trip> trips;
    detail::Lines lines(text);
    try {
        while (const auto line = lines.next()) {
            if (trips.size() == max_trips) {
                return failure(name, fmt::format("line {}: over the limit of {} trips",
                                                 lines.number(), count_text(max_trips)));
            }
            trips.push_back(trip_on_line(*line, lines.number()));
        }
    } catch (const detail::BadInput& fault) {
        return failure(name, fault.what());
    }
    return trips;
}

} // namespace

Result<std::vector<Trip>> parse_trips(std::string_view text, std::string_view name) {
    return utf8_text(text, name).and_then([&](std::string_view lines) {
        return is_scenario(lines) ? parse_moving_ai_scenario(lines, name)
                                  : parse_json_lines(lines, name);
    });
}

void replace_trips(Scene& scene, std::vector<Trip> trips) {
    scene.trips = std::move(trips);
    for (Trip& trip : scene.levels.are_several() ? std::span<Trip>() : scene.trips) {
        trip.level.clear();
    }
}

Result<std::vector<Trip>> load_trips(const std::filesystem::path& file) {
    return read_file(file).and_then(
        [&](const std::string& text) { return parse_trips(text, detail::path_text(file)); });
}

} // namespace fourcorner
