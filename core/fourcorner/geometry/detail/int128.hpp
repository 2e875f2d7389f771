#pragma once

#include <compare>
#include <cstdint>

namespace fourcorner::detail {

/// A signed integer of 128 bits in two's complement, for compilers that have none. Use `Wide`.
class Int128 {
public:
    constexpr Int128(std::int64_t value = 0)
        : high_(value < 0 ? -1 : 0), low_(static_cast<std::uint64_t>(value)) {}

    friend constexpr std::strong_ordering operator<=>(Int128, Int128) = default;

    friend constexpr Int128 operator+(Int128 a, Int128 b) {
        const std::uint64_t low = a.low_ + b.low_;
        return {a.high_bits() + b.high_bits() + (low < a.low_ ? 1 : 0), low};
    }

    friend constexpr Int128 operator-(Int128 a, Int128 b) {
        return {a.high_bits() - b.high_bits() - (a.low_ < b.low_ ? 1 : 0), a.low_ - b.low_};
    }

    friend constexpr Int128 operator-(Int128 a) { return 0 - a; }

    friend constexpr Int128 operator*(Int128 a, Int128 b) {
        return {high_half_of_product(a.low_, b.low_) + a.high_bits() * b.low_ +
                    a.low_ * b.high_bits(),
                a.low_ * b.low_};
    }

private:
    constexpr Int128(std::uint64_t high, std::uint64_t low)
        : high_(static_cast<std::int64_t>(high)), low_(low) {}

    [[nodiscard]] constexpr std::uint64_t high_bits() const {
        return static_cast<std::uint64_t>(high_);
    }

    /// Long multiplication, with digits of 32 bits.
    static constexpr std::uint64_t high_half_of_product(std::uint64_t a, std::uint64_t b) {
        constexpr std::uint64_t digit = 0xFFFF'FFFF;
        const std::uint64_t first = (a >> 32U) * (b & digit) + ((a & digit) * (b & digit) >> 32U);
        const std::uint64_t second = (a & digit) * (b >> 32U) + (first & digit);
        return (a >> 32U) * (b >> 32U) + (first >> 32U) + (second >> 32U);
    }

    // In this order, the members compare as the number does.
    std::int64_t high_;
    std::uint64_t low_;
};

} // namespace fourcorner::detail
