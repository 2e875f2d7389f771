#include <fourcorner/analysis/narrow.hpp>
#include <fourcorner/progression/detail/arena_world.hpp>
#include <fourcorner/progression/detail/outside_pockets.hpp>
#include <fourcorner/progression/detail/plain_check.hpp>

#include <mutex>

namespace fourcorner {
namespace {

/// The verdict on a quest whose goals all lie in other arenas.
QuestVerdict out_of_reach(const Quest& quest, bool can_start) {
    QuestVerdict verdict;
    verdict.ok = can_start && quest.expect == Expect::blocked;
    verdict.status = can_start ? Status::unreachable : Status::start_blocked;
    return verdict;
}

/// Checks the quests of one arena, and looks for its pockets.
class ArenaCheck {
public:
    ArenaCheck(const World& world, const Game& game, std::size_t arena, const CheckOptions& options)
        : game_(game), arena_(game.arenas[arena]), local_(world, game, arena), options_(options) {}

    /// What `survey` finds.
    GameFindings found;

    /// Writes the verdicts on the quests with these indices.
    void judge(std::span<const std::size_t> indices, std::span<QuestVerdict> verdicts,
               const Progress& progress) {
        // Quests share work, but each needs a kilobyte meanwhile, so plain ones go in batches.
        constexpr std::size_t plain_batch = 65'536;
        const bool is_plain =
            local_.mechanics().empty() && std::ranges::all_of(indices, [&](std::size_t index) {
                return game_.quests[index].needs.empty() || !local_.local(game_.quests[index]);
            });
        const std::size_t batch = is_plain ? plain_batch : indices.size();
        const auto share = [&](std::size_t done) {
            return static_cast<double>(done) / static_cast<double>(indices.size());
        };
        for (std::size_t first = 0; first < indices.size() && !progress.stopped(); first += batch) {
            const std::size_t count = std::min(batch, indices.size() - first);
            judge_batch(indices.subspan(first, count), is_plain, verdicts,
                        progress.part(share(first), share(first + count)));
        }
    }

    /// Finds the pockets, broken ways and narrow gaps. `indices` are the quests that start here,
    /// and `idle` the starts that have no target.
    void survey(std::span<const std::size_t> indices, std::span<const Quest> idle,
                const Progress& progress) {
        std::vector<Quest> quests = local_quests(indices);
        quests.insert(quests.end(), idle.begin(), idle.end());
        std::vector<Requirement> trips = detail::requirements_of(quests);
        const bool is_plain = local_.mechanics().empty();
        const Regions* regions = nullptr;
        std::optional<Exploration> explored;
        std::vector<Pocket> pockets;
        if (is_plain) {
            regions = &regions_for(options_.offset, options_.agent, progress);
            pockets = find_pockets(local_.world(), *regions, trips, {progress.stop});
        } else {
            std::tie(explored, pockets) =
                prover().find_pockets(quests, options_.offset, options_.agent, {progress.stop});
            regions = &explored->regions;
            found.has_all_pockets = explored->is_complete;
        }
        if (progress.stopped()) {
            return;
        }
        detail::mark_outside(pockets, *regions, edges(), places_of_interest(trips));
        if (!pockets.empty()) {
            found.pockets.push_back({*regions, std::move(pockets)});
        }
        for (const std::size_t way : is_plain
                                         ? std::vector<std::size_t>()
                                         : prover().broken_ways(options_.offset, options_.agent)) {
            found.broken_ways.push_back(local_.trigger(way));
        }
        if (options_.finds_narrow_gaps) {
            found.narrow_gaps = explored
                                    ? narrow_gaps_past_doors(*explored, progress)
                                    : find_narrow_gaps(local_.world(), *regions, trips, progress);
            std::ranges::for_each(found.narrow_gaps, [&](Gap& gap) { local_.globalise(gap); });
        }
    }

private:
    void judge_batch(std::span<const std::size_t> indices, bool is_plain,
                     std::span<QuestVerdict> verdicts, const Progress& progress) {
        const std::vector<Quest> quests = local_quests(indices);
        std::vector<QuestVerdict> answers =
            is_plain ? detail::check_plain_quests(local_.world(), quests, progress)
                     : prover().check(quests, progress);
        for (std::size_t i = 0; i < indices.size() && !progress.stopped(); ++i) {
            const GameQuest& quest = game_.quests[indices[i]];
            QuestVerdict& verdict = answers[i];
            if (!local_.local(quest)) {
                verdict = out_of_reach(quest, verdict.status != Status::start_blocked);
            } else {
                if (is_plain && !verdict.ok && !verdict.max_offset) {
                    name_walls(quests[i], verdict, progress);
                }
                local_.globalise(quest, verdict);
            }
            if (quest.is_in_doubt && verdict.status != Status::start_blocked &&
                (!verdict.made || quest.expect == Expect::always)) {
                verdict.ok = false;
                verdict.status = Status::undecided;
            }
            verdicts[indices[i]] = std::move(verdict);
        }
    }

    /// The quests as the arena sees them. One whose goals are all elsewhere only tells whether the
    /// agent can start.
    [[nodiscard]] std::vector<Quest> local_quests(std::span<const std::size_t> indices) const {
        std::vector<Quest> quests;
        for (const std::size_t index : indices) {
            const Quest& quest = game_.quests[index];
            quests.push_back(local_.local(quest).value_or(detail::standing_still(quest)));
        }
        return quests;
    }

    Prover& prover() {
        return prover_ ? *prover_
                       : prover_.emplace(local_.world(), local_.mechanics(), options_.state_limit);
    }

    const Regions& regions_for(Coord offset, const Agent& agent, const Progress& progress) {
        if (!regions_ || regions_->offset() != offset || regions_->agent() != agent) {
            regions_.emplace(local_.world(), offset, agent, Progress{progress.stop});
        }
        return *regions_;
    }

    void name_walls(const Quest& quest, QuestVerdict& verdict, const Progress& progress) {
        // The scene's agent is near enough, and spares finding regions for each trip's own.
        const Regions& regions = regions_for(options_.offset, options_.agent, progress);
        if (!progress.stopped()) {
            verdict.walled_off_by = detail::walls_before(
                local_.world(), regions, regions.at(quest.start), goals_of(quest)[verdict.goal]);
        }
    }

    [[nodiscard]] std::vector<Rect> edges() const {
        const auto bounds = local_.world().bounds();
        return arena_.levels.empty() && bounds ? std::vector{*bounds} : arena_.levels;
    }

    [[nodiscard]] std::vector<Point> places_of_interest(std::span<const Requirement> trips) const {
        std::vector<Point> places(trips.size());
        std::ranges::transform(trips, places.begin(), &Requirement::goal);
        for (const Trigger& trigger : local_.mechanics().triggers) {
            places.push_back(to_point(centre_of(bounding_box(trigger.shape))));
        }
        return places;
    }

    /// A door is no side of a gap, so these are found with the doors taken out.
    std::vector<Gap> narrow_gaps_past_doors(const Exploration& explored, const Progress& progress) {
        World open = local_.world();
        for (const Door& door : local_.mechanics().doors) {
            std::ranges::for_each(door.obstacles, [&](ObstacleId id) { open.remove(id); });
        }
        std::vector<Requirement> starts;
        for (RegionId region = 0; region < explored.rounds.size(); ++region) {
            if (const Point at = explored.regions.all()[region].at; explored.rounds[region]) {
                starts.push_back({at, at});
            }
        }
        return find_narrow_gaps(open,
                                Regions(open, options_.offset, options_.agent, {progress.stop}),
                                starts, progress);
    }

    const Game& game_;
    const Arena& arena_;
    detail::ArenaWorld local_;
    const CheckOptions& options_;
    std::optional<Prover> prover_;
    std::optional<Regions> regions_;
};

template <class T>
void append(std::vector<T>& all, std::vector<T>& more) {
    all.insert(all.end(), std::move_iterator(more.begin()), std::move_iterator(more.end()));
}

} // namespace

GameFindings check_game(const World& world, const Game& game, const CheckOptions& options,
                        const Progress& progress) {
    const std::size_t count = game.arenas.size();
    GameFindings findings{std::vector<QuestVerdict>(game.quests.size())};
    std::vector<std::vector<std::size_t>> judged(count);
    std::vector<std::vector<std::size_t>> started(count);
    for (std::size_t i = 0; i < game.quests.size(); ++i) {
        const GameQuest& quest = game.quests[i];
        if (quest.failure) {
            findings.verdicts[i].status = *quest.failure;
        } else {
            judged.at(quest.arena).push_back(i);
            started.at(game.arenas[quest.arena].part_of.value_or(quest.arena)).push_back(i);
        }
    }
    std::vector<std::vector<Quest>> idle(count);
    for (const GameQuest& start : game.idle_starts) {
        idle[game.arenas.at(start.arena).part_of.value_or(start.arena)].push_back(
            detail::standing_still(start));
    }

    std::vector<GameFindings> parts(count);
    std::mutex reporting;
    std::size_t done = 0;
    run_tasks(options.parallel, count, [&](std::size_t arena) {
        const bool is_outermost = !game.arenas[arena].part_of;
        if (progress.stopped() || (!is_outermost && judged[arena].empty())) {
            return;
        }
        const Progress own = count == 1 ? progress : Progress{progress.stop};
        ArenaCheck check(world, game, arena, options);
        if (!judged[arena].empty()) {
            check.judge(judged[arena], findings.verdicts, own.part(0, 0.8));
        }
        if (is_outermost) {
            check.survey(started[arena], idle[arena], own.part(0.8, 1));
        }
        parts[arena] = std::move(check.found);
        const std::scoped_lock lock(reporting);
        progress.reach(static_cast<double>(++done) / static_cast<double>(count));
    });
    for (GameFindings& part : parts) {
        append(findings.pockets, part.pockets);
        append(findings.narrow_gaps, part.narrow_gaps);
        append(findings.broken_ways, part.broken_ways);
        findings.has_all_pockets = findings.has_all_pockets && part.has_all_pockets;
    }
    // If no quest's start could be found, every region would be listed, and bury that failure.
    if (!game.quests.empty() && game.idle_starts.empty() &&
        std::ranges::all_of(started, [](const auto& quests) { return quests.empty(); })) {
        findings.pockets.clear();
    }
    progress.reach(1);
    return findings;
}

} // namespace fourcorner
