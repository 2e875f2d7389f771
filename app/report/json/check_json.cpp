#include <report/json/check_json.hpp>

#include <report/json/answer_json.hpp>
#include <report/verdict_words.hpp>

namespace fourcorner::report {
namespace {

void add_gap(JsonLine& line, const Scene& scene, std::string_view key, const Gap& gap) {
    line.open(key, '{').add("width", gap.width).open("between", '[');
    for (const std::optional<ObstacleId> side : {std::optional(gap.first), gap.second}) {
        side && !scene.obstacles[*side].is_filling ? line.value(*side) : line.value("bounds");
    }
    add_place(line.close(']'), scene, "at", gap.at);
    line.close('}');
}

void add_givers(JsonLine& line, const BoundScene& bound, std::string_view key,
                const MissingItem& missing) {
    line.open(key, '[');
    for (const Giver& giver : missing.given_by) {
        add_landmark(line.open_item(), bound, "landmark",
                     bound.binding.landmark_of_trigger[giver.trigger]);
        line.close('}');
    }
    line.close(']');
}

void add_locks(JsonLine& line, const BoundScene& bound, const QuestVerdict& verdict) {
    line.open("blocked_by", '[');
    for (const std::size_t door : verdict.blocked_by) {
        add_door(line.open_item(), bound, "obstacle", door);
        line.add_list("needs", bound.door(door).needs);
        if (const auto opener = std::ranges::find(verdict.missing, door, &MissingItem::door);
            opener != verdict.missing.end()) {
            add_givers(line, bound, "opened_by", *opener);
        }
        line.close('}');
    }
    line.close(']').open("missing", '[');
    for (const MissingItem& missing : verdict.missing) {
        if (!missing.door) {
            add_givers(line.open_item().add("item", missing.item), bound, "given_by", missing);
            line.close('}');
        }
    }
    line.close(']');
}

void add_verdict(JsonLine& line, const BoundScene& bound, std::size_t answer,
                 const QuestVerdict& verdict) {
    add_answer(line, bound, answer, verdict.made ? std::optional(verdict.goal) : std::nullopt);
    if (const auto level = bound.binding.answers[answer].level) {
        line.add("level", bound.scene.levels[*level].name);
    }
    line.add("ok", verdict.ok)
        .add("status", name_of(verdict.status))
        .add("max_offset", verdict.max_offset);
    if (verdict.gap) {
        add_gap(line, bound.scene, "gap", *verdict.gap);
    }
    if (!bound.binding.game.mechanics.empty() || !bound.quest(answer).needs.empty()) {
        if (verdict.made) {
            add_steps(line, bound, verdict.steps);
        }
        if (verdict.status == Status::unreachable || verdict.status == Status::goal_blocked ||
            verdict.status == Status::soft_lock) {
            add_locks(line, bound, verdict);
        }
    }
    if (!verdict.walled_off_by.empty()) {
        line.add_list("walled_off_by", verdict.walled_off_by);
    }
    if (!verdict.ok) {
        line.add("message", failure_words(bound, answer, verdict));
    }
}

void add_pocket(JsonLine& line, const Scene& scene, const Pocket& pocket) {
    add_place(line.open("pocket", '{').add("area", pocket.area), scene, "at",
              to_position(pocket.at));
    line.close('}');
    if (pocket.intended) {
        line.add("intended", true);
    }
    if (pocket.outside) {
        line.add("outside", true);
    }
}

} // namespace

void write_check_json(const BoundScene& bound, const GameFindings& found,
                      std::optional<std::string_view> file,
                      const std::function<void(std::string_view)>& write) {
    const auto write_line = [&](const auto& fill) {
        std::string text;
        JsonLine line(text);
        fill(file ? line.add("file", *file) : line);
        line.end();
        write(text);
    };
    for (std::size_t answer = 0; answer < found.verdicts.size(); ++answer) {
        write_line(
            [&](JsonLine& line) { add_verdict(line, bound, answer, found.verdicts[answer]); });
    }
    for (const Gap& gap : found.narrow_gaps) {
        write_line([&](JsonLine& line) { add_gap(line, bound.scene, "narrow", gap); });
    }
    for (const ArenaPockets& arena : found.pockets) {
        for (const Pocket& pocket : arena.pockets) {
            write_line([&](JsonLine& line) { add_pocket(line, bound.scene, pocket); });
        }
    }
}

} // namespace fourcorner::report
