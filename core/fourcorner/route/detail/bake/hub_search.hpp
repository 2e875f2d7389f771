#pragma once

#include <fourcorner/route/detail/bake/bake.hpp>
#include <fourcorner/route/detail/links.hpp>

namespace fourcorner::detail {

/// Finds a shortest route in a bake with no search: it is the best way to a hub that both ends lead
/// to. This is one thread's scratch memory for that.
class HubSearch {
public:
    /// `bake` must have labels.
    explicit HubSearch(const Bake& bake);

    /// Extends `path` to `target` by the shortest way, if there is any. Both ends must be free, and
    /// the leg between them blocked.
    [[nodiscard]] bool extend(Path& path, Vec target);

    [[nodiscard]] std::size_t bytes() const;

private:
    /// One end of the trip.
    struct End {
        const Outset* outset = nullptr;
        /// To the corner of each sight; infinite where it is hidden.
        std::vector<double> distances;
        /// For a point that is in no cell.
        Outset own;

        [[nodiscard]] double length_by(const Lead& lead) const {
            return distances[lead.sight] + lead.length;
        }
    };

    void look_round(Vec point, End& end);
    [[nodiscard]] std::pair<const Lead*, const Lead*> best_pair();
    void follow(const End& end, const Lead& lead, Path& path) const;

    const Bake* bake_;
    End start_;
    End goal_;
    /// From the start to each hub. Infinite between queries.
    std::vector<double> to_hub_;
    Scanner scanner_;
    std::vector<Link> links_;
};

} // namespace fourcorner::detail
