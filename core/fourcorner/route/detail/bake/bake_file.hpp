#pragma once

#include <fourcorner/route/detail/bake/bake.hpp>

#include <string>

/// A bake as bytes. In order:
///
/// - `bake_file_mark`, the format's version, and the size of the whole
/// - the agent's body, the bounds and every obstacle, in full, so that staleness is never a guess
/// - which kind of bake it is, and then its corners, with labels and cells or with pivots
/// - a checksum of all that
///
/// The checksum finds damage. Every index is checked as well, so that not even bytes that were
/// forged to match it can lead a query out of bounds.
namespace fourcorner::detail {

inline constexpr std::string_view bake_file_mark = "\x89"
                                                   "4CBAKE\n";

[[nodiscard]] std::vector<std::byte> write_bake(const Bake& bake);

/// Fills in `bake`, which is not prepared. Returns why the bytes were refused, if they were, and
/// `bake` must then be thrown away.
[[nodiscard]] std::optional<std::string> read_bake(std::span<const std::byte> bytes, Bake& bake);

/// Makes the size and the checksum in `bytes` match the rest. It has at least room for them.
void seal_bake(std::span<std::byte> bytes);

} // namespace fourcorner::detail
