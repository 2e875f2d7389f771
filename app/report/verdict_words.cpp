#include <report/verdict_words.hpp>

#include <report/wording.hpp>

#include <fourcorner/scene/text.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace fourcorner::report {
namespace {

/// A clause to append to a failure, with the agent's size and the largest that would pass.
std::string room_words(const Requirement& trip, const Verdict& verdict) {
    if (!verdict.max_offset) {
        return "";
    }
    const Agent largest = scaled(trip.agent, *verdict.max_offset);
    return fmt::format("; it is {}, and the largest that makes the trip is {}",
                       size_words(scaled(trip.agent, trip.offset)),
                       largest.width == largest.height ? number_words(largest.width.units())
                                                       : size_words(largest));
}

/// "a", "a and b" or "a, b and c".
std::string joined_with_and(std::span<const std::string> parts) {
    if (parts.size() < 2) {
        return parts.empty() ? "" : parts.front();
    }
    return fmt::format("{} and {}", fmt::join(parts.first(parts.size() - 1), ", "), parts.back());
}

/// Words one failed answer.
class FailureWriter {
public:
    FailureWriter(const BoundScene& bound, std::size_t answer, const QuestVerdict& verdict)
        : bound_(bound), answer_(bound.binding.answers[answer]), quest_(bound.quest(answer)),
          verdict_(verdict) {
        if (const auto index = bound.target(answer, verdict.goal)) {
            target_ = &bound.binding.landmarks[*index];
        }
        const auto [first, end] = bound.binding.answers_of(answer_.trip);
        names_target_ = target_ != nullptr && (end - first > 1 || answer_.targets.size() > 1 ||
                                               bound.scene.levels.are_several());
        names_start_ = has_other_starts(bound, answer);
    }

    [[nodiscard]] std::string words() const {
        if (verdict_.status == Status::no_match || verdict_.status == Status::undecided) {
            return unchecked();
        }
        if (verdict_.status == Status::start_blocked) {
            return "The agent does not fit at " + (answer_.from ? start() : "the start") +
                   room_words(quest_, verdict_);
        }
        const std::string from = names_start_ ? "From " + start() + ": " : "";
        if (verdict_.status == Status::soft_lock) {
            return from + lost();
        }
        return from + (verdict_.made ? not_blocked() : not_made());
    }

private:
    [[nodiscard]] std::string start() const {
        return landmark_words(bound_.scene, bound_.binding.landmarks[*answer_.from]);
    }

    [[nodiscard]] std::string target(const char* plain = "the goal") const {
        return target_ ? landmark_words(bound_.scene, *target_) : plain;
    }

    [[nodiscard]] std::string door(std::size_t index) const {
        return door_words(bound_, index, target_ ? target_->level_index : answer_.level);
    }

    [[nodiscard]] std::string unchecked() const {
        if (verdict_.status == Status::no_match) {
            return printable(answer_.problem);
        }
        const std::string subject = names_target_ ? "Cannot tell for " + target() : "Cannot tell";
        if (!answer_.problem.empty()) {
            return subject + ": " + printable(answer_.problem);
        }
        if (verdict_.broken_way) {
            return subject + ", since the agent can get to a broken way. " +
                   broken_way_words(bound_, *verdict_.broken_way);
        }
        return fmt::format("{}: {}the search passed its limit of {} states", subject,
                           verdict_.made ? "it can be made, but " : "",
                           count_text(default_state_limit));
    }

    [[nodiscard]] std::string not_blocked() const {
        std::string words = fmt::format("Should be blocked, but this agent, {}, gets {}",
                                        agent_words(scaled(quest_.agent, quest_.offset)),
                                        target_ ? "to " + target() : "there");
        if (!verdict_.steps.empty()) {
            return words + ": " + steps_words(bound_, verdict_.steps);
        }
        return verdict_.gap
                   ? words + "; " + tightest_gap_words(bound_.scene, *verdict_.gap, quest_.agent)
                   : words;
    }

    [[nodiscard]] std::string lost() const {
        const std::string steps =
            verdict_.steps.empty() ? "step off the start" : steps_words(bound_, verdict_.steps);
        return fmt::format("{} be lost: {}. {}", names_target_ ? target() + " can" : "Can", steps,
                           why_lost());
    }

    [[nodiscard]] std::string why_lost() const {
        const std::string next =
            verdict_.blocked_by.empty() ? target() : door(verdict_.blocked_by.front());
        if (verdict_.missing.empty()) {
            if (verdict_.blocked_by.empty()) {
                return "No way then leads to " + next;
            }
            const Door& shut = bound_.door(verdict_.blocked_by.front());
            return shut.spends && !shut.needs.empty()
                       ? fmt::format("No {} is left for {}", printable(shut.needs.front()), next)
                       : fmt::format("The agent can then never get past {}", next);
        }
        const MissingItem& missing = verdict_.missing.front();
        if (missing.given_by.empty() && !missing.door) {
            return fmt::format("No {} is left for {}", printable(missing.item), next);
        }
        if (!missing.door && !verdict_.blocked_by.empty() &&
            bound_.door(verdict_.blocked_by.front()).spends) {
            return fmt::format(
                "No {} is left for {}, and {} is out of reach", printable(missing.item), next,
                landmark_words(bound_.scene, bound_.trigger(missing.given_by.front().trigger)));
        }
        return fmt::format("{} is then out of reach, and {} needs it", source_of(missing), next);
    }

    /// What the agent would have to get to.
    [[nodiscard]] std::string source_of(const MissingItem& missing) const {
        if (!missing.door) {
            const bool has_one_source = missing.given_by.size() == 1;
            return printable(has_one_source ? bound_.trigger(missing.given_by.front().trigger).label
                                            : missing.item);
        }
        return missing.given_by.empty()
                   ? "Its opener"
                   : landmark_words(bound_.scene, bound_.trigger(missing.given_by.front().trigger));
    }

    [[nodiscard]] std::string what_opens(std::size_t index) const {
        const auto opener = std::ranges::find(verdict_.missing, index, &MissingItem::door);
        const Items& needs = bound_.door(index).needs;
        if (opener == verdict_.missing.end()) {
            return needs.empty() ? "" : ", which needs " + items_words(needs);
        }
        return fmt::format(", which {} opens",
                           opener->given_by.empty() ? "nothing here" : source_of(*opener));
    }

    /// The first thing that the agent lacks of `needs`, or else for the door's opener. Null if
    /// none.
    [[nodiscard]] const MissingItem* lack_for(const Items& needs,
                                              std::optional<std::size_t> shut) const {
        const auto found = std::ranges::find_if(verdict_.missing, [&](const MissingItem& missing) {
            return missing.door ? missing.door == shut
                                : std::ranges::count(needs, missing.item) > 0;
        });
        return found == verdict_.missing.end() ? nullptr : &*found;
    }

    [[nodiscard]] const MissingItem* lack_for(std::size_t shut) const {
        return lack_for(bound_.door(shut).needs, shut);
    }

    [[nodiscard]] std::string never_given(const MissingItem& missing) const {
        const auto gives = [&](const Trigger& trigger) {
            return std::ranges::count(trigger.gives, missing.item) > 0;
        };
        if (missing.door) {
            return "";
        }
        return std::ranges::any_of(bound_.binding.game.mechanics.triggers, gives)
                   ? ". There is not enough " + source_of(missing) + " in reach"
                   : ". Nothing gives " + source_of(missing);
    }

    /// Follows a chain of causes: what the agent lacks, what keeps it from that, and so on.
    /// `doors` are those that the message has named so far.
    [[nodiscard]] std::string why_missing(const MissingItem* missing,
                                          std::vector<std::size_t> doors) const {
        constexpr std::size_t most_causes = 4;
        std::string words;
        for (std::vector<const MissingItem*> told; missing != nullptr &&
                                                   told.size() < most_causes &&
                                                   std::ranges::count(told, missing) == 0;) {
            told.push_back(missing);
            if (missing->given_by.empty()) {
                return words + never_given(*missing);
            }
            const Giver& giver = missing->given_by.front();
            const std::string name = source_of(*missing);
            if (giver.behind.empty()) {
                const Items& needs = bound_.binding.game.mechanics.triggers[giver.trigger].needs;
                missing = lack_for(needs, std::nullopt);
                words += why_unused(name, giver);
            } else if (const auto named = std::ranges::find_first_of(doors, giver.behind);
                       named != doors.end()) {
                const bool is_last = std::ranges::count(giver.behind, doors.back()) > 0;
                return words + fmt::format(". {} lies behind {}", name,
                                           is_last ? "that door" : door(*named));
            } else {
                const std::size_t next = doors.emplace_back(giver.behind.front());
                words += fmt::format(". {} lies behind {}{}", name, door(next), what_opens(next));
                missing = lack_for(next);
            }
        }
        return words;
    }

    /// For a giver that no door keeps the agent from.
    [[nodiscard]] std::string why_unused(const std::string& item, const Giver& giver) const {
        const Items& needs = bound_.binding.game.mechanics.triggers[giver.trigger].needs;
        const std::string source = landmark_words(bound_.scene, bound_.trigger(giver.trigger));
        // A switch is often set into a wall, and used from a distance.
        const Trigger& trigger = bound_.binding.game.mechanics.triggers[giver.trigger];
        const char* hint = !trigger.opens.empty() && trigger.within == 0
                               ? R"(, which it must touch unless that has a "within")"
                               : "";
        return needs.empty() ? fmt::format(". The agent cannot get to {}{}", source, hint)
                             : fmt::format(". {} comes from {}, which needs {}", item, source,
                                           items_words(needs));
    }

    /// It names the nearest door alone, since those beyond it often stay shut only for its sake.
    [[nodiscard]] std::string locked() const {
        std::string words;
        if (verdict_.blocked_by.empty()) {
            const MissingItem& missing = verdict_.missing.front();
            words = fmt::format("{} takes {}{}", target("The trip"),
                                missing.door ? "an opener" : source_of(missing),
                                why_missing(&missing, {}));
        } else {
            const std::size_t shut = verdict_.blocked_by.front();
            const MissingItem* lack = lack_for(shut);
            words = fmt::format("{} is behind {}{}{}", target("The goal"), door(shut),
                                what_opens(shut), why_missing(lack, {shut}));
            if (lack == nullptr && !verdict_.gap) {
                words += ". No order of steps gets the agent past it to " + target();
            }
        }
        return verdict_.gap
                   ? words + ". " +
                         gap_words(bound_.scene, *verdict_.gap, quest_.offset, quest_.agent)
                   : words;
    }

    [[nodiscard]] std::string walled_off() const {
        std::vector<std::string> walls;
        for (const ObstacleId id : verdict_.walled_off_by) {
            if (std::string name = obstacle_words(bound_.scene, id);
                std::ranges::count(walls, name) == 0) {
                walls.push_back(std::move(name));
            }
        }
        if (walls.empty() && target_ && target_->level_index && answer_.level &&
            bound_.scene.levels[*target_->level_index].ground !=
                bound_.scene.levels[*answer_.level].ground) {
            return fmt::format("No way leads from {} to {}",
                               printable(bound_.scene.levels[*answer_.level].name), target());
        }
        return fmt::format("{} is walled off from an agent of any size{}{}{}", target("The goal"),
                           walls.empty() ? "" : ", by ", joined_with_and(walls),
                           verdict_.miss > 0 ? fmt::format("; this one stops {} short",
                                                           length_words(verdict_.miss))
                                             : "");
    }

    [[nodiscard]] std::string not_made() const {
        const std::string broken =
            verdict_.broken_way ? ". " + broken_way_words(bound_, *verdict_.broken_way) : "";
        if (!verdict_.blocked_by.empty() || !verdict_.missing.empty()) {
            return locked() + broken;
        }
        if (verdict_.gap) {
            return (names_target_ ? target() + " is out of reach. " : "") +
                   gap_words(bound_.scene, *verdict_.gap, quest_.offset, quest_.agent);
        }
        if (quest_.within > 0 && verdict_.miss > quest_.within.units()) {
            return fmt::format("The agent comes within {} of {}, but must come within {}",
                               number_words(verdict_.miss), target(),
                               number_words(quest_.within.units()));
        }
        if (verdict_.status == Status::goal_blocked) {
            const bool is_solid = target_ != nullptr && target_->is_solid && !quest_.touch;
            return (quest_.touch ? "There is no room for the agent to touch "
                                 : "The agent does not fit at ") +
                   target() +
                   (is_solid ? ", which is solid; touch it instead" : room_words(quest_, verdict_));
        }
        if (!quest_.needs.empty() && verdict_.miss == 0) {
            return fmt::format("The agent never gets to {} with {}", target(),
                               items_words(quest_.needs));
        }
        return (verdict_.max_offset ? "No way leads to " + target() + room_words(quest_, verdict_)
                                    : walled_off()) +
               broken;
    }

    const BoundScene& bound_;
    const BoundTrip& answer_;
    const GameQuest& quest_;
    const QuestVerdict& verdict_;
    /// Null if the goal is a point.
    const PlacedLandmark* target_ = nullptr;
    /// Whether the trip's name leaves it unclear which target or start is meant.
    bool names_target_ = false;
    bool names_start_ = false;
};

} // namespace

bool blames_gap(const Requirement& trip, const Verdict& verdict) {
    return trip.expect != Expect::blocked && !verdict.made && verdict.gap &&
           (verdict.status == Status::unreachable || verdict.status == Status::goal_blocked);
}

std::string failure_words(const BoundScene& bound, std::size_t answer,
                          const QuestVerdict& verdict) {
    return FailureWriter(bound, answer, verdict).words();
}

std::string brief_failure_words(const BoundScene& bound, std::size_t answer,
                                const QuestVerdict& verdict) {
    const GameQuest& quest = bound.quest(answer);
    if (blames_gap(quest, verdict)) {
        return brief_gap_words(*verdict.gap, quest.offset, quest.agent);
    }
    if (verdict.status > Status::start_blocked) {
        return lower_case(status_words(verdict.status));
    }
    if (verdict.status == Status::start_blocked) {
        return "no room at start";
    }
    if (verdict.made) {
        return "not blocked";
    }
    if (!verdict.blocked_by.empty() || !verdict.missing.empty()) {
        return "locked";
    }
    if (quest.within > 0) {
        return fmt::format("{} away, needs {}", length_words(verdict.miss),
                           number_words(quest.within.units()));
    }
    return verdict.status == Status::goal_blocked ? "no room at goal" : "no way there";
}

Position failure_place(const BoundScene& bound, std::size_t answer, const QuestVerdict& verdict) {
    const GameQuest& quest = bound.quest(answer);
    if (verdict.status == Status::undecided && verdict.broken_way) {
        return to_position(bound.trigger(*verdict.broken_way).centre);
    }
    if (verdict.status == Status::soft_lock && !verdict.steps.empty()) {
        const Step& last = verdict.steps.back();
        return last.kind == Step::Kind::open ? bound.place_of_door(last.index)
                                             : to_position(bound.trigger(last.index).centre);
    }
    if (verdict.status >= Status::start_blocked) {
        return to_position(quest.start);
    }
    if (verdict.gap) {
        return verdict.gap->at;
    }
    if (!verdict.blocked_by.empty()) {
        return bound.place_of_door(verdict.blocked_by.front());
    }
    return to_position(verdict.goal < quest.goals.size() ? quest.goals[verdict.goal].at
                                                         : quest.goal);
}

std::string steps_words(const BoundScene& bound, std::span<const Step> steps) {
    constexpr std::size_t most = 6;
    std::vector<std::string> parts;
    if (steps.size() > most) {
        parts.push_back("after " + count_words(steps.size() - (most - 1), "step"));
        steps = steps.last(most - 1);
    }
    for (const Step& step : steps) {
        parts.push_back((&step == &steps.back() && steps.size() > 1 ? "then " : "") +
                        step_words(bound, step));
    }
    return fmt::to_string(fmt::join(parts, ", "));
}

std::string broken_way_words(const BoundScene& bound, std::size_t trigger) {
    const PlacedLandmark& way = bound.trigger(trigger);
    const auto& end = bound.binding.game.mechanics.triggers[trigger].way->end;
    const std::string far_end = end ? ", " + level_place_words(bound.scene, to_position(*end)) : "";
    return fmt::format("The way {} is broken: {}", landmark_words(bound.scene, way),
                       way.way_problem.empty() ? "the agent does not fit at its far end" + far_end
                                               : printable(way.way_problem));
}

std::vector<std::string> check_warnings(const BoundScene& bound, const GameFindings& found) {
    std::vector<std::string> warnings(found.broken_ways.size());
    std::ranges::transform(found.broken_ways, warnings.begin(),
                           [&](std::size_t way) { return broken_way_words(bound, way); });
    if (!found.has_all_pockets) {
        warnings.emplace_back(
            "some pockets may be left out, since the search for them passed its limit of states");
    }
    return warnings;
}

std::string largest_agent_words(const Verdict& verdict, const Agent& agent) {
    if (!verdict.max_offset) {
        return verdict.made || verdict.status > Status::start_blocked
                   ? "The largest agent is not known"
                   : "No agent gets through";
    }
    return *verdict.max_offset == offset_limit_for(agent)
               ? "An agent of any size gets through"
               : fmt::format("Largest agent: {} (offset {})",
                             agent_words(scaled(agent, *verdict.max_offset)),
                             number_words(verdict.max_offset->units()));
}

} // namespace fourcorner::report
