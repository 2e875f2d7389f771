#include <fourcorner/import/binding.hpp>

#include <fourcorner/import/detail/arenas.hpp>
#include <fourcorner/import/detail/listing.hpp>
#include <fourcorner/import/detail/refusal.hpp>
#include <fourcorner/import/detail/scene_mechanics.hpp>
#include <fourcorner/import/detail/spelling.hpp>
#include <fourcorner/scene/detail/role_fields.hpp>
#include <fourcorner/scene/text.hpp>

#include <fmt/format.h>

namespace fourcorner {
namespace detail {
namespace {

/// One end of an answer.
struct TripPlace {
    Point at;
    std::optional<std::size_t> landmark{};
    std::optional<std::size_t> level{};
};

/// The places that one end of a trip stands for, or why there are none.
using TripPlaces = tl::expected<std::vector<TripPlace>, std::string>;

/// Adds the answers of each trip in turn.
class TripBinder {
public:
    TripBinder(const Scene& scene, const Catalogue& catalogue, LevelArenas arenas, Binding& binding)
        : scene_(scene), levels_(scene.levels), catalogue_(catalogue), arenas_(std::move(arenas)),
          binding_(binding), doubt_(catalogue.doubt()) {
        const auto unread = std::ranges::find_if(levels_.all(), [](const SceneLevel& level) {
            return !level.problem.empty() && !level.content;
        });
        if (unread != levels_.all().end()) {
            doubt_ = unread->name + " could not be read";
        }
    }

    void bind(std::size_t index, std::span<const std::string> targets_elsewhere) {
        index_ = index;
        const Trip& trip = scene_.trips[index];
        const bool has_a_point_goal = trip.goal_selector.empty();
        const std::string& goal_level =
            trip.goal_level.empty() && has_a_point_goal ? trip.level : trip.goal_level;
        // `level` is for a trip's points. With none, it says where to look for the start.
        const bool is_start_placed =
            trip.start_selector.empty() || !has_a_point_goal || !trip.goal_level.empty();
        const TripPlaces starts =
            places_of(trip.start, trip.start_selector, is_start_placed ? trip.level : "");
        TripPlaces goals = places_of(trip.goal, trip.goal_selector, goal_level);
        if (!goals && trip.each_level &&
            std::ranges::count(targets_elsewhere, trip.goal_selector) > 0) {
            goals.emplace();
        }
        if (!starts) {
            add_failure(Status::no_match, starts.error());
        } else if (!goals) {
            add_failure(Status::no_match, goals.error());
            add_idle_starts(*starts, false);
        } else if (trip.each_level && levels_.are_several()) {
            add_each_level(*starts, *goals);
        } else {
            add_answers(*starts, *goals, false);
        }
        const bool is_named_by_id = (trip.start_selector.empty() || id_in(trip.start_selector)) &&
                                    (trip.goal_selector.empty() || id_in(trip.goal_selector));
        const std::string& doubt = trip.each_level ? catalogue_.doubt() : doubt_;
        if (!doubt.empty() && !is_named_by_id) {
            add_failure(Status::undecided, doubt + ", so there may be more matches");
        }
    }

private:
    [[nodiscard]] const Trip& trip() const { return scene_.trips[index_]; }

    [[nodiscard]] TripPlaces places_of(Point point, const std::string& selector,
                                       const std::string& level_name) const {
        const auto level = level_name.empty() ? std::nullopt : levels_.index_of(level_name);
        if (!level && !level_name.empty() && levels_.size() > 0) {
            return tl::unexpected(fmt::format("There is no level {}", excerpt(level_name)));
        }
        std::vector<TripPlace> places;
        if (!selector.empty()) {
            for (const std::size_t i : catalogue_.matches(selector)) {
                const PlacedLandmark& landmark = catalogue_.landmarks[i];
                if (!level || landmark.level_index.value_or(0) == level) {
                    places.push_back({landmark.centre, i, landmark.level_index});
                }
            }
            return places.empty() ? tl::unexpected(no_match_words(selector, level_name))
                                  : TripPlaces(places);
        }
        if (!levels_.are_several()) {
            return std::vector{TripPlace{point}};
        }
        for (std::size_t i = 0; i < levels_.size(); ++i) {
            if (level ? i == *level : trip().each_level) {
                places.push_back({point_in_level(levels_, i, point), std::nullopt, i});
            }
        }
        return places.empty() ? tl::unexpected<std::string>(
                                    "There are several levels, so a point needs a level")
                              : TripPlaces(places);
    }

    [[nodiscard]] std::string no_match_words(const std::string& selector,
                                             const std::string& level) const {
        const std::set<std::string_view> names = catalogue_.names();
        std::string hint = names.contains(selector) ? "" : spelling_hint(selector, names);
        if (hint.empty() && !names.empty() && level.empty()) {
            hint = "; the landmarks are " +
                   listing(std::vector<std::string>(names.begin(), names.end()), 12);
        }
        return fmt::format("Nothing{}{} matches {}{}", level.empty() ? "" : " in ", level,
                           excerpt(selector), hint);
    }

    void add_each_level(std::span<const TripPlace> starts, std::span<const TripPlace> goals) {
        std::vector<std::array<std::vector<TripPlace>, 2>> by_level(levels_.size());
        std::ranges::for_each(
            starts, [&](const TripPlace& start) { by_level[*start.level][0].push_back(start); });
        std::ranges::for_each(
            goals, [&](const TripPlace& goal) { by_level[*goal.level][1].push_back(goal); });
        const auto only = trip().level.empty() ? std::nullopt : levels_.index_of(trip().level);
        for (std::size_t level = 0; level < levels_.size(); ++level) {
            const auto& [own_starts, own_goals] = by_level[level];
            if (only && level != *only) {
                continue;
            }
            if (!levels_[level].problem.empty()) {
                add_failure(Status::undecided, levels_[level].problem, level);
            } else if (own_starts.empty()) {
                add_failure(Status::no_match,
                            no_match_words(trip().start_selector, levels_[level].name), level);
            } else {
                add_answers(own_starts, own_goals, true);
            }
        }
    }

    [[nodiscard]] GameQuest quest_from(const TripPlace& start, bool is_alone) const {
        GameQuest quest{{requirement_for(scene_.settings, trip()), {}, trip().holds, trip().needs}};
        quest.start = start.at;
        quest.arena = (is_alone ? arenas_.alone : arenas_.shared)[start.level.value_or(0)];
        return quest;
    }

    void add_idle_starts(std::span<const TripPlace> starts, bool is_alone) {
        std::vector<GameQuest>& idle = binding_.game.idle_starts;
        for (const TripPlace& start : starts) {
            if (problem_at(start).empty() && idle.size() < max_trips) {
                idle.push_back(quest_from(start, is_alone));
            }
        }
    }

    void add_answers(std::span<const TripPlace> starts, std::span<const TripPlace> goals,
                     bool is_alone) {
        if (goals.empty()) {
            add_idle_starts(starts, is_alone);
            return;
        }
        const std::size_t each = trip().any ? goals.size() : 1;
        if (goals_ + std::uint64_t{starts.size()} * goals.size() > 2 * max_trips) {
            add_failure(
                Status::undecided,
                fmt::format("{} starts and {} targets are past the limit of {} pairs in a scene",
                            count_text(starts.size()), count_text(goals.size()),
                            count_text(2 * max_trips)));
            return;
        }
        goals_ += starts.size() * goals.size();
        for (const TripPlace& start : starts) {
            for (std::size_t first = 0; first < goals.size(); first += each) {
                add_answer(start, goals.subspan(first, each), is_alone);
            }
        }
    }

    [[nodiscard]] Goal goal_for(const TripPlace& place) const {
        Goal goal{place.at};
        const PlacedLandmark* landmark =
            place.landmark ? &catalogue_.landmarks[*place.landmark] : nullptr;
        if (landmark) {
            goal.trigger = landmark->trigger;
            goal.door = landmark->door;
        }
        // The agent cannot stand in a way, so to go to one is to touch it.
        const bool is_a_way = goal.trigger && binding_.game.mechanics.triggers[*goal.trigger].way &&
                              !landmark->role->is_optional && landmark->area;
        if (trip().touch || is_a_way) {
            goal.touch = SharedShape(landmark ? area_of(*landmark) : Circle{place.at});
        }
        if (place.level) {
            goal.ground = levels_.grounds()[levels_[*place.level].ground];
        }
        return goal;
    }

    /// Why a place cannot be checked. Empty if it can.
    [[nodiscard]] std::string problem_at(const TripPlace& place) const {
        if (place.landmark && catalogue_.landmarks[*place.landmark].is_absent) {
            return catalogue_.landmarks[*place.landmark].label +
                   " lies outside the limit of ±1,000,000";
        }
        return levels_.size() > 0 ? levels_[place.level.value_or(0)].problem : "";
    }

    void add_answer(const TripPlace& start, std::span<const TripPlace> goals, bool is_alone) {
        BoundTrip answer{index_, start.landmark, {}, start.level};
        GameQuest quest = quest_from(start, is_alone);
        quest.goal = goals.front().at;
        std::string doubt = arenas_.doubts[quest.arena];
        for (const TripPlace& goal : goals) {
            if (goal.landmark) {
                answer.targets.push_back(*goal.landmark);
            }
            if (goal.landmark || goal.level || trip().touch) {
                quest.goals.push_back(goal_for(goal));
            }
            doubt = doubt.empty() ? problem_at(goal) : doubt;
        }
        quest.touch = quest.goals.empty() ? SharedShape() : quest.goals.front().touch;
        answer.problem = binding_.errors.empty() ? problem_at(start) : binding_.errors.front();
        if (!answer.problem.empty()) {
            quest.failure = Status::undecided;
        } else if (!doubt.empty()) {
            quest.is_in_doubt = true;
            answer.problem = std::move(doubt);
        }
        binding_.answers.push_back(std::move(answer));
        binding_.game.quests.push_back(std::move(quest));
    }

    void add_failure(Status status, std::string problem, std::optional<std::size_t> level = {}) {
        GameQuest quest{{requirement_for(scene_.settings, trip())}};
        quest.failure = status;
        const std::optional<Rect> where = level ? levels_[*level].bounds : scene_.bounds;
        quest.start = quest.goal = to_point(centre_of(where.value_or(Rect{})));
        binding_.answers.push_back({.trip = index_, .level = level, .problem = std::move(problem)});
        binding_.game.quests.push_back(std::move(quest));
    }

    const Scene& scene_;
    const Levels& levels_;
    const Catalogue& catalogue_;
    LevelArenas arenas_;
    Binding& binding_;
    /// Why a selector may have matches that were not found. Empty if it cannot.
    std::string doubt_;
    std::size_t index_ = 0;
    std::size_t goals_ = 0;
};

bool needs_objects(const Scene& scene) {
    const auto has_selector = [](const Trip& trip) {
        return !trip.start_selector.empty() || !trip.goal_selector.empty();
    };
    const auto has_roles = [](const SceneLevel& level) {
        return level.content && !level.content->roles.empty();
    };
    return !scene.landmarks.empty() || scene.levels.are_several() ||
           std::ranges::any_of(scene.trips, has_selector) ||
           std::ranges::any_of(scene.levels.all(), has_roles);
}

/// With a catalogue that could not be made, every trip has one answer, which is `undecided`.
Binding failed_binding(const Scene& scene, const std::string& error) {
    Binding binding{.errors = {error}};
    for (std::size_t i = 0; i < scene.trips.size(); ++i) {
        binding.answers.push_back({.trip = i, .problem = error});
        binding.game.quests.push_back(
            {{requirement_for(scene.settings, scene.trips[i])}, 0, Status::undecided});
    }
    return binding;
}

} // namespace
} // namespace detail

Binding bind_trips(const Scene& scene, Landmarks wanted,
                   std::span<const std::string> targets_elsewhere) {
    const Scene bare;
    Binding binding;
    try {
        detail::Catalogue catalogue(
            wanted == Landmarks::all || detail::needs_objects(scene) ? scene : bare);
        bind_mechanics(scene, catalogue, binding);
        detail::TripBinder binder(
            scene, catalogue, detail::bind_arenas(scene, catalogue.landmarks, binding), binding);
        binding.answers.reserve(scene.trips.size());
        binding.game.quests.reserve(scene.trips.size());
        for (std::size_t i = 0; i < scene.trips.size(); ++i) {
            binder.bind(i, targets_elsewhere);
        }
        binding.landmarks = std::move(catalogue.landmarks);
    } catch (const detail::Refusal& refusal) {
        return detail::failed_binding(scene, refusal.what());
    }
    return binding;
}

std::pair<std::size_t, std::size_t> Binding::answers_of(std::size_t trip) const {
    const auto own = std::ranges::equal_range(answers, trip, {}, &BoundTrip::trip);
    return {own.begin() - answers.begin(), own.end() - answers.begin()};
}

std::optional<std::size_t> Binding::door_of(ObstacleId obstacle) const {
    const std::vector<Door>& doors = game.mechanics.doors;
    const auto found = std::ranges::find_if(
        doors, [&](const Door& door) { return std::ranges::count(door.obstacles, obstacle) > 0; });
    return found == doors.end() ? std::nullopt : std::optional<std::size_t>(found - doors.begin());
}

std::string Binding::selector_for(std::size_t landmark) const {
    const PlacedLandmark& wanted = landmarks.at(landmark);
    for (const std::string& name : {wanted.name, wanted.type}) {
        const auto is_match = [&](const PlacedLandmark& other) {
            return other.level_index == wanted.level_index &&
                   (other.name == name || other.type == name);
        };
        if (!name.empty() && std::ranges::count_if(landmarks, is_match) == 1) {
            return name;
        }
    }
    return wanted.id.empty() ? "" : detail::selector_for_id(wanted.id);
}

Scene with_trips_as_points(Scene scene, const Binding& binding) {
    std::vector<Trip> trips;
    trips.reserve(binding.game.quests.size());
    for (const GameQuest& quest : binding.game.quests) {
        const Trip& trip = scene.trips[binding.answers[trips.size()].trip];
        trips.push_back({trip.name, quest.start, quest.goal, trip.offset, trip.speed, trip.expect,
                         trip.within, trip.unknown, trip.agent, trip.unknown_in_agent});
    }
    scene.trips = std::move(trips);
    return scene;
}

CheckOptions check_options_for(const Settings& settings) {
    return {settings.offset, settings.agent.value_or(Agent{})};
}

} // namespace fourcorner
