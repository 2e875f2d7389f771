#include <fourcorner/route/detail/findings.hpp>

#include <fourcorner/geometry/detail/bytes.hpp>

namespace fourcorner::detail {

void Findings::clear() {
    link_count_ = head_on_count_ = 0;
    unfinished_ = {};
}

void Findings::add(std::span<const Sighting> sightings) {
    if (const std::size_t most = link_count_ + head_on_count_ + sightings.size();
        links_.size() < most) {
        links_.resize(2 * most);
        head_on_.resize(2 * most);
    }
    // Which kind a corner is cannot be predicted, so it is written to both lists.
    std::size_t links = link_count_;
    std::size_t head_on = head_on_count_;
    for (const auto& [step, corner] : sightings) {
        const bool is_on_axis = any_holds(step.x == 0, step.y == 0) != 0;
        const Quadrant turn =
            corner.body() ^ (is_on_axis ? exit_along(step, corner.body()) : quadrant_of(step));
        links_[links] = head_on_[head_on] = {step, 2 * corner.id() + turn / flip_y};
        links += turn != 0 ? 1 : 0;
        head_on += turn == 0 ? 1 : 0;
    }
    link_count_ = links;
    head_on_count_ = head_on;
}

Sighted Findings::sighted() const {
    return {{links_.data(), link_count_}, {head_on_.data(), head_on_count_}, unfinished_};
}

std::size_t Findings::bytes() const {
    return bytes_of(links_, head_on_);
}

} // namespace fourcorner::detail
