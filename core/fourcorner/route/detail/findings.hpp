#pragma once

#include <fourcorner/route/detail/cone_walker.hpp>

namespace fourcorner::detail {

/// The corners in sight of a point, or of a fan, in no particular order.
struct Sighted {
    /// Those that a route could bend round next.
    std::span<const Link> links{};
    /// Those that point at the eye, so that a taut route can only end there.
    std::span<const Link> head_on{};
    /// Where a fan sees many corners, the far ones are left in these cones.
    std::span<const Cone> unfinished{};
};

/// Gathers what a scan sees, and sorts it into the kinds of `Sighted`.
class Findings {
public:
    void clear();
    void add(std::span<const Sighting> sightings);
    /// Notes the cones that the scan did not finish. They are not copied.
    void leave(std::span<const Cone> unfinished) { unfinished_ = unfinished; }

    [[nodiscard]] Sighted sighted() const;
    [[nodiscard]] std::size_t bytes() const;

private:
    /// These two only grow, so that `add` can write past their counts.
    std::vector<Link> links_;
    std::vector<Link> head_on_;
    std::size_t link_count_ = 0;
    std::size_t head_on_count_ = 0;
    std::span<const Cone> unfinished_;
};

} // namespace fourcorner::detail
