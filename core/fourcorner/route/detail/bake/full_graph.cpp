#include <fourcorner/route/detail/bake/full_graph.hpp>

#include <fourcorner/geometry/detail/bytes.hpp>
#include <fourcorner/geometry/detail/disjoint_sets.hpp>

namespace fourcorner::detail {

Corners all_corners_of(const Space& space) {
    Corners corners;
    space.data().obstacles.for_each_touching(everywhere, [&](const Box& box, std::uint32_t /*id*/) {
        for (Quadrant body = 0; body < quadrant_count; ++body) {
            const Vec place = corner_of(space.wall_of(box), body);
            if (!corners.find(place, body) && space.surroundings(place).has_corner(body)) {
                corners.add(place, body);
            }
        }
    });
    return corners;
}

std::optional<FullGraph> FullGraph::of(const Space& space, const Corners& corners,
                                       std::size_t most_links, const Progress& progress) {
    FullGraph graph;
    Scanner scanner;
    auto linker = linker_for(space, corners, scanner, graph.links_);
    for (FanId fan = 0; fan < 2 * corners.size(); ++fan) {
        linker.link_fan(fan, corners.eye(fan), corners.exit(fan));
        graph.starts_.push_back(static_cast<std::uint32_t>(graph.links_.size()));
        progress.reach(fan / (2 * static_cast<double>(corners.size())));
        if (graph.links_.size() > most_links) {
            return std::nullopt;
        }
    }
    graph.links_.shrink_to_fit();
    return graph;
}

std::vector<std::uint32_t> FullGraph::components() const {
    DisjointSets joined(fan_count() / 2);
    for (FanId fan = 0; fan < fan_count(); ++fan) {
        for (const Link& link : links(fan)) {
            joined.join(corner_of_fan(fan), corner_of_fan(link.fan));
        }
    }
    return joined.numbered();
}

void FullGraph::write(ByteWriter& out) const {
    out.count(links_.size());
    for (FanId fan = 0; fan < fan_count(); ++fan) {
        out.count(links(fan).size());
        for (const Link& link : links(fan)) {
            out.u32(link.fan);
        }
    }
}

FullGraph FullGraph::read(ByteReader& in, const Corners& corners) {
    FullGraph graph;
    graph.links_.reserve(in.count(4));
    graph.starts_.reserve(2 * corners.size() + 1);
    for (FanId fan = 0; fan < 2 * corners.size(); ++fan) {
        for (std::uint32_t left = in.count(4); left > 0; --left) {
            const FanId next = in.index_below(2 * corners.size());
            graph.links_.push_back({corners.eye(next) - corners.eye(fan), next});
        }
        graph.starts_.push_back(static_cast<std::uint32_t>(graph.links_.size()));
    }
    return graph;
}

std::size_t FullGraph::bytes() const {
    return bytes_of(links_, starts_);
}

} // namespace fourcorner::detail
