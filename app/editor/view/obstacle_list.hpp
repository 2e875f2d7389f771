#pragma once

#include <editor/document/document.hpp>

namespace fourcorner::editor {

/// The obstacles whose name, or place in their level, holds some text in any letter case.
class ObstacleList {
public:
    /// In list order. It is made anew, in O(n), only after the filter or the scene has changed, and
    /// never in mid-drag.
    [[nodiscard]] const std::vector<ObstacleId>& rows(const Document& document);

    std::string filter;

private:
    std::vector<ObstacleId> rows_;
    std::string filtered_by_;
    std::uint64_t revision_ = 0;
};

} // namespace fourcorner::editor
