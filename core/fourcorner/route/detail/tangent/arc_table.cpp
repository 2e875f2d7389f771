#include <fourcorner/route/detail/tangent/arc_table.hpp>

#include <fourcorner/geometry/detail/bytes.hpp>
#include <fourcorner/route/detail/corners.hpp>

namespace fourcorner::detail {

std::uint32_t& ArcTable::slot_for(const WallCorner& corner) {
    const std::size_t mask = slots_.size() - 1;
    auto slot = static_cast<std::size_t>(hash_of(corner.centre + Vec{corner.radius, 0}) >> 32);
    while (slots_[slot & mask] != 0 && entries_[slots_[slot & mask] - 1].corner != corner) {
        ++slot;
    }
    return slots_[slot & mask];
}

ArcTable::Entry& ArcTable::entry_for(const WallCorner& corner) {
    if (2 * entries_.size() >= slots_.size()) {
        slots_.assign(std::max<std::size_t>(4 * slots_.size(), 64), 0);
        for (std::uint32_t i = 0; i < entries_.size(); ++i) {
            slot_for(entries_[i].corner) = i + 1;
        }
    }
    std::uint32_t& slot = slot_for(corner);
    if (slot == 0) {
        entries_.push_back({corner});
        slot = static_cast<std::uint32_t>(entries_.size());
    }
    return entries_[slot - 1];
}

IdRange ArcTable::arcs_of(const ShapeSpace& space, const WallCorner& corner,
                          std::span<const Piece> pieces, const Box& area) {
    Entry& entry = entry_for(corner);
    if (entry.arcs) {
        return *entry.arcs;
    }
    near_.clear();
    const Box reach = space.boxes().wall_of(corner.reach());
    const auto keep = [&](const Piece& piece) {
        if (touches(piece.extent(), reach)) {
            near_.push_back(piece);
        }
        return false;
    };
    if (!pieces.empty() && enclosing(area, corner.reach()) == area) {
        std::ranges::for_each(pieces, keep);
    } else {
        std::ignore =
            space.any_piece([&](const BoxNode& node) { return node.lanes_touching(reach); }, keep);
    }
    const std::size_t first = size();
    add_free_arcs(space.body(), near_, corner.centre, corner.radius, spans_);
    corners_.resize(size(), corner);
    return entry.arcs.emplace(IdRange::tail(spans_, first));
}

Box ArcTable::forget_near(const Box& wall) {
    Box changed = wall;
    for (Entry& entry : entries_) {
        if (touches(wall, entry.corner.reach()) && entry.arcs) {
            changed = enclosing(changed, entry.corner.reach());
            entry.arcs.reset();
        }
    }
    return changed;
}

std::size_t ArcTable::bytes() const {
    return bytes_of(entries_, slots_, spans_, corners_, near_);
}

} // namespace fourcorner::detail
