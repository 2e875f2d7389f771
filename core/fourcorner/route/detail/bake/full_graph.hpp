#pragma once

#include <fourcorner/geometry/detail/compiler.hpp>
#include <fourcorner/route/detail/bake/byte_stream.hpp>
#include <fourcorner/route/detail/links.hpp>
#include <fourcorner/world/progress.hpp>

namespace fourcorner::detail {

/// Every corner that routes can bend round, in R-tree order, so that neighbours have close ids.
[[nodiscard]] Corners all_corners_of(const Space& space);

/// A linker for when every corner is known already.
inline auto linker_for(const Space& space, const Corners& corners, Scanner& scanner,
                       std::vector<Link>& links) {
    return Linker(space, scanner, links,
                  [&corners](Vec place, Quadrant body) { return corners.find(place, body); });
}

/// The whole visibility graph. If one corner links to another, that one links back.
class FullGraph {
public:
    /// None if it has more than `most_links`.
    [[nodiscard]] static std::optional<FullGraph> of(const Space& space, const Corners& corners,
                                                     std::size_t most_links,
                                                     const Progress& progress);

    /// The sharpest turn first.
    [[nodiscard]] std::span<const Link> links(FanId fan) const {
        return std::span(links_).subspan(starts_[fan], starts_[fan + 1] - starts_[fan]);
    }

    /// Starts to fetch where the fan's links are.
    FOURCORNER_ALWAYS_INLINE void prefetch_index(FanId fan) const {
        prefetch_memory(&starts_[fan]);
    }

    [[nodiscard]] std::size_t link_count() const { return links_.size(); }

    /// For each corner, the number of its connected component. They count up from 0.
    [[nodiscard]] std::vector<std::uint32_t> components() const;

    void write(ByteWriter& out) const;
    [[nodiscard]] static FullGraph read(ByteReader& in, const Corners& corners);

    [[nodiscard]] std::size_t bytes() const;

private:
    [[nodiscard]] FanId fan_count() const { return static_cast<FanId>(starts_.size() - 1); }

    std::vector<Link> links_;
    std::vector<std::uint32_t> starts_{0};
};

} // namespace fourcorner::detail
