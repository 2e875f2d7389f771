#pragma once

#include <fourcorner/scene/detail/fields.hpp>
#include <fourcorner/scene/scene.hpp>

/// A trip, which is spelled the same in a scene and in a trips file.
namespace fourcorner::detail {

inline constexpr auto trip_keys = std::to_array<std::string_view>(
    {"name", "start", "goal", "offset", "speed", "expect", "within"});

/// Leaves the unknown keys to the caller.
[[nodiscard]] Trip trip_from(const Fields& fields);

} // namespace fourcorner::detail
