#include <fourcorner/route/detail/bake/cell_labels.hpp>

#include <fourcorner/geometry/detail/vectorised.hpp>

#include <map>

namespace fourcorner::detail {

bool CellLabels::can_hold(std::span<const ViaChoice> choices) {
    constexpr std::size_t most = std::numeric_limits<std::uint16_t>::max();
    return choices.size() < most &&
           std::ranges::all_of(choices, [](ViaChoice choice) { return choice.label <= most; });
}

CellLabels::CellLabels(const Box& box, std::span<const ViaCorner> vias,
                       std::span<const ViaChoice> choices, const HubLabels& labels)
    : box_(box) {
    assert(can_hold(choices));
    std::vector<Run> own_runs;
    std::vector<Hub> own_hubs;
    std::vector<Label> own_labels;
    own_hubs.reserve(choices.size() + 1);
    own_labels.reserve(choices.size());
    for (const auto& [via, index] : choices) {
        const CornerId corner = corner_of_fan(vias[via].fan);
        const HubLabel& label = labels.of(corner)[index];
        const auto id = static_cast<HubId>(label.hub);
        if (own_runs.empty() || own_runs.back().first_id != id - id % 64) {
            own_runs.push_back({0, id - id % 64, static_cast<std::uint32_t>(own_hubs.size())});
        }
        if (const std::uint64_t bit = std::uint64_t{1} << id % 64;
            (own_runs.back().present & bit) == 0) {
            own_runs.back().present |= bit;
            own_hubs.push_back({.first_label = static_cast<std::uint16_t>(own_labels.size())});
        }
        own_labels.push_back(
            {label.length, vias[via].wedge, corner, static_cast<std::uint32_t>(label.node)});
    }
    own_hubs.push_back({.first_label = static_cast<std::uint16_t>(own_labels.size())});
    for (std::size_t i = 0; i + 1 < own_hubs.size(); ++i) {
        const std::uint16_t first = own_hubs[i].first_label;
        const std::size_t count = own_hubs[i + 1].first_label - std::size_t{first};
        own_hubs[i] = plane_under(box, vias, choices.subspan(first, count),
                                  std::span(own_labels).subspan(first, count));
        own_hubs[i].first_label = first;
    }

    run_count_ = static_cast<std::uint16_t>(own_runs.size());
    hub_count_ = static_cast<std::uint16_t>(own_hubs.size());
    label_count_ = static_cast<std::uint16_t>(own_labels.size());
    block_.reset(static_cast<std::byte*>(::operator new(bytes())));
    std::uninitialized_copy(own_runs.begin(), own_runs.end(), items_at<Run>(0));
    std::uninitialized_copy(own_hubs.begin(), own_hubs.end(), items_at<Hub>(hubs_at()));
    std::uninitialized_copy(own_labels.begin(), own_labels.end(), items_at<Label>(labels_at()));
}

/// Distance from a via corner is convex, so it lies above its tangent plane at the cell's middle. A
/// hub's plane has the slope of its best label's, and is lowered until it is below all of them.
CellLabels::Hub CellLabels::plane_under(const Box& box, std::span<const ViaCorner> vias,
                                        std::span<const ViaChoice> choices,
                                        std::span<const Label> labels) {
    const Vec middle = middle_of(box);
    const Real reach = to_real(Vec{box.right - middle.x + 1, box.bottom - middle.y + 1});
    const auto tangent_plane = [&](std::size_t i) {
        const Vec step = middle - vias[choices[i].via].place;
        const double distance = norm(step);
        const double divisor = std::max(distance, 1.0);
        return std::pair{distance + labels[i].length, Real{step.x / divisor, step.y / divisor}};
    };
    auto best = tangent_plane(0);
    for (std::size_t i = 1; i < labels.size(); ++i) {
        const auto plane = tangent_plane(i);
        best = plane.first < best.first ? plane : best;
    }
    Hub hub{.slope_x = static_cast<std::int8_t>(best.second.x * Hub::steepest),
            .slope_y = static_cast<std::int8_t>(best.second.y * Hub::steepest)};
    const Real own{hub.slope_x / double{Hub::steepest}, hub.slope_y / double{Hub::steepest}};
    double lowest = infinity;
    for (std::size_t i = 0; i < labels.size(); ++i) {
        const auto [height, slope] = tangent_plane(i);
        lowest = std::min(lowest, height - std::abs(slope.x - own.x) * reach.x -
                                      std::abs(slope.y - own.y) * reach.y);
    }
    const double rounding = 1e-6 * (best.first + 3 * (reach.x + reach.y));
    hub.at_middle = static_cast<float>(lowest - rounding);
    return hub;
}

inline std::span<const CellLabels::Label> CellLabels::labels_of(std::size_t hub) const {
    const Hub* const hubs = items_at<Hub>(hubs_at());
    const Label* const labels = items_at<Label>(labels_at());
    return {labels + hubs[hub].first_label, labels + hubs[hub + 1].first_label};
}

/// The distance to a hub from `point`, and the node of the hub's tree that gives it.
inline std::pair<double, std::uint32_t> CellLabels::best_label(std::size_t hub, Vec point,
                                                               const Corners& corners) const {
    static constexpr std::array penalty_if_seen{infinity, 0.0};
    double least = infinity;
    std::uint32_t node = 0;
    for (const Label& label : labels_of(hub)) {
        const Vec step = point - corners.place(label.via);
        const bool is_seen =
            std::min(cross(label.wedge.from, step), cross(step, label.wedge.to)) > 0;
        const double length =
            norm(step) + label.length + penalty_if_seen[static_cast<std::size_t>(is_seen)];
        node ^= (node ^ label.node) & -static_cast<std::uint32_t>(length < least);
        least = std::min(least, length);
    }
    return {least, node};
}

inline std::span<CellLabels::SharedHub> CellLabels::find_shared(const CellLabels& goal,
                                                                const Leg& trip,
                                                                std::span<SharedHub> shared) const {
    const auto bound_at = [](const CellLabels& cell, Vec point) {
        constexpr float per_step = 1 / Hub::steepest;
        const Vec step = point - middle_of(cell.box_);
        return
            [hubs = cell.items_at<Hub>(cell.hubs_at()), x = static_cast<float>(step.x) * per_step,
             y = static_cast<float>(step.y) * per_step](std::size_t index) {
                const Hub& hub = hubs[index];
                return hub.at_middle + static_cast<float>(hub.slope_x) * x +
                       static_cast<float>(hub.slope_y) * y;
            };
    };
    const auto from_start = bound_at(*this, trip.from);
    const auto from_goal = bound_at(goal, trip.to);
    std::uint32_t count = 0;
    // A bound's bits, which sort as it does, and then its index: so the least needs no branch.
    std::int64_t likeliest = std::numeric_limits<std::int64_t>::max();
    const auto my_end = runs().end();
    const auto their_end = goal.runs().end();
    auto theirs = goal.runs().begin();
    for (auto mine = runs().begin(); mine != my_end && theirs != their_end;) {
        const std::int64_t order = std::int64_t{mine->first_id} - theirs->first_id;
        const std::uint64_t both =
            mine->present & theirs->present & -static_cast<std::uint64_t>(order == 0);
        for (std::uint64_t rest = both; rest != 0; rest &= rest - 1) {
            const std::uint16_t here = mine->hub_at(rest & -rest);
            const std::uint16_t there = theirs->hub_at(rest & -rest);
            const float at_least = from_start(here) + from_goal(there);
            likeliest = std::min(likeliest,
                                 std::int64_t{std::bit_cast<std::int32_t>(at_least)} << 32 | count);
            shared[count++] = {
                at_least, mine->first_id + static_cast<HubId>(std::countr_zero(rest)), here, there};
        }
        mine += static_cast<int>(order <= 0);
        theirs += static_cast<int>(order >= 0);
    }
    if (count > 0) {
        std::swap(shared[0], shared[static_cast<std::uint32_t>(likeliest)]);
    }
    return shared.first(count);
}

HubJoin CellLabels::join(const CellLabels& goal, const Leg& trip, const Corners& corners,
                         std::vector<SharedHub>& shared) const {
    if (shared.size() < hub_count_) {
        shared.resize(hub_count_);
    }
    return vectorised([&] {
        HubJoin best;
        const auto try_hubs = [&](std::span<const SharedHub> hubs) {
            for (const SharedHub& hub : hubs) {
                prefetch_lines<3>(labels_of(hub.mine));
                prefetch_lines<3>(goal.labels_of(hub.theirs));
            }
            for (const SharedHub& hub : hubs) {
                if (hub.at_least >= best.length) {
                    continue;
                }
                const auto [to_hub, there] = best_label(hub.mine, trip.from, corners);
                const auto [from_hub, back] = goal.best_label(hub.theirs, trip.to, corners);
                if (to_hub + from_hub < best.length) {
                    best = {to_hub + from_hub, hub.id, there, back};
                }
            }
        };
        const std::span<SharedHub> hubs = find_shared(goal, trip, shared);
        if (hubs.empty()) {
            return best;
        }
        // The likeliest hub rules out most of the others.
        try_hubs(hubs.first(1));
        std::size_t left = 0;
        for (const SharedHub hub : hubs.subspan(1)) {
            hubs[left] = hub;
            left += static_cast<std::size_t>(hub.at_least < best.length);
        }
        try_hubs(hubs.first(left));
        return best;
    });
}

/// Many labels share a via corner and its wedge, so those are written once.
void CellLabels::write(ByteWriter& out, const HubLabels& hub_labels) const {
    std::map<std::tuple<CornerId, Vec, Vec>, std::uint16_t> numbers;
    ByteWriter vias;
    ByteWriter choices;
    for (const Run& run : runs()) {
        for (std::uint64_t rest = run.present; rest != 0; rest &= rest - 1) {
            const HubId id = run.first_id + static_cast<HubId>(std::countr_zero(rest));
            for (const Label& label : labels_of(run.hub_at(rest & -rest))) {
                const auto [via, is_new] =
                    numbers.try_emplace({label.via, label.wedge.from, label.wedge.to},
                                        static_cast<std::uint16_t>(numbers.size()));
                if (is_new) {
                    vias.u32(label.via);
                    vias.vec(label.wedge.from);
                    vias.vec(label.wedge.to);
                }
                const auto own = hub_labels.of(label.via);
                const auto chosen =
                    std::ranges::find_if(own, [&](const HubLabel& each) { return each.hub == id; });
                choices.u16(via->second);
                choices.u16(static_cast<std::uint16_t>(chosen - own.begin()));
            }
        }
    }
    out.box(box_);
    out.count(numbers.size());
    out.append(vias.bytes());
    out.count(label_count_);
    out.append(choices.bytes());
}

CellLabels CellLabels::read(ByteReader& in, const Corners& corners, const HubLabels& labels) {
    const Box box = in.box();
    std::vector<ViaCorner> vias(in.count(20));
    for (ViaCorner& via : vias) {
        // Once the labels are chosen, either fan of the corner will do.
        const CornerId corner = in.index_below(corners.size());
        via = {corners.place(corner), {in.vec(), in.vec()}, 2 * corner};
    }
    std::vector<ViaChoice> choices(in.count(4));
    HubId latest = 0;
    for (ViaChoice& choice : choices) {
        choice = {in.u16(), in.u16()};
        require_well_formed(choice.via < vias.size());
        const auto own = labels.of(corner_of_fan(vias[choice.via].fan));
        require_well_formed(choice.label < own.size() && own[choice.label].hub >= latest);
        latest = static_cast<HubId>(own[choice.label].hub);
    }
    require_well_formed(can_hold(choices));
    return {box, vias, choices, labels};
}

} // namespace fourcorner::detail
