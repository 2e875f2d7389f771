#pragma once

#include <platform/host.hpp>

namespace fourcorner::editor {

/// The state of the editor's own file dialog.
struct FileChooser {
    using Purpose = platform::FileRequest::Purpose;

    struct Entry {
        std::string name;
        bool is_folder = false;
    };

    /// When writing, the first of its extensions is appended to a name that has none of them.
    platform::FileRequest request;
    platform::FileChosen chosen;

    /// A name in `folder`, or a path.
    std::string typed = request.name;
    std::filesystem::path folder{};
    /// Folders first, and then by name. Hidden ones are left out.
    std::vector<Entry> entries{};
    /// The entry last selected with the arrow keys.
    std::optional<std::size_t> stepped_to{};
    /// Why the folder cannot be listed, or the typed name is refused.
    std::string error{};

    /// On the button: "Open", "Save" or "Export".
    [[nodiscard]] const char* verb() const;
    [[nodiscard]] bool takes_folder() const { return request.purpose <= Purpose::open_folder; }
};

void enter_folder(FileChooser& chooser, const std::filesystem::path& folder);
/// Puts the name of the next (+1) or previous (-1) entry in `typed`.
void step_entry(FileChooser& chooser, int direction);
/// The file that is typed. For a folder it enters that, and for a bad name it sets `error`.
[[nodiscard]] std::optional<std::filesystem::path> resolve_typed(FileChooser& chooser);
/// The folder that is typed, or else the one that is shown.
[[nodiscard]] std::filesystem::path typed_folder(const FileChooser& chooser);

/// In lower case, with the dot.
[[nodiscard]] std::string extension_of(const std::filesystem::path& file);

} // namespace fourcorner::editor
