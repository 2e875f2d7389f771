#pragma once

#include <picture/sheet.hpp>

namespace fourcorner::picture::detail {

/// Adds the labels for which there is room, by rank, so that none lies on another.
void place_labels(Sheet& sheet, std::vector<Label> labels, const Taken& taken);

} // namespace fourcorner::picture::detail
