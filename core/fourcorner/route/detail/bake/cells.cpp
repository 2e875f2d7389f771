#include <fourcorner/route/detail/bake/cells.hpp>

#include <fourcorner/geometry/detail/bytes.hpp>
#include <fourcorner/route/detail/bake/via_label_finder.hpp>
#include <fourcorner/world/detail/free_space.hpp>
#include <fourcorner/world/detail/scanner.hpp>

namespace fourcorner::detail {
namespace {

/// Where trips are likely to begin and end.
Box window_of(const Space& space) {
    return space.data().bounds.value_or(
        space.wall_of(space.data().obstacles.extent().value_or(Box{})));
}

std::vector<Box> free_patches(const Space& space) {
    const Box window = window_of(space);
    return area_of(window) > 0 ? free_space(space, window).patches : std::vector<Box>{};
}

/// Halves `box` until no part is longer than `side`.
void cut_up(const Box& box, double side, std::vector<Box>& cells) {
    const std::int32_t width = box.right - box.left;
    const std::int32_t height = box.bottom - box.top;
    if (std::max(width, height) <= side) {
        cells.push_back(box);
        return;
    }
    // Cut at an odd thousandth: trips tend to end on round numbers, and an edge is in no cell.
    const Vec cut{middle_of(box).x | 1, middle_of(box).y | 1};
    Box first = box;
    Box second = box;
    if (width >= height) {
        first.right = second.left = cut.x;
    } else {
        first.bottom = second.top = cut.y;
    }
    cut_up(first, side, cells);
    cut_up(second, side, cells);
}

/// Calls `visit(cell, via)` for the cells that are visible from a fan.
template <class Visit>
void for_each_visible_cell(const VisibilityPolygon& seen, FanId fan, const BoxTree& cells,
                           const Visit& visit) {
    const Box extent = seen.extent();
    const auto select = [&](const BoxNode& node) {
        return node.lanes_where(node.lanes_touching(extent),
                                [&](const Box& box) { return seen.shows(box); });
    };
    std::vector<Wedge> wedges;
    cells.for_each(select, [&](const Box& box, std::uint32_t cell) {
        wedges.clear();
        seen.wedges_showing(box, wedges);
        for (const Wedge& wedge : wedges) {
            // A route that comes in through one fan of a corner goes on through the other.
            visit(cell, ViaCorner{seen.eye, wedge, fan ^ 1});
        }
    });
}

/// Estimates the total of via corners in `cells`, from a sample of the fans.
std::size_t estimate_vias(const Space& space, const Corners& corners, const BoxTree& cells) {
    const auto stride = static_cast<FanId>(corners.size() / 200 | 1);
    Scanner scanner;
    std::size_t vias = 0;
    for (FanId fan = 0; fan < 2 * corners.size(); fan += stride) {
        for_each_visible_cell(
            scanner.scan(space, corners.eye(fan), corners.exit(fan)), fan, cells,
            [&](std::uint32_t /*cell*/, const ViaCorner& /*via*/) { vias += stride; });
    }
    return vias;
}

/// The finest cells whose labels are likely to fit in `bytes`.
BoxTree choose_cells(const Space& space, const Corners& corners, std::vector<Box> patches,
                     std::size_t bytes) {
    std::erase_if(patches, [](const Box& patch) { return area_of(patch) == 0; });
    // A via corner brings about two labels and a hub.
    constexpr std::size_t bytes_per_via = 100;
    constexpr double least_side = 8;
    double area = 0;
    double length = 0;
    for (const Box& patch : patches) {
        area += static_cast<double>(area_of(patch));
        length += std::max(patch.right - patch.left, patch.bottom - patch.top);
    }
    // A few cells for each corner, whether the patches are broad or mere slivers.
    const double wanted = 2 * static_cast<double>(corners.size()) + 200;
    for (double side = std::max({std::sqrt(area / wanted), length / wanted, least_side}) * 1.5;;
         side *= 2) {
        std::vector<Box> boxes;
        for (const Box& patch : patches) {
            cut_up(patch, side, boxes);
        }
        BoxTree cells(boxes, space.stop());
        if (estimate_vias(space, corners, cells) * bytes_per_via +
                boxes.size() * sizeof(CellLabels) <=
            bytes) {
            return cells;
        }
        if (boxes.size() == patches.size()) {
            return {};
        }
    }
}

} // namespace

Cells::Cells(const Space& space, const Corners& corners, const HubLabels& labels, std::size_t bytes,
             const Progress& progress) {
    const std::vector<Box> patches = free_patches(space);
    const BoxTree cells = choose_cells(space, corners, patches, bytes);
    const std::size_t fans = cells.size() == 0 ? 0 : 2 * corners.size();
    const std::size_t steps = fans + cells.size();
    std::vector<std::vector<ViaCorner>> vias(cells.size());
    Scanner scanner;
    for (FanId fan = 0; fan < fans && progress.go_on(fan, steps); ++fan) {
        for_each_visible_cell(
            scanner.scan(space, corners.eye(fan), corners.exit(fan)), fan, cells,
            [&](std::uint32_t cell, const ViaCorner& via) { vias[cell].push_back(via); });
    }
    std::size_t spent = cells.size() * sizeof(CellLabels);
    for (auto& some : vias) {
        some.shrink_to_fit();
        spent += bytes_of(some);
    }

    ViaLabelFinder finder(corners, labels);
    labels_.reserve(cells.size());
    for (std::uint32_t cell = 0;
         cell < cells.size() && spent < bytes && progress.go_on(fans + cell, steps); ++cell) {
        const std::vector<ViaCorner> own = std::move(vias[cell]);
        spent -= bytes_of(own);
        if (const auto best = finder.find(cells.box(cell), own); CellLabels::can_hold(best)) {
            spent += labels_.emplace_back(cells.box(cell), own, best, labels).bytes();
        }
    }
    space.throw_if_stopped();
    index(window_of(space), patches);
}

void Cells::index(const Box& window, std::span<const Box> patches) {
    std::vector<Box> boxes(labels_.size());
    std::ranges::transform(labels_, boxes.begin(), &CellLabels::box);
    grid_ = BoxGrid(boxes);
    solid_ = SolidRaster(window, patches);
}

void Cells::write(ByteWriter& out, const HubLabels& labels) const {
    out.count(labels_.size());
    for (const CellLabels& cell : labels_) {
        cell.write(out, labels);
    }
}

Cells Cells::read(ByteReader& in, const Space& space, const Corners& corners,
                  const HubLabels& labels) {
    const Box window = window_of(space);
    std::int64_t area_left = area_of(window);
    const std::uint32_t count = in.count(24);
    Cells cells;
    cells.labels_.reserve(count);
    while (cells.labels_.size() < count) {
        const Box& box = cells.labels_.emplace_back(CellLabels::read(in, corners, labels)).box();
        area_left -= area_of(box);
        require_well_formed(enclosing(window, box) == window && area_of(box) > 0 && area_left >= 0);
    }
    if (count > 0) {
        cells.index(window, free_patches(space));
    }
    return cells;
}

std::size_t Cells::bytes() const {
    std::size_t total = grid_.bytes() + solid_.bytes() + bytes_of(labels_);
    for (const CellLabels& labels : labels_) {
        total += labels.bytes();
    }
    return total;
}

} // namespace fourcorner::detail
