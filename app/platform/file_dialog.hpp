#pragma once

#include <platform/host.hpp>

namespace fourcorner::platform {

/// Shows a file dialog over the program's window, and waits. Gives nothing if the user cancels, and
/// an error if it cannot be shown.
using FileDialog =
    std::function<Result<std::optional<std::filesystem::path>>(const FileRequest& request)>;

/// The desktop's own file dialog. Empty on a system that has no standard one.
[[nodiscard]] FileDialog system_file_dialog();

} // namespace fourcorner::platform
