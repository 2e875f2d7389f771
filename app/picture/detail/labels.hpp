#pragma once

#include <picture/sheet.hpp>

namespace fourcorner::picture::detail {

/// Adds the labels for which there is room, by rank. They keep off each other and off `covered`,
/// and all but the urgent ones keep off `marks`.
void place_labels(Sheet& sheet, std::vector<Label> labels, std::span<const Area> marks,
                  std::span<const Area> covered);

} // namespace fourcorner::picture::detail
