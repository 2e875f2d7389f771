#include <fourcorner/analysis/detail/piece_pairs.hpp>

#include <fourcorner/world/detail/solid_inside.hpp>

#include <bit>
#include <utility>

namespace fourcorner::detail {
namespace {

/// Cuts across the longer side.
std::array<Box, 2> halves_of(const Box& cell) {
    const Vec size{cell.right - cell.left, cell.bottom - cell.top};
    Box low = cell;
    Box high = cell;
    if (size.x >= size.y) {
        low.right = high.left = cell.left + size.x / 2;
    } else {
        low.bottom = high.top = cell.top + size.y / 2;
    }
    return {low, high};
}

/// Finds pieces that are neighbours in the Voronoi diagram, without building it. It halves the
/// world as a k-d tree does, and keeps for each cell the pieces that could be the nearest to some
/// place in it. Once those are few, it takes every pair of them. It skips the cells that are inside
/// a polygon.
class PairFinder {
public:
    /// Only places where the nearest piece is from `least` to `offset` away matter. With `least` 0,
    /// only those that lie between the two pieces do.
    PairFinder(const PieceTable& pieces, const Gauge& gauge, std::int32_t least,
               std::int32_t offset)
        : pieces_(pieces), gauge_(gauge), least_(least), offset_(offset),
          recent_(std::bit_ceil(std::min<std::size_t>(16 * pieces.size() + 1, 1U << 14U))) {}

    [[nodiscard]] std::vector<PiecePair> find() && {
        const WorldData& data = pieces_.space().boxes().data();
        pieces_.for_each([](const BoxNode& node) { return node.in_use(); },
                         [&](std::uint32_t id, const Piece& piece) {
                             stack_.push_back({piece, id});
                         });
        const Box extent = data.bounds.value_or(data.obstacles.extent().value_or(Box{}));
        visit(grown(extent, data.bounds ? Vec{} : gauge_.body(least_).half), 0, {});

        const auto ids = [](const PiecePair& pair) {
            return std::uint64_t{pair.a} << 32U | pair.b;
        };
        std::ranges::sort(pairs_, {}, ids);
        pairs_.erase(std::ranges::unique(pairs_, {}, ids).begin(), pairs_.end());
        return std::move(pairs_);
    }

private:
    static constexpr std::size_t few_pieces = 16;

    struct Candidate {
        Piece piece;
        std::uint32_t id = 0;
        /// From the middle of the cell.
        double distance = 0;
    };

    /// A cell, as the agent measures it.
    struct Site {
        Real middle;
        /// From the middle to a corner, and to the nearest piece.
        double reach = 0;
        double nearest = infinity;

        /// Whether no piece comes into the cell.
        [[nodiscard]] bool is_clear() const { return nearest > reach; }
    };

    /// What a cell knows from those that hold it.
    struct Ancestry {
        /// How many halvings in a row have not thinned the candidates out.
        int idle_halvings = 0;
        bool is_outside_polygons = false;
    };

    /// Of the candidates from `first` to the top of the stack, pushes those that `cell` needs.
    Site push_candidates(const Box& cell, std::size_t first) {
        const Real low = to_real(Vec{cell.left, cell.top});
        const Real middle = midway(low, to_real(Vec{cell.right, cell.bottom}));
        const double reach = gauge_.estimate(middle - low) + gauge_.error();
        const std::size_t end = stack_.size();
        double nearest = infinity;
        for (Candidate& candidate : std::span(stack_).subspan(first)) {
            candidate.distance = gauge_.estimate(candidate.piece, middle);
            nearest = std::min(nearest, candidate.distance);
        }
        const double furthest = std::min<double>(nearest + reach, offset_) + reach;
        for (std::size_t i = first; i < end && nearest + reach >= least_; ++i) {
            if (stack_[i].distance <= furthest) {
                stack_.push_back(stack_[i]);
            }
        }
        return {middle, reach, nearest};
    }

    /// Whether a clear cell may hold the narrowest place between two of `candidates`. It does not
    /// if some other place is nearer to every one of them than all of the cell is.
    [[nodiscard]] bool may_hold_a_gap(const Site& site,
                                      std::span<const Candidate> candidates) const {
        Real low{infinity, infinity};
        Real high = low * -1;
        for (const Candidate& candidate : candidates) {
            const Real step = candidate.piece.nearest_in_core(site.middle) - site.middle;
            const Real to_outline = step * (1 - candidate.piece.radius / norm(step));
            low = {std::min(low.x, to_outline.x), std::min(low.y, to_outline.y)};
            high = {std::max(high.x, to_outline.x), std::max(high.y, to_outline.y)};
        }
        const Real among = site.middle + midway(low, high);
        return std::ranges::any_of(candidates, [&](const Candidate& candidate) {
            return gauge_.estimate(candidate.piece, among) + gauge_.error() >=
                   candidate.distance - site.reach;
        });
    }

    /// Whether a pair of `candidates` could matter in `cell`. `parents` are those of the cell
    /// above.
    [[nodiscard]] bool needs_pairs(const Box& cell, const Site& site,
                                   std::span<const Candidate> candidates,
                                   std::span<const Candidate> parents, Ancestry& ancestry) const {
        if (candidates.size() < 2) {
            return false;
        }
        if (least_ == 0) {
            Box hull = candidates.front().piece.extent();
            for (const Candidate& candidate : candidates) {
                hull = enclosing(hull, candidate.piece.extent());
            }
            if (!touches(hull, cell) || (site.is_clear() && !may_hold_a_gap(site, candidates))) {
                return false;
            }
        }
        if (ancestry.is_outside_polygons) {
            return true;
        }
        const WorldData& data = pieces_.space().boxes().data();
        // Needless pairs do no harm, so in a pile it does not pay to make sure.
        if (site.is_clear() && !is_in_a_pile(data, middle_of(cell))) {
            ancestry.is_outside_polygons = pieces_.space().polygons_holding(site.middle).empty();
            return ancestry.is_outside_polygons;
        }
        SolidInside inside(data, cell, parents.size());
        return std::ranges::none_of(
            parents, [&](const Candidate& each) { return inside.is_in_owner_of(each.piece); });
    }

    void visit(const Box& cell, std::size_t parents_first, Ancestry ancestry) {
        pieces_.space().boxes().throw_if_stopped();
        const std::size_t first = stack_.size();
        const Site site = push_candidates(cell, parents_first);
        const std::span<const Candidate> candidates = std::span(stack_).subspan(first);
        const auto parents = std::span(stack_).first(first).subspan(parents_first);
        if (!needs_pairs(cell, site, candidates, parents, ancestry)) {
            stack_.resize(first);
            return;
        }
        const std::size_t count = candidates.size();
        const Vec size{cell.right - cell.left, cell.bottom - cell.top};
        const auto is_small = [&](const Candidate& candidate) {
            const Box extent = candidate.piece.extent();
            return touches(extent, cell) && extent.right - extent.left < size.x &&
                   extent.bottom - extent.top < size.y;
        };
        const bool is_idle =
            8 * count > 7 * parents.size() &&
            std::ranges::count_if(candidates, is_small) <= std::ptrdiff_t{few_pieces};
        ancestry.idle_halvings = is_idle ? ancestry.idle_halvings + 1 : 0;

        // No halving thins out a ring of pieces round a cell, but it does narrow down which of them
        // face each other.
        const bool goes_by_bearing = least_ == 0 && gauge_.is_circle() && count > few_pieces &&
                                     site.nearest > 4 * site.reach;
        const int most_idle = static_cast<int>(std::bit_width(count)) * (goes_by_bearing ? 2 : 1);
        if (count > few_pieces && ancestry.idle_halvings <= most_idle &&
            std::max(size.x, size.y) >= 2) {
            for (const Box& half : halves_of(cell)) {
                visit(half, first, ancestry);
            }
        } else if (goes_by_bearing) {
            take_opposite_pairs(site, candidates);
        } else {
            take_pairs(site, candidates);
        }
        stack_.resize(first);
    }

    /// A circle in the narrowest place between two pieces touches them at opposite bearings.
    void take_opposite_pairs(const Site& site, std::span<const Candidate> candidates) {
        std::vector<std::pair<double, std::uint32_t>> bearings;
        for (const Candidate& candidate : candidates) {
            bearings.emplace_back(
                angle_of(candidate.piece.nearest_in_core(site.middle) - site.middle), candidate.id);
        }
        std::ranges::sort(bearings);
        // Within the cell, each of the two bearings turns by at most the arcsine of this ratio.
        const double slack = 2.1 * site.reach / site.nearest;
        for (const auto& [bearing, id] : bearings) {
            pieces_.space().boxes().throw_if_stopped();
            auto other =
                std::ranges::lower_bound(bearings, std::pair(bearing + half_turn - slack, 0U));
            for (; other != bearings.end() && other->first <= bearing + half_turn + slack;
                 ++other) {
                take_pair(std::min(id, other->second), std::max(id, other->second));
            }
        }
    }

    /// A gap that matters here is no wider than the largest agent that could stand in the cell.
    void take_pairs(const Site& site, std::span<const Candidate> candidates) {
        const double room = std::max(site.nearest + site.reach, 0.0) + 2;
        const Vec half =
            gauge_.body(static_cast<std::int32_t>(std::min<double>(room, offset_))).half;
        for (std::size_t i = 1; i < candidates.size(); ++i) {
            pieces_.space().boxes().throw_if_stopped();
            const Box reach = grown(candidates[i].piece.extent(), half + half);
            for (const Candidate& other : candidates.first(i)) {
                if (overlaps(reach, other.piece.extent())) {
                    take_pair(std::min(candidates[i].id, other.id),
                              std::max(candidates[i].id, other.id));
                }
            }
        }
    }

    void take_pair(std::uint32_t a, std::uint32_t b) {
        const std::uint64_t key = std::uint64_t{a} << 32U | b;
        constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15;
        if (std::exchange(recent_[(key * golden_ratio >> 40U) & (recent_.size() - 1)], key) ==
            key) {
            return;
        }
        if (const std::int32_t largest = gauge_.largest_between(pieces_[a], pieces_[b], offset_);
            largest < offset_) {
            pairs_.push_back({largest, a, b});
        }
    }

    const PieceTable& pieces_;
    const Gauge& gauge_;
    std::int32_t least_;
    std::int32_t offset_;
    /// Cells side by side find the same pairs. This cache spares measuring most of them again.
    std::vector<std::uint64_t> recent_;
    /// The candidates of the cell in hand, above those of the cells that hold it.
    std::vector<Candidate> stack_;
    std::vector<PiecePair> pairs_;
};

} // namespace

PieceTable::PieceTable(const ShapeSpace& space) : space_(space) {
    for (const BoxTree* tree : space.trees()) {
        pieces_.resize(pieces_.size() + tree->next_id());
    }
    for_each([](const BoxNode& node) { return node.in_use(); },
             [&](std::uint32_t id, const Piece& piece) { pieces_[id] = piece; });
}

std::vector<PiecePair> shut_pairs(const PieceTable& pieces, const Gauge& gauge,
                                  std::int32_t offset) {
    return PairFinder(pieces, gauge, 0, offset).find();
}

std::vector<PiecePair> wedging_pairs(const PieceTable& pieces, const Gauge& gauge,
                                     std::int32_t offset) {
    return PairFinder(pieces, gauge, offset, offset).find();
}

} // namespace fourcorner::detail
