#include <fourcorner/route/detail/corner_graph.hpp>

#include <fourcorner/geometry/detail/bytes.hpp>

namespace fourcorner::detail {
namespace {

/// About 100 MB. Past it every fan is forgotten, which costs time and never changes an answer.
constexpr std::size_t sector_budget = 3'000'000;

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
    for (FanId id = 0; id < fans_.size(); ++id) {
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

void CornerGraph::scan(FanId fan) {
    if (sectors_.size() > sector_budget) {
        forget_fans();
    }
    const std::size_t first_link = links_.size();
    const auto [seen, in_sight] =
        linker(links_).link_fan(fan, corners_.eye(fan), corners_.exit(fan));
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
    return corners_.bytes() + bytes_of(uses_, fans_, sectors_of_, links_, sectors_, point_links_);
}

} // namespace fourcorner::detail
