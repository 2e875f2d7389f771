#include <report/json/answer_json.hpp>

namespace fourcorner::report {
namespace {

void add_place_in(JsonLine& line, std::string_view key, const LevelPosition& place) {
    line.add(key, place.at);
    if (place.level) {
        line.add("level", place.level->name);
    }
}

} // namespace

void add_place(JsonLine& line, const Scene& scene, std::string_view key, Position place) {
    add_place_in(line, key, in_level(scene, place));
}

void add_places(JsonLine& line, const Scene& scene, std::string_view key,
                std::span<const Position> places, std::string_view levels_key) {
    if (!scene.levels.are_several()) {
        line.add_list(key, places);
        return;
    }
    line.add_list(key, places, [&](Position place) { return in_level(scene, place).at; });
    if (!levels_key.empty()) {
        line.add_list(levels_key, places,
                      [&](Position place) { return in_level(scene, place).level->name; });
    }
}

void add_answer(JsonLine& line, const BoundScene& bound, std::size_t answer,
                std::optional<std::size_t> goal) {
    const BoundTrip& own = bound.binding.answers[answer];
    line.add_trip(own.trip, bound.trip(answer).name);
    const auto target =
        own.targets.size() == 1 || goal ? bound.target(answer, goal.value_or(0)) : std::nullopt;
    for (const auto& [key, landmark] : {std::pair("from", own.from), std::pair("target", target)}) {
        if (landmark) {
            add_landmark(line.open(key, '{'), bound, "landmark", *landmark);
            line.close('}');
        }
    }
}

void add_landmark(JsonLine& line, const BoundScene& bound, std::string_view key,
                  std::size_t landmark) {
    const PlacedLandmark& source = bound.binding.landmarks[landmark];
    line.add(key, landmark);
    for (const auto& [name, text] :
         {std::pair("name", &source.name), std::pair("class", &source.type)}) {
        if (!text->empty()) {
            line.add(name, *text);
        }
    }
    // Tiled's ids are numbers, and LDtk's are text.
    if (!source.id.empty() && source.id.size() <= 10 &&
        source.id.find_first_not_of("0123456789") == std::string::npos) {
        line.add("id", *number_in(source.id));
    } else if (!source.id.empty()) {
        line.add("id", source.id);
    }
    add_place_in(line, "at", in_level(bound.scene, to_position(source.centre), source.level_index));
}

void add_door(JsonLine& line, const BoundScene& bound, std::string_view key, std::size_t door) {
    const ObstacleId id = bound.door(door).obstacles.front();
    line.add(key, id);
    if (const std::string& name = bound.scene.obstacles[id].name; !name.empty()) {
        line.add("name", name);
    }
    add_place(line, bound.scene, "at", bound.place_of_door(door));
}

void add_steps(JsonLine& line, const BoundScene& bound, std::span<const Step> steps) {
    line.open("steps", '[');
    for (const Step& step : steps) {
        if (step.kind == Step::Kind::open) {
            add_door(line.open_item(), bound, "open", step.index);
        } else {
            add_landmark(line.open_item(), bound, "use",
                         bound.binding.landmark_of_trigger[step.index]);
        }
        line.close('}');
    }
    line.close(']');
}

} // namespace fourcorner::report
