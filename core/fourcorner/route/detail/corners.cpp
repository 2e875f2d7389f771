#include <fourcorner/route/detail/corners.hpp>

#include <fourcorner/geometry/detail/bytes.hpp>

#include <bit>

namespace fourcorner::detail {

std::size_t Corners::slot_for(Vec place, Quadrant body) const {
    auto slot = static_cast<std::size_t>(hash_of(place) >> (64 - std::countr_zero(slots_.size())));
    while (slots_[slot] != vacant &&
           (corners_[slots_[slot]].place != place || corners_[slots_[slot]].body != body)) {
        slot = (slot + 1) & (slots_.size() - 1);
    }
    return slot;
}

CornerId Corners::add(Vec place, Quadrant body) {
    assert(!find(place, body));
    if (corners_.size() * 2 > slots_.size()) {
        slots_.assign(slots_.size() * 4, vacant);
        for (CornerId id = 0; id < corners_.size(); ++id) {
            slots_[slot_for(corners_[id].place, corners_[id].body)] = id;
        }
    }
    const auto id = static_cast<CornerId>(corners_.size());
    slots_[slot_for(place, body)] = id;
    corners_.push_back({place, body});
    return id;
}

std::size_t Corners::bytes() const {
    return bytes_of(corners_, slots_);
}

} // namespace fourcorner::detail
