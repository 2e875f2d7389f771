#pragma once

#include <string>

namespace fourcorner::bench {

/// Two things that a target sets against each other.
struct Comparison {
    std::string what;
    std::string unit;
    double value = 0;
    double against = 0;
};

} // namespace fourcorner::bench
