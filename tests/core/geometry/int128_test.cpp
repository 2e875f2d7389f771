#include <fourcorner/geometry/detail/int128.hpp>

#include <gtest/gtest.h>

#include <limits>
#include <random>

namespace fourcorner::detail {
namespace {

__extension__ using BuiltIn128 = __int128;

/// Built by additions alone, so that it does not depend on the product that it is compared with.
Int128 plain_form_of(BuiltIn128 value) {
    Int128 sum = 0;
    for (int bit = 127; bit >= 0; --bit) {
        sum = sum + sum + static_cast<std::int64_t>((value >> bit) & 1);
    }
    return sum;
}

TEST(Int128, AgreesWithTheCompilersOwn) {
    constexpr std::int64_t most = std::numeric_limits<std::int64_t>::max();
    std::vector<std::int64_t> values{0, 1, -1, most, -most, 0xFFFF'FFFF, 0x1'0000'0000};
    std::mt19937_64 random(1);
    for (int shift = 0; shift < 64; ++shift) {
        values.push_back(static_cast<std::int64_t>(random()) >> shift);
    }
    for (const std::int64_t a : values) {
        for (const std::int64_t b : values) {
            const std::int64_t c = values[random() % values.size()];
            const BuiltIn128 left = BuiltIn128{a} * b;
            const BuiltIn128 right = BuiltIn128{b} * c;
            const Int128 plain_left = Int128{a} * b;
            const Int128 plain_right = Int128{b} * c;
            ASSERT_TRUE(plain_left == plain_form_of(left)) << a << " × " << b;
            ASSERT_TRUE(plain_left + plain_right == plain_form_of(left + right));
            ASSERT_TRUE(plain_left - plain_right == plain_form_of(left - right));
            ASSERT_TRUE(-plain_left == plain_form_of(-left));
            ASSERT_EQ(plain_left < plain_right, left < right);
            ASSERT_EQ(plain_left == plain_right, left == right);
            ASSERT_TRUE(Int128{a >> 32} * (c >> 32) * b ==
                        plain_form_of(BuiltIn128{a >> 32} * (c >> 32) * b));
        }
    }
}

} // namespace
} // namespace fourcorner::detail
