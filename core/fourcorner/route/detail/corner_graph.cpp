#include <fourcorner/route/detail/corner_graph.hpp>

#include <fourcorner/geometry/detail/bytes.hpp>

namespace fourcorner::detail {
namespace {

/// About 100 MB. Past it every fan is forgotten, which costs time and never changes an answer.
constexpr std::size_t sector_budget = 3'000'000;

/// Where gaps fit exactly, corners share a place. A route that goes on round one of them keeps its
/// rivals from the others too, so to pass over any would change which of two equal routes wins.
void never_pass_over_shared_places(std::span<Link> links) {
    for (std::size_t i = 1; i < links.size(); ++i) {
        if (links[i].step == links[i - 1].step) {
            links[i].prospect = links[i - 1].prospect = Prospects::endless;
        }
    }
}

} // namespace

bool CornerGraph::refresh() {
    const Changes& changes = space_.data().changes;
    if (changes.now() == mark_) {
        return false;
    }
    const bool is_known =
        changes.since(mark_, [&](const Box& box) { forget_near(grown(box, space_.offset())); });
    // A long drag would otherwise leave a growing trail of corners and fans that no longer exist.
    constexpr std::size_t allowance = 10'000;
    if (!is_known || stale_sectors_ > sectors_.size() * 3 / 4 + allowance) {
        *this = CornerGraph(space_);
    }
    mark_ = changes.now();
    return true;
}

void CornerGraph::forget_near(const Box& wall) {
    for (CornerId id = 0; id < corners_.size(); ++id) {
        uses_[id] = touches(wall, box_at(corners_.place(id))) ? Use::unknown : uses_[id];
    }
    prospects_.forget_near(wall);
    for (FanId id = 0; id < fans_.size(); ++id) {
        fans_[id].visits = 0;
        if (fans_[id].first_link == unscanned || !touches(reach(id), wall)) {
            continue;
        }
        const Vec eye = corners_.eye(id);
        const Vec nearest = nearest_in(wall, eye);
        if (nearest.x == eye.x || nearest.y == eye.y || outlook(id).shows(grown(wall, 1))) {
            stale_sectors_ += sectors_of_[id].count;
            fans_[id] = {};
        }
    }
}

void CornerGraph::forget_fans() {
    std::ranges::fill(fans_, Fan{});
    links_.clear();
    sectors_.clear();
    prospects_ = {};
    stale_sectors_ = 0;
}

std::optional<CornerId> CornerGraph::identify(Vec place, Quadrant body) {
    auto corner = corners_.find(place, body);
    if (!corner) {
        corner = corners_.add(place, body);
        uses_.push_back(Use::unknown);
        fans_.resize(2 * corners_.size());
        sectors_of_.resize(fans_.size());
    }
    Use& use = uses_[*corner];
    if (use == Use::unknown) {
        use = space_.surroundings(place).has_corner(body) ? Use::usable : Use::covered;
    }
    return use == Use::usable ? corner : std::nullopt;
}

auto CornerGraph::linker(std::vector<Link>& links) {
    return Linker(space_, scanner_, links,
                  [this](Vec place, Quadrant body) { return identify(place, body); });
}

void CornerGraph::visit(FanId fan) {
    if (sectors_.size() > sector_budget) {
        forget_fans();
    }
    scan(fan);
    if (++fans_[fan].visits < familiar || !prospects_.are_worth_finding()) {
        return;
    }
    // No one query pays for a whole maze. What is found is kept, and a later visit goes on.
    int steps_left = 256;
    for (std::size_t i = 0; i < fans_[fan].link_count; ++i) {
        if (!find_prospect(fans_[fan].first_link + i, steps_left)) {
            fans_[fan].visits = 1;
            return;
        }
    }
}

/// Follows the taut routes from a link, depth first. False if the steps run out.
bool CornerGraph::find_prospect(std::size_t index, int& steps_left) {
    const Link link = links_[index];
    if (prospects_.is_known(link.prospect)) {
        return true;
    }
    if (--steps_left < 0) {
        return false;
    }
    prospects_.count_try();
    scan(link.fan);
    // A route that comes back to this link has been round an island.
    links_[index].prospect = Prospects::endless;

    const Fan fan = fans_[link.fan];
    const Vec facing = corners_.facing(link.fan, link.step);
    Box box = reach(link.fan);
    for (std::size_t next = fan.first_link;
         next < fan.first_link + fan.link_count && cross(facing, links_[next].step) >= 0; ++next) {
        if (!find_prospect(next, steps_left)) {
            links_[index].prospect = link.prospect;
            return false;
        }
        if (links_[next].prospect == Prospects::endless) {
            return true;
        }
        box = enclosing(box, prospects_[links_[next].prospect]);
    }
    links_[index].prospect = prospects_.replace(link.prospect, box);
    return true;
}

/// Does nothing if it has been done.
void CornerGraph::scan(FanId fan) {
    if (fans_[fan].first_link != unscanned) {
        return;
    }
    const std::size_t first_link = links_.size();
    const auto [seen, in_sight] =
        linker(links_).link_fan(fan, corners_.eye(fan), corners_.exit(fan));
    never_pass_over_shared_places(std::span(links_).subspan(first_link));
    fans_[fan] = {corner_of(in_sight, seen.quadrant ^ flip_x ^ flip_y),
                  static_cast<std::uint32_t>(first_link),
                  static_cast<std::uint32_t>(links_.size() - first_link)};
    sectors_of_[fan] = {static_cast<std::uint32_t>(sectors_.size()),
                        static_cast<std::uint32_t>(seen.sectors.size())};
    sectors_.insert(sectors_.end(), seen.sectors.begin(), seen.sectors.end());
}

std::span<const Link> CornerGraph::links_from(Vec point) {
    point_links_.clear();
    linker(point_links_).link_point(point);
    return point_links_;
}

Outlook CornerGraph::outlook(FanId fan) const {
    return {corners_.eye(fan), corners_.exit(fan),
            std::span(sectors_).subspan(sectors_of_[fan].first, sectors_of_[fan].count)};
}

bool CornerGraph::sees_within_reach(FanId fan, Vec point) const {
    const Vec eye = corners_.eye(fan);
    return (point.x == eye.x || point.y == eye.y || outlook(fan).may_show(point)) &&
           space_.is_clear({eye, point});
}

std::size_t CornerGraph::bytes() const {
    return corners_.bytes() + prospects_.bytes() +
           bytes_of(uses_, fans_, sectors_of_, links_, sectors_, point_links_);
}

} // namespace fourcorner::detail
