#pragma once

#include <fourcorner/import/open.hpp>

namespace fourcorner::detail {

/// As `open_scene`, for a file that is known to be a level of that kind.
[[nodiscard]] Result<OpenedScene> import_level(const std::filesystem::path& file, FileKind kind,
                                               const OpenOptions& options);

} // namespace fourcorner::detail
