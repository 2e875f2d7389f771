#pragma once

#include <editor/editor.hpp>

/// Bringing a file into the open scene, as an edit.
namespace fourcorner::editor {

void choose_backdrop(Editor& editor);
/// Chooses a JSON Lines or Moving AI `.scen` file, whose trips replace the scene's.
void choose_trips(Editor& editor);

/// An image becomes the backdrop and a file of trips gives the trips. Anything else is opened.
void drop_file(Editor& editor, const std::filesystem::path& file);

} // namespace fourcorner::editor
