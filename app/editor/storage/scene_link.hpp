#pragma once

#include <fourcorner/scene/scene_file.hpp>

/// A scene in the fragment of a URL, which a browser sends to no server.
///
/// The fragment is "scene=", the format's version, a point and the data. In version 1 the data is
/// the scene's name, a line feed and the text of its file, as a zlib stream (RFC 1950) in base64url
/// with no padding (RFC 4648). Links are kept in bug reports, so every release must read this.
namespace fourcorner::editor {

inline constexpr std::size_t max_link_characters = 1'000'000;
inline constexpr std::size_t max_link_unpacked_bytes = std::size_t{16} << 20U;

struct SceneInLink {
    /// A plain file name.
    std::string name;
    LoadedScene loaded;
};

/// The fragment, without its "#". A link stands alone, so it gets a copy of a linked level's walls,
/// and no backdrop.
[[nodiscard]] Result<std::string> link_fragment(Scene scene, std::string_view name);

/// Whether a fragment is meant as a link to a scene, even if it is a broken one.
[[nodiscard]] bool is_scene_link(std::string_view fragment);
/// The scene names no file, so that a link cannot make the editor read one.
[[nodiscard]] Result<SceneInLink> read_link(std::string_view fragment);

} // namespace fourcorner::editor
