#pragma once

#include <array>
#include <cstddef>
#include <functional>

namespace fourcorner::detail {

/// `FourFloats` in standard C++. As with GCC's vectors, a single float stands for four alike.
class PlainFloats {
public:
    PlainFloats() = default;
    PlainFloats(float all) : each_{all, all, all, all} {}
    PlainFloats(float a, float b, float c, float d) : each_{a, b, c, d} {}

    float& operator[](std::size_t i) { return each_[i]; }
    float operator[](std::size_t i) const { return each_[i]; }

    template <class Operation>
    static PlainFloats each(PlainFloats a, PlainFloats b, Operation operation) {
        return {operation(a[0], b[0]), operation(a[1], b[1]), operation(a[2], b[2]),
                operation(a[3], b[3])};
    }

    friend PlainFloats operator+(PlainFloats a, PlainFloats b) { return each(a, b, std::plus()); }
    friend PlainFloats operator-(PlainFloats a, PlainFloats b) { return each(a, b, std::minus()); }
    friend PlainFloats operator*(PlainFloats a, PlainFloats b) {
        return each(a, b, std::multiplies());
    }
    friend PlainFloats operator-(PlainFloats a) { return {-a[0], -a[1], -a[2], -a[3]}; }

private:
    std::array<float, 4> each_{};
};

} // namespace fourcorner::detail
