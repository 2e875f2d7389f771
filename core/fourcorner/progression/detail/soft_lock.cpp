#include <fourcorner/progression/detail/soft_lock.hpp>

#include <fourcorner/progression/detail/state_search.hpp>

// A quest can never be lost if a win can be reached from every state that can be reached: AG EF in
// computation tree logic (Mawhorter and Smith, 2021). Walking and taking a pickup never lose, so a
// play is lost by some other move, and the worst case is to make that move with few pickups.
//
// The plays with few pickups are too many to list. So for each situation after such a move, this
// finds a least set of pickups with which the agent still wins. A lost play must lack one of them,
// so it asks for each in turn whether the agent can get into that situation without it.

namespace fourcorner::detail {
namespace {

/// The situations that a greedy agent can move into while it skips some pickups.
struct LockSurvey {
    /// One way into a situation.
    struct Entry {
        StateSearch::StateId from = 0;
        std::optional<ActionId> action{};
        BitSet pickups;
    };

    LockSurvey(Puzzle& puzzle, const BitSet& skipped) : search(puzzle, {skipped, true}) {
        search.on_move = [&](const StateSearch::Move& move) {
            if (move.use && puzzle.can_be_undone(*move.use)) {
                return;
            }
            const auto action = move.use ? std::optional(move.use->action) : std::nullopt;
            const auto [entry, is_new] = entries.try_emplace(
                {move.after.flags, move.to}, Entry{move.from, action, move.after.pickups});
            if (is_new) {
                order.push_back(&entry->first);
            }
        };
        search.run(puzzle.first_inventory(), puzzle.starts(),
                   [](const Closure&, StateSearch::StateId) { return false; });
        search.on_move = nullptr;
    }

    StateSearch search;
    BySituation<Entry> entries;
    /// The keys of `entries`, as they were found.
    std::vector<const Situation*> order;
};

class SoftLockFinder {
public:
    explicit SoftLockFinder(Puzzle& puzzle) : puzzle_(puzzle) {}

    SoftLockSearch run() {
        const LockSurvey& all = survey(puzzle_.no_pickups());
        if (all.search.broken_way) {
            return {.broken_way = all.search.broken_way};
        }
        for (const Situation* situation : all.order) {
            if (auto actions =
                    find_loss(*situation, puzzle_.no_pickups(), sure_pickups(*situation))) {
                puzzle_.budget().renew();
                return {least_plan(puzzle_, unwon_, std::move(*actions),
                                   std::bind_front(&SoftLockFinder::lost_nodes, this))};
            }
        }
        return {};
    }

private:
    const LockSurvey& survey(const BitSet& skipped) {
        const auto [known, is_new] = surveys_.try_emplace(skipped, puzzle_, skipped);
        if (is_new && skipped.size() == 1) {
            without_one_.emplace_back(skipped.members().front(), &known->second);
        }
        return known->second;
    }

    /// The pickups that the surveys so far show every play into `situation` to have.
    [[nodiscard]] BitSet sure_pickups(const Situation& situation) const {
        BitSet sure = puzzle_.no_pickups();
        for (const auto& [pickup, without] : without_one_) {
            if (!without->entries.contains(situation)) {
                sure.add(pickup);
            }
        }
        return sure;
    }

    /// The places that the agent can get to from `node` and back, with no change to `inventory`.
    Reach round_trips_from(Node node, Inventory inventory) {
        Reach reach(puzzle_, unwon_, std::move(inventory));
        reach.add(node);
        reach.follow_round_trips();
        return reach;
    }

    [[nodiscard]] std::optional<bool> known_result(const Situation& situation,
                                                   const BitSet& pickups) const {
        if (won_.has_subset(situation, pickups)) {
            return true;
        }
        return lost_.has_superset(situation, pickups) ? std::optional(false) : std::nullopt;
    }

    bool wins(const Situation& situation, const BitSet& pickups) {
        if (const auto known = known_result(situation, pickups)) {
            return *known;
        }
        // All the places that the agent can get to and back from have one result, which is kept
        // under the least of them too.
        const Reach alike =
            round_trips_from(situation.second, puzzle_.inventory_from(situation.first, pickups));
        if (alike.nodes().empty()) {
            return false;
        }
        const Situation whole{situation.first, std::ranges::min(alike.nodes())};
        std::optional<bool> is_won = known_result(whole, pickups);
        if (!is_won) {
            is_won = finds_a_win(alike);
            (*is_won ? won_ : lost_).add(whole, pickups);
        }
        (*is_won ? won_ : lost_).add(situation, pickups);
        return *is_won;
    }

    bool finds_a_win(const Reach& from) {
        const auto is_won = [&](const Closure& closure, StateSearch::StateId /*id*/) {
            const Reach& reach = closure.reach;
            return reach.goal() ||
                   won_.has_subset({reach.inventory().flags, std::ranges::min(reach.nodes())},
                                   reach.inventory().pickups);
        };
        return StateSearch(puzzle_)
            .run(from.inventory(), from.nodes().first(1), is_won)
            .has_value();
    }

    /// The actions of a lost play into `situation`, among those that take none of `skipped` and
    /// all of `sure`. It may also find one that does not.
    std::optional<std::vector<ActionId>> find_loss(const Situation& situation,
                                                   const BitSet& skipped, BitSet sure) {
        const LockSurvey& plays = survey(skipped);
        const auto found = plays.entries.find(situation);
        if (found == plays.entries.end() || wins(situation, sure)) {
            return std::nullopt;
        }
        const LockSurvey::Entry& entry = found->second;
        if (!wins(situation, entry.pickups)) {
            std::vector<ActionId> actions = plays.search.actions_to(entry.from);
            if (entry.action) {
                actions.push_back(*entry.action);
            }
            return actions;
        }
        std::vector<std::size_t> unsure = entry.pickups.members();
        std::erase_if(unsure, [&](std::size_t pickup) { return sure.has(pickup); });
        const auto is_enough = [&](const std::vector<std::size_t>& pickups) {
            BitSet held = sure;
            std::ranges::for_each(pickups, [&](std::size_t pickup) { held.add(pickup); });
            return wins(situation, held);
        };
        for (const std::size_t pickup : least_subset(std::move(unsure), is_enough)) {
            if (auto loss = find_loss(situation, skipped.with(pickup), sure)) {
                return loss;
            }
            sure.add(pickup);
        }
        return std::nullopt;
    }

    /// The nodes of `reach` from which the agent cannot win.
    std::vector<Node> lost_nodes(const Reach& reach) {
        const Inventory& inventory = reach.inventory();
        std::vector<Node> lost;
        std::vector<bool> is_judged(puzzle_.graph().node_count());
        for (const Node node : reach.nodes()) {
            if (is_judged[node]) {
                continue;
            }
            const Reach alike = round_trips_from(node, inventory);
            std::ranges::for_each(alike.nodes(), [&](Node each) { is_judged[each] = true; });
            if (!wins({inventory.flags, node}, inventory.pickups)) {
                lost.insert(lost.end(), alike.nodes().begin(), alike.nodes().end());
            }
        }
        return lost;
    }

    Restrictions unwon_{.avoids_winning = true};
    Puzzle& puzzle_;
    std::map<BitSet, LockSurvey> surveys_;
    std::vector<std::pair<std::size_t, const LockSurvey*>> without_one_;
    PickupSets won_{puzzle_.budget()};
    PickupSets lost_{puzzle_.budget()};
};

} // namespace

SoftLockSearch find_soft_lock(Puzzle& puzzle) {
    return SoftLockFinder(puzzle).run();
}

} // namespace fourcorner::detail
