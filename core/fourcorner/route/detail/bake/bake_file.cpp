#include <fourcorner/route/detail/bake/bake_file.hpp>

namespace fourcorner::detail {
namespace {

/// Raise this whenever the bytes, or what a query makes of them, change.
constexpr std::uint32_t bake_version = 1;

constexpr std::size_t version_at = bake_file_mark.size();
constexpr std::size_t size_at = version_at + sizeof(std::uint32_t);
constexpr std::size_t contents_at = size_at + sizeof(std::uint64_t);
constexpr std::size_t checksum_bytes = sizeof(std::uint64_t);

enum class BakeKind : std::uint8_t { unprepared, labels, pivots, tangents };

/// Each step is one to one, so a change within any eight aligned bytes is always found.
std::uint64_t checksum_of(std::span<const std::byte> bytes) {
    std::uint64_t sum = bytes.size();
    const auto mix = [&](std::uint64_t word) {
        sum = (sum ^ word) * 0x9E37'79B9'7F4A'7C15;
        sum ^= sum >> 29;
    };
    for (; bytes.size() >= sizeof(sum); bytes = bytes.subspan(sizeof(sum))) {
        mix(from_bytes<std::uint64_t>(bytes));
    }
    for (const std::byte last : bytes) {
        mix(std::to_integer<std::uint64_t>(last));
    }
    return sum;
}

void write_agent(const Bake& bake, ByteWriter& out) {
    out.vec(bake.space.body().half);
    out.u32(static_cast<std::uint32_t>(bake.space.body().radius));
}

void write_bounds(const Bake& bake, ByteWriter& out) {
    out.box(bake.space.data().bounds.value_or(Box{}));
}

void write_shape(const Shape& shape, ByteWriter& out) {
    const auto write = [&](std::span<const Point> points, Coord radius) {
        out.count(shape.index());
        out.count(points.size());
        for (const Point point : points) {
            out.vec(to_vec(point));
        }
        out.u32(static_cast<std::uint32_t>(narrow(radius)));
    };
    if (const auto* rect = std::get_if<Rect>(&shape)) {
        write(std::array{Point{rect->left, rect->top}, Point{rect->right, rect->bottom}}, 0);
    } else if (const auto* polygon = std::get_if<Polygon>(&shape)) {
        write(polygon->points, 0);
    } else if (const auto* line = std::get_if<Line>(&shape)) {
        write(line->points, line->radius);
    } else {
        write(std::array{std::get<Circle>(shape).centre}, std::get<Circle>(shape).radius);
    }
}

void write_obstacles(const Bake& bake, ByteWriter& out) {
    out.count(bake.world.size());
    for (ObstacleId id = 0; id < bake.world.next_id(); ++id) {
        if (bake.world.has(id)) {
            write_shape(bake.world.shape(id), out);
        }
    }
}

/// Something that a bake was made for, and what to say if it has changed.
struct BakeInput {
    void (*write)(const Bake&, ByteWriter&);
    const char* if_stale;
};

constexpr std::array bake_inputs{
    BakeInput{write_agent, "the bake is stale: it is for an agent of another size or shape"},
    BakeInput{write_bounds, "the bake is stale: it is for other bounds"},
    BakeInput{write_obstacles, "the bake is stale: it is for other obstacles"}};

void write_corners(const Corners& corners, ByteWriter& out) {
    out.count(corners.size());
    for (CornerId corner = 0; corner < corners.size(); ++corner) {
        out.vec(corners.place(corner));
        out.u32(corners.body(corner));
    }
}

Corners read_corners(ByteReader& in) {
    Corners corners;
    for (std::uint32_t left = in.count(12); left > 0; --left) {
        const Vec place = in.place();
        const Quadrant body = in.index_below(quadrant_count);
        require_well_formed(!corners.find(place, body));
        corners.add(place, body);
    }
    return corners;
}

void write_prepared(const Bake& bake, ByteWriter& out) {
    const auto begin = [&](BakeKind kind) {
        out.u32(static_cast<std::uint32_t>(kind));
        write_corners(bake.corners, out);
    };
    if (bake.labels) {
        begin(BakeKind::labels);
        bake.labels->write(out);
        bake.cells.write(out, *bake.labels);
    } else if (bake.pivots) {
        begin(BakeKind::pivots);
        bake.pivots->write(out);
    } else {
        begin(bake.tangents ? BakeKind::tangents : BakeKind::unprepared);
    }
}

void read_prepared(ByteReader& in, Bake& bake) {
    const auto kind =
        static_cast<BakeKind>(in.index_below(static_cast<std::size_t>(BakeKind::tangents) + 1));
    require_well_formed(kind == BakeKind::unprepared ||
                        (kind == BakeKind::tangents) != is_rectilinear(bake.space));
    bake.corners = read_corners(in);
    if (kind == BakeKind::labels) {
        bake.labels = HubLabels::read(in, bake.corners);
        bake.cells = Cells::read(in, bake.space, bake.corners, *bake.labels);
    } else if (kind == BakeKind::pivots) {
        bake.pivots = PivotTable::read(in, bake.corners);
    }
    require_well_formed(in.is_at_end());
    if (kind == BakeKind::tangents) {
        bake.prepare({}); // Tangents are not saved.
    }
}

constexpr const char* bake_is_damaged = "the bake is damaged";

/// What is wrong with the bytes as a whole, whichever world they are for.
std::optional<std::string> fault_in_frame(std::span<const std::byte> bytes) {
    if (!ByteReader(bytes).skip(std::as_bytes(std::span(bake_file_mark)))) {
        return "this is not a bake";
    }
    if (bytes.size() < contents_at + checksum_bytes) {
        return "the bake is cut short";
    }
    if (const auto version = from_bytes<std::uint32_t>(bytes.subspan(version_at));
        version != bake_version) {
        return "the bake is in format " + std::to_string(version) +
               ", and this release reads format " + std::to_string(bake_version);
    }
    if (bytes.size() < from_bytes<std::uint64_t>(bytes.subspan(size_at))) {
        return "the bake is cut short";
    }
    if (checksum_of(bytes.first(bytes.size() - checksum_bytes)) !=
        from_bytes<std::uint64_t>(bytes.last(checksum_bytes))) {
        return bake_is_damaged;
    }
    return std::nullopt;
}

} // namespace

void seal_bake(std::span<std::byte> bytes) {
    assert(bytes.size() >= contents_at + checksum_bytes);
    const auto put = [&](std::size_t at, std::uint64_t number) {
        ByteWriter field;
        field.u64(number);
        std::ranges::copy(field.bytes(), bytes.subspan(at).begin());
    };
    const std::size_t checksum_at = bytes.size() - checksum_bytes;
    put(size_at, bytes.size());
    put(checksum_at, checksum_of(bytes.first(checksum_at)));
}

std::vector<std::byte> write_bake(const Bake& bake) {
    ByteWriter out;
    out.append(std::as_bytes(std::span(bake_file_mark)));
    out.u32(bake_version);
    out.u64(0);
    for (const BakeInput& input : bake_inputs) {
        input.write(bake, out);
    }
    write_prepared(bake, out);
    out.u64(0);
    seal_bake(out.bytes());
    return std::move(out.bytes());
}

std::optional<std::string> read_bake(std::span<const std::byte> bytes, Bake& bake) {
    if (auto fault = fault_in_frame(bytes)) {
        return fault;
    }
    ByteReader in(bytes.first(bytes.size() - checksum_bytes).subspan(contents_at));
    for (const BakeInput& input : bake_inputs) {
        ByteWriter expected;
        input.write(bake, expected);
        if (!in.skip(expected.bytes())) {
            return input.if_stale;
        }
    }
    try {
        read_prepared(in, bake);
        return std::nullopt;
    } catch (const Malformed&) {
        return bake_is_damaged;
    }
}

} // namespace fourcorner::detail
