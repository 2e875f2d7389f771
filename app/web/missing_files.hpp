#pragma once

#include <editor/editor.hpp>

namespace fourcorner::web {

/// Asks by name for the files that a scene or a level names, and that the page was not given. A
/// page can read only what its user hands to it.
class MissingFiles {
public:
    /// `choose` shows the browser's picker, for files or for a folder to look in.
    MissingFiles(editor::Editor& editor, std::function<void(bool folder)> choose)
        : editor_(editor), choose_(std::move(choose)) {}

    /// The editor has just failed to read `files`. If that kept a scene from opening, the question
    /// takes the place of the error. Otherwise it is put only if some of the files `are_new`.
    void ask_for(const std::vector<std::filesystem::path>& files, bool are_new);
    /// Closes the question, and tries again to open what could not be opened. The editor's own
    /// watch on its files notices the others.
    void take_arrivals();
    /// A folder or a pattern of levels names no file to ask for. If the last error is that a
    /// scene's levels were not found, this adds what to do about it.
    void advise_on_levels();
    [[nodiscard]] bool is_asking() const;

private:
    void close_question();

    editor::Editor& editor_;
    std::function<void(bool folder)> choose_;
    editor::Action retry_;
    /// The document's revision when its user last agreed to have it replaced.
    std::uint64_t agreed_revision_ = 0;
};

} // namespace fourcorner::web
