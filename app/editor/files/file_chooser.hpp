#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace fourcorner::editor {

struct Editor;

/// The state of the file dialog.
struct FileChooser {
    struct Entry {
        std::string name;
        bool is_folder = false;
    };

    std::string title;
    /// On the button: "Open", "Save" and so on.
    std::string verb;
    /// Whether the file is to be written, and so need not exist.
    bool writes = false;
    /// Those of the files that are listed, in lower case with the dot. A name to write that has
    /// none of them is given the first.
    std::vector<std::string> extensions;
    /// A name in `folder`, or a path.
    std::string typed{};
    std::function<void(Editor&, const std::filesystem::path&)> chosen{};

    std::filesystem::path folder{};
    /// Folders first, and then by name. Hidden ones are left out.
    std::vector<Entry> entries{};
    /// The entry that the arrow keys last came to.
    std::optional<std::size_t> stepped_to{};
    /// Why the folder cannot be listed, or the typed name will not do.
    std::string trouble{};
};

/// Shows `chooser`, in the folder of the open file or else of the last one.
void choose_file(Editor& editor, FileChooser chooser);
void enter_folder(FileChooser& chooser, const std::filesystem::path& folder);
/// Types the name of the next (+1) or the last (-1) entry.
void step_entry(FileChooser& chooser, int direction);
/// Acts on what is typed: enters a folder, or chooses a file. It asks before a file is replaced.
void accept_typed(Editor& editor);

/// The user's home folder, or the root if there is none.
[[nodiscard]] std::filesystem::path home_folder();
/// In lower case, with the dot.
[[nodiscard]] std::string extension_of(const std::filesystem::path& file);

} // namespace fourcorner::editor
