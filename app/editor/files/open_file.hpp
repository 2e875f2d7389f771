#pragma once

#include <editor/files/watch.hpp>

#include <fourcorner/import/open.hpp>

namespace fourcorner::editor {

/// Where the open scene came from.
struct OpenFile {
    /// For the title.
    std::string name = "Untitled";
    /// Absolute. Empty for a new scene and for an example.
    std::filesystem::path path{};
    /// `path` is a level, which is read with `options` and never written.
    bool imported = false;
    OpenOptions options{};
    /// Shown until they are dismissed.
    std::vector<std::string> warnings{};
    std::vector<Landmark> landmarks{};
    /// Of `path`.
    Watch watch{};

    /// Whether Save can do without asking for a name.
    [[nodiscard]] bool is_scene_file() const { return !path.empty() && !imported; }
};

} // namespace fourcorner::editor
