#include <fourcorner/import/binding.hpp>
#include <fourcorner/import/link.hpp>

#include <fmt/format.h>

#include <map>
#include <set>

namespace fourcorner {
namespace {

/// Rewrites a scene so that its trips and roles mean the same with no levels to look them up in.
class Freezer {
public:
    explicit Freezer(Scene& scene) : scene_(scene), binding_(bind_trips(scene)) {}

    void freeze() {
        const std::size_t own = scene_.landmarks.size();
        scene_.landmarks.clear();
        name_doors();
        for (std::size_t i = 0; i < binding_.landmarks.size(); ++i) {
            if ((i < own || binding_.landmarks[i].trigger) && !binding_.landmarks[i].is_absent) {
                std::ignore = copy_of(i);
            }
        }
        std::vector<Trip> trips;
        trips.reserve(binding_.answers.size());
        for (std::size_t i = 0; i < binding_.answers.size(); ++i) {
            trips.push_back(frozen_trip(binding_.answers[i], binding_.game.quests[i]));
        }
        scene_.trips = std::move(trips);
    }

private:
    static std::string unused_name(const std::string& wanted, std::set<std::string>& used) {
        std::string name = wanted;
        for (std::size_t number = used.size(); !used.insert(name).second; ++number) {
            name = fmt::format("{} #{}", wanted, number);
        }
        return name;
    }

    /// An opener finds its doors by name, so each of them needs one that no other obstacle has.
    void name_doors() {
        std::map<std::string, std::size_t> uses;
        std::set<std::string> names;
        for (const Obstacle& obstacle : scene_.obstacles) {
            ++uses[obstacle.name];
            names.insert(obstacle.name);
        }
        std::set<std::size_t> opened;
        for (const Trigger& trigger : binding_.game.mechanics.triggers) {
            opened.insert(trigger.opens.begin(), trigger.opens.end());
        }
        for (std::size_t i = 0; i < binding_.game.mechanics.doors.size(); ++i) {
            const Door& door = binding_.game.mechanics.doors[i];
            std::string name = scene_.obstacles[door.obstacles.front()].name;
            if (opened.contains(i) && (name.empty() || uses[name] > door.obstacles.size())) {
                name = unused_name(name.empty() ? "door" : name, names);
            }
            const auto group = static_cast<std::uint32_t>(door.obstacles.size() > 1 ? i + 1 : 0);
            for (const ObstacleId id : door.obstacles) {
                scene_.obstacles[id].name = name;
                scene_.obstacles[id].lock =
                    Shared(Lock{door.needs, door.spends, door.within, group});
            }
        }
    }

    [[nodiscard]] Role frozen_role(const PlacedLandmark& landmark) const {
        const Mechanics& mechanics = binding_.game.mechanics;
        Role role = landmark.role.value_or_default();
        if (landmark.door) {
            std::ranges::copy(mechanics.doors[*landmark.door].needs,
                              std::back_inserter(role.needs));
        }
        if (landmark.trigger) {
            const Trigger& trigger = mechanics.triggers[*landmark.trigger];
            role.opens.clear();
            for (const std::size_t door : trigger.opens) {
                role.opens.push_back(
                    scene_.obstacles[mechanics.doors[door].obstacles.front()].name);
            }
            if (role.to) {
                role.to = {.at = trigger.way->end};
            }
        }
        return role;
    }

    /// The scene's own copy of a landmark, with a name that only it has.
    Landmark& copy_of(std::size_t index) {
        const auto [known, is_new] = copies_.emplace(index, scene_.landmarks.size());
        if (is_new) {
            const PlacedLandmark& source = binding_.landmarks[index];
            const Role role = frozen_role(source);
            scene_.landmarks.push_back(
                {unused_name(source.label, names_), source.origin, source.centre, source.area, "",
                 "", role == Role{} ? Shared<Role>() : Shared(role), source.unknown});
        }
        return scene_.landmarks[known->second];
    }

    /// A class that only these landmarks have. One that has a class already is copied again.
    std::string class_for(std::span<const std::size_t> targets) {
        std::string type = unused_name("target", names_);
        for (const std::size_t target : targets) {
            Landmark& copy = copy_of(target);
            if (copy.type.empty()) {
                copy.type = type;
                continue;
            }
            const Role needs{copy.role.value_or_default().needs};
            scene_.landmarks.push_back({"", copy.origin, copy.centre, copy.area, type, "",
                                        needs == Role{} ? Shared<Role>() : Shared(needs)});
        }
        return type;
    }

    Trip frozen_trip(const BoundTrip& answer, const GameQuest& quest) {
        Trip trip = scene_.trips[answer.trip];
        if (quest.failure) {
            // It has to go on failing, and a selector that matches nothing does.
            trip.start_selector = unused_name("(no match)", names_);
            return trip;
        }
        trip.start = quest.start;
        trip.goal = quest.goal;
        trip.start_selector = trip.goal_selector = trip.level = trip.goal_level = "";
        trip.each_level = false;
        trip.any = answer.targets.size() > 1;
        if (trip.any) {
            trip.goal_selector = class_for(answer.targets);
        } else if (!answer.targets.empty() &&
                   (quest.touch || quest.goals.front().trigger || quest.goals.front().door)) {
            trip.goal_selector = copy_of(answer.targets.front()).name;
        }
        return trip;
    }

    Scene& scene_;
    Binding binding_;
    std::map<std::size_t, std::size_t> copies_;
    std::set<std::string> names_;
};

} // namespace

Scene detached(Scene scene) {
    if (scene.levels.size() > 0) {
        Freezer(scene).freeze();
    }
    scene.source.reset();
    scene.levels = {};
    for (Obstacle& obstacle : scene.obstacles) {
        obstacle.linked = obstacle.is_filling = false;
    }
    return scene;
}

} // namespace fourcorner
