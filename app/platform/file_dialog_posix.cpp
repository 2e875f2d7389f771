#include <platform/file_dialog.hpp>

namespace fourcorner::platform {

/// Each toolkit has its own, and the editor links none of them.
FileDialog system_file_dialog() {
    return {};
}

} // namespace fourcorner::platform
