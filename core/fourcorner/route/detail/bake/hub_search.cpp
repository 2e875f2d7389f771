#include <fourcorner/route/detail/bake/hub_search.hpp>

#include <fourcorner/geometry/detail/bytes.hpp>
#include <fourcorner/route/detail/bake/full_graph.hpp>

namespace fourcorner::detail {

HubSearch::HubSearch(const Bake& bake) : bake_(&bake), to_hub_(bake.corners.size(), no_way) {}

bool HubSearch::extend(Path& path, Vec target) {
    look_round(path.back(), start_);
    look_round(target, goal_);
    const auto [there, back] = best_pair();
    if (!there) {
        return false;
    }
    const std::size_t first = path.size() - 1;
    follow(start_, *there, path);
    // The hub is on both halves.
    path.back() = target;
    const std::size_t second_half = path.size() - 1;
    follow(goal_, *back, path);
    std::ranges::reverse(std::span(path).subspan(second_half));
    drop_straights(path, first);
    return true;
}

void HubSearch::look_round(Vec point, End& end) {
    end.outset = bake_->cells.at(point);
    if (end.outset) {
        end.distances.resize(std::max(end.distances.size(), end.outset->sights.size()));
        std::ranges::transform(end.outset->sights, end.distances.begin(), [&](const Sight& sight) {
            const Vec step = point - sight.place;
            const bool is_seen =
                std::min(cross(sight.wedge.from, step), cross(step, sight.wedge.to)) > 0;
            return norm(step) + std::array{no_way, 0.0}[static_cast<std::size_t>(is_seen)];
        });
        return;
    }
    links_.clear();
    linker_for(bake_->space, bake_->corners, scanner_, links_).link_point(point);
    end.own.sights.clear();
    end.distances.clear();
    for (const Link& link : links_) {
        end.own.sights.push_back({point + link.step, {}, link.fan});
        end.distances.push_back(norm(link.step));
    }
    LeadFinder(bake_->corners, *bake_->labels)
        .find_taut(box_at(point), end.own.sights, end.own.leads);
    end.outset = &end.own;
}

std::pair<const Lead*, const Lead*> HubSearch::best_pair() {
    for (const Lead& lead : start_.outset->leads) {
        to_hub_[lead.hub] = std::min(to_hub_[lead.hub], start_.length_by(lead));
    }
    const Lead* back = nullptr;
    double least = no_way;
    for (const Lead& lead : goal_.outset->leads) {
        if (const double length = to_hub_[lead.hub] + goal_.length_by(lead); length < least) {
            least = length;
            back = &lead;
        }
    }
    const Lead* there = nullptr;
    const double to_best_hub = back ? to_hub_[back->hub] : -1;
    for (const Lead& lead : start_.outset->leads) {
        to_hub_[lead.hub] = no_way;
        if (start_.length_by(lead) == to_best_hub && lead.hub == back->hub) {
            there = &lead;
        }
    }
    return {there, back};
}

void HubSearch::follow(const End& end, const Lead& lead, Path& path) const {
    bake_->labels->follow(bake_->corners, corner_of_fan(end.outset->sights[lead.sight].fan),
                          lead.label, path);
}

std::size_t HubSearch::bytes() const {
    const auto bytes_at = [](const End& end) {
        return bytes_of(end.distances, end.own.sights, end.own.leads);
    };
    return bytes_at(start_) + bytes_at(goal_) + bytes_of(to_hub_, links_);
}

} // namespace fourcorner::detail
