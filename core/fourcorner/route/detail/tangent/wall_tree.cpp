#include <fourcorner/route/detail/tangent/wall_tree.hpp>

#include <fourcorner/geometry/detail/bytes.hpp>

namespace fourcorner::detail {
namespace {

/// A cell with no more occluders than about this is a leaf.
constexpr std::size_t occluders_a_leaf = 32;
/// A cell with more pieces than this does not list them.
constexpr std::size_t most_listed = 512;

Real size_of(const Box& box) {
    return to_real(Vec{box.right, box.bottom}) - to_real(Vec{box.left, box.top});
}

/// False only if the wall of `piece` is more than `cell_margin` from `box`.
bool may_touch(const Piece& piece, const Body& body, const Box& box) {
    const Box reach = grown(box, body.half + Vec{WallTree::cell_margin, WallTree::cell_margin});
    const Real half = size_of(reach) * 0.5;
    const Real step = to_real(piece.b - piece.a);
    const Real middle = to_real(Vec{reach.left, reach.top}) + half;
    const bool is_near_line =
        std::abs(cross(step, middle - to_real(piece.a))) <=
        (half.x + piece.radius) * std::abs(step.y) + (half.y + piece.radius) * std::abs(step.x);
    return all_hold(touches(piece.extent(), reach),
                    piece.kind == Piece::Kind::box || is_near_line) != 0;
}

/// Walls that coincide, or meet at a point, stay together however often their cell is split. So it
/// is split only while it is not much smaller than they are.
bool is_worth_splitting(const Box& box, std::span<const Piece> pieces, const Body& body) {
    constexpr double least_size = 16;
    const auto longer_side = [](const Box& any) {
        return std::max(size_of(any).x, size_of(any).y);
    };
    const double size = longer_side(box);
    const auto is_small = [&](const Piece& piece) {
        const double wall = longer_side(grown(piece.extent(), body.half));
        return wall * wall < size * size * static_cast<double>(pieces.size());
    };
    // A bare line is one occluder. Of any other wall, a cell has about three.
    std::size_t occluders = 0;
    for (const Piece& piece : pieces.first(std::min(pieces.size(), occluders_a_leaf + 1))) {
        occluders +=
            body.is_point() && piece.radius == 0 && piece.kind != Piece::Kind::box ? 1U : 3U;
    }
    return occluders > occluders_a_leaf && size > least_size &&
           std::ranges::any_of(pieces, is_small);
}

/// Whether `arc` comes within `margin` of `box`, going by its bounding box.
bool may_touch(const WallTree::ArcInCell& arc, const FreeArc& span, double margin, const Box& box) {
    const auto reaches = [&](Real direction, double distance) {
        const double furthest =
            dot(direction, arc.middle) >= arc.least_dot
                ? 1
                : std::max(dot(direction, span.first), dot(direction, span.last));
        return furthest * arc.corner.radius + margin >= distance;
    };
    const Vec centre = arc.corner.centre;
    return reaches({1, 0}, box.left - centre.x) && reaches({-1, 0}, centre.x - box.right) &&
           reaches({0, 1}, box.top - centre.y) && reaches({0, -1}, centre.y - box.bottom);
}

} // namespace

WallTree::WallTree(const ShapeSpace& space) {
    // The room to spare is for edits. One that falls outside it needs a new tree.
    const Box walls =
        space.boxes().wall_of(space.boxes().data().obstacles.extent().value_or(Box{}));
    const Real spare = Real{1000, 1000} + size_of(walls) * 0.25;
    cells_.push_back({box_round(to_real(Vec{walls.left, walls.top}) - spare,
                                to_real(Vec{walls.right, walls.bottom}) + spare)});
}

WallTree::CellId WallTree::leaf_at(Vec point) const {
    CellId cell = root;
    while (cells_[cell].state > Cell::State::leaf) {
        cell = half_with(cell, point);
    }
    return cell;
}

void WallTree::build(CellId cell, const ShapeSpace& space, ArcTable& arcs) {
    const Body& body = space.body();
    const Box box = cells_[cell].box;
    here_.clear();
    const bool is_listed = cells_[cell].state == Cell::State::listed || fetch(cell, space);
    if (here_.empty()) {
        for (const std::uint32_t member : cells_[cell].members.of(members_)) {
            here_.push_back(pieces_[member]);
        }
    }
    const bool is_buried = std::ranges::any_of(here_, [&](const Piece& piece) {
        return Occluders::bury(piece, body, grown(box, cell_margin));
    });
    if (!is_buried && (!is_listed || is_worth_splitting(box, here_, body))) {
        split(cell, body);
        return;
    }
    const std::size_t first_arc = arcs_.size();
    if (!is_buried) {
        add_arcs(box, space, arcs);
    }
    cells_[cell].occluders =
        is_buried ? occluders_.add_buried(box) : occluders_.add(box, here_, body);
    cells_[cell].arcs = IdRange::tail(arcs_, first_arc);
    cells_[cell].state = Cell::State::leaf;
}

bool WallTree::fetch(CellId cell, const ShapeSpace& space) {
    const Box box = cells_[cell].box;
    const Box reach = space.boxes().wall_of(grown(box, cell_margin));
    const auto has_too_many = [&](const Piece& piece) {
        if (!may_touch(piece, space.body(), box)) {
            return false;
        }
        here_.push_back(piece);
        return here_.size() == most_listed && is_worth_splitting(box, here_, space.body());
    };
    if (space.any_piece([&](const BoxNode& node) { return node.lanes_touching(reach); },
                        has_too_many)) {
        return false;
    }
    const std::size_t first = members_.size();
    for (const Piece& piece : here_) {
        members_.push_back(static_cast<std::uint32_t>(pieces_.size()));
        pieces_.push_back(piece);
    }
    cells_[cell].members = IdRange::tail(members_, first);
    cells_[cell].state = Cell::State::listed;
    return true;
}

void WallTree::split(CellId cell, const Body& body) {
    const Cell whole = cells_[cell];
    const bool is_wide = size_of(whole.box).x >= size_of(whole.box).y;
    const Vec middle = middle_of(whole.box);
    std::array<Cell, 2> halves{{{whole.box}, {whole.box}}};
    if (is_wide) {
        halves[0].box.right = halves[1].box.left = middle.x;
    } else {
        halves[0].box.bottom = halves[1].box.top = middle.y;
    }
    cells_[cell].state = is_wide ? Cell::State::split_in_x : Cell::State::split_in_y;
    cells_[cell].lower = static_cast<CellId>(cells_.size());
    for (Cell& half : halves) {
        if (whole.state == Cell::State::listed) {
            const std::size_t first = members_.size();
            std::size_t end = first;
            members_.resize(first + here_.size());
            for (std::size_t i = 0; i < here_.size(); ++i) {
                members_[end] = members_[whole.members.first + i];
                end += may_touch(here_[i], body, half.box) ? 1U : 0U;
            }
            members_.resize(end);
            half.members = IdRange::tail(members_, first);
            half.state = Cell::State::listed;
        }
        cells_.push_back(half);
    }
}

void WallTree::add_arcs(const Box& box, const ShapeSpace& space, ArcTable& arcs) {
    corners_here_.clear();
    for (const Piece& piece : here_) {
        const Wall wall(piece, space.body());
        for (std::size_t i = 0; i < wall.size() && piece.owner != Piece::bounds; ++i) {
            if (wall.corner(i) != wall.corner(i + 1) || i == 0) {
                const WallCorner corner{wall.corner(i), wall.radius()};
                if (touches(corner.reach(), grown(box, 1))) {
                    corners_here_.push_back(corner);
                }
            }
        }
    }
    std::ranges::sort(corners_here_);
    corners_here_.erase(std::ranges::unique(corners_here_).begin(), corners_here_.end());
    for (const WallCorner& corner : corners_here_) {
        const auto [first, end] = arcs.arcs_of(space, corner, here_, grown(box, cell_margin));
        // The way from a start or to a goal may meet a circle this angle off its arc.
        const double slack =
            2e-6 + (corner.radius > 0 ? std::sqrt(2 * tolerance / corner.radius) : 0);
        for (ArcId id = first; id < end; ++id) {
            const FreeArc& span = arcs.span(id);
            const Real middle = span.middle();
            const ArcInCell arc{corner, id, middle, dot(middle, span.first) - slack};
            if (may_touch(arc, span, 1 + slack * corner.radius, box)) {
                arcs_.push_back(arc);
            }
        }
    }
}

std::size_t WallTree::forget(const Box& area, CellId cell) {
    Cell& known = cells_[cell];
    if (!touches(known.box, area)) {
        return 0;
    }
    if (known.state > Cell::State::leaf) {
        return forget(area, known.lower) + forget(area, known.lower + 1);
    }
    const std::size_t unused =
        known.members.size() + known.occluders.segments.size() + known.arcs.size();
    known = {known.box};
    return unused;
}

std::size_t WallTree::bytes() const {
    return occluders_.bytes() + bytes_of(cells_, pieces_, members_, arcs_, here_, corners_here_);
}

} // namespace fourcorner::detail
