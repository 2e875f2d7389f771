#pragma once

#include <fourcorner/geometry/detail/box.hpp>
#include <fourcorner/geometry/detail/compiler.hpp>

#include <algorithm>
#include <bit>
#include <concepts>
#include <cstddef>
#include <span>
#include <vector>

/// Numbers as bytes, the same on every system: of fixed width, the least significant byte first.
namespace fourcorner::detail {

template <std::unsigned_integral Number>
[[nodiscard]] Number from_bytes(std::span<const std::byte> bytes) {
    Number number = 0;
    FOURCORNER_UNROLL(8)
    for (std::size_t i = 0; i < sizeof(Number); ++i) {
        number |= static_cast<Number>(std::to_integer<Number>(bytes[i]) << 8 * i);
    }
    return number;
}

class ByteWriter {
public:
    void u16(std::uint16_t number) { put(number); }
    void u32(std::uint32_t number) { put(number); }
    void u64(std::uint64_t number) { put(number); }
    void f64(double number) { put(std::bit_cast<std::uint64_t>(number)); }
    void count(std::size_t items) { u32(static_cast<std::uint32_t>(items)); }

    void append(std::span<const std::byte> more) {
        std::ranges::copy(more, std::back_inserter(bytes_));
    }

    void vec(Vec point) {
        u32(static_cast<std::uint32_t>(point.x));
        u32(static_cast<std::uint32_t>(point.y));
    }

    void box(const Box& area) {
        vec({area.left, area.top});
        vec({area.right, area.bottom});
    }

    [[nodiscard]] std::vector<std::byte>& bytes() { return bytes_; }

private:
    template <class Number>
    void put(Number number) {
        for (std::size_t i = 0; i < sizeof(Number); ++i) {
            bytes_.push_back(static_cast<std::byte>(number >> 8 * i));
        }
    }

    std::vector<std::byte> bytes_;
};

/// Thrown for bytes that no `ByteWriter` of this program wrote. It never leaves the library.
struct Malformed {};

inline void require_well_formed(bool condition) {
    if (!condition) [[unlikely]] {
        throw Malformed{};
    }
}

/// Throws `Malformed` past the end, and for a value that is out of range.
class ByteReader {
public:
    explicit ByteReader(std::span<const std::byte> bytes) : rest_(bytes) {}

    [[nodiscard]] bool is_at_end() const { return rest_.empty(); }

    [[nodiscard]] std::uint16_t u16() { return take<std::uint16_t>(); }
    [[nodiscard]] std::uint32_t u32() { return take<std::uint32_t>(); }
    [[nodiscard]] std::uint64_t u64() { return take<std::uint64_t>(); }

    [[nodiscard]] std::uint32_t index_below(std::size_t limit) {
        const std::uint32_t index = u32();
        require_well_formed(index < limit);
        return index;
    }

    /// A number of items, so few that the bytes left could hold them.
    [[nodiscard]] std::uint32_t count(std::size_t bytes_each) {
        return index_below(rest_.size() / bytes_each + 1);
    }

    [[nodiscard]] double length() {
        const auto number = std::bit_cast<double>(u64());
        require_well_formed(number >= 0 && number < 1e18);
        return number;
    }

    [[nodiscard]] Vec vec() {
        return {static_cast<std::int32_t>(u32()), static_cast<std::int32_t>(u32())};
    }

    /// A point within the `horizon`.
    [[nodiscard]] Vec place() {
        const Vec point = vec();
        require_well_formed(touches(everywhere, box_at(point)));
        return point;
    }

    [[nodiscard]] Box box() {
        const Vec first = place();
        return spanning(first, place());
    }

    /// Passes over `expected`, if those bytes come next.
    [[nodiscard]] bool skip(std::span<const std::byte> expected) {
        if (expected.size() > rest_.size() ||
            !std::ranges::equal(expected, rest_.first(expected.size()))) {
            return false;
        }
        rest_ = rest_.subspan(expected.size());
        return true;
    }

private:
    template <class Number>
    Number take() {
        require_well_formed(rest_.size() >= sizeof(Number));
        const auto number = from_bytes<Number>(rest_);
        rest_ = rest_.subspan(sizeof(Number));
        return number;
    }

    std::span<const std::byte> rest_;
};

} // namespace fourcorner::detail
