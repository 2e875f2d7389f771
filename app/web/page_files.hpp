#pragma once

#include <editor/editor.hpp>
#include <web/page.hpp>

/// The editor reads and writes ordinary paths, which in a page are copies in memory. The page's
/// scripts keep those in step with the user's own files: see page/copies.js.
namespace fourcorner::web {

inline constexpr std::string_view examples_folder = "/files/examples";

/// For `Host::choose_file`.
void choose_file(const Page& page, const editor::Editor& editor,
                 const platform::FileRequest& request, const platform::FileChosen& chosen);

/// For `Host::deliver`: writes in place where the browser allows it, and otherwise downloads.
void deliver_file(const Page& page, const editor::Editor& editor, const std::filesystem::path& file,
                  const platform::FileWriter& write, const platform::Delivered& done);

/// Where a file that joins the open scene is put, since a browser does not say where it really is.
/// Empty if the scene has no files yet.
[[nodiscard]] std::filesystem::path folder_of_scene(const editor::Editor& editor);

/// `words` without the folders that the page made up, which would mean nothing to the user.
[[nodiscard]] std::string without_made_up_folders(std::string_view words);

} // namespace fourcorner::web
