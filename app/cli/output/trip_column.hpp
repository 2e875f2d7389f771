#pragma once

#include <fourcorner/scene/scene.hpp>

namespace fourcorner::cli {

/// The first column of a table of trips: each one's index, and its name if any has one.
class TripColumn {
public:
    explicit TripColumn(std::span<const Trip> trips);

    [[nodiscard]] std::string heading() const;
    [[nodiscard]] std::string cell(std::size_t trip) const;

private:
    [[nodiscard]] std::string padded(std::string_view index, std::string_view name) const;

    std::span<const Trip> trips_;
    std::size_t index_width_ = 0;
    std::size_t name_width_ = 0;
};

} // namespace fourcorner::cli
