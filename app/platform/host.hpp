#pragma once

#include <platform/jobs.hpp>
#include <platform/system.hpp>

#include <fourcorner/scene/result.hpp>

namespace fourcorner::platform {

struct Clipboard {
    std::function<std::string()> read{};
    std::function<void(const std::string&)> write{};
    /// Calls `then` once `read` is up to date. A browser may have to ask its user first.
    std::function<void(const std::function<void()>& then)> when_readable = [](const auto& then) {
        then();
    };
};

/// What the system's own file dialog is to ask for.
struct FileRequest {
    enum class Purpose : std::uint8_t {
        open_scene,
        open_folder,
        /// A file that the open scene takes in, such as a backdrop.
        import_file,
        save_scene,
        export_file,
    };

    Purpose purpose = Purpose::open_scene;
    std::string title{};
    /// The extensions to list, in lower case with the dot.
    std::vector<std::string> extensions{};
    /// Where to start, and the name to suggest for a file that is to be written.
    std::filesystem::path folder{};
    std::string name{};

    [[nodiscard]] bool writes() const { return purpose >= Purpose::save_scene; }
};

using FileChosen = std::function<void(const std::filesystem::path&)>;

/// Writes some contents to the path that it is given.
using FileWriter = std::function<Result<void>(const std::filesystem::path&)>;
/// Is given the error, or else a sentence for the user if the file is not simply where they chose.
using Delivered = std::function<void(const Result<std::string>&)>;

/// What the editor needs from whatever runs it: a desktop window, a test or a web page.
struct Host {
    /// Where preferences and recovery copies are kept. If it is empty, they are not kept.
    std::filesystem::path config_folder{};
    std::filesystem::path examples_folder{};
    Clipboard clipboard{};
    /// Renders the canvas, and returns the bytes of a PNG file.
    std::function<Result<std::string>()> view_as_png{};
    JobQueueFactory make_job_queue = make_thread_queue;
    /// Asks for a new frame. Jobs call it, on their own threads, when they have results.
    std::function<void()> wake = [] {};
    std::uint32_t seed = 0;
    /// Shows the system's file dialog, which itself asks before a file is replaced. Unless the user
    /// cancels, it calls `chosen`: before it returns, or between two later frames. If this is
    /// empty, the editor draws a dialog of its own.
    std::function<void(const FileRequest&, const FileChosen& chosen)> choose_file{};
    /// Puts a saved or exported file in the user's hands, and calls `done`: before it returns, or
    /// between two later frames. A browser cannot write to the user's disk at once.
    std::function<void(const std::filesystem::path&, const FileWriter&, const Delivered& done)>
        deliver = [](const auto& file, const auto& write, const auto& done) {
            done(write(file).map([] { return std::string(); }));
        };
    /// The address of the page that the editor is, which links to scenes start with. Or empty.
    std::string page_address{};
};

} // namespace fourcorner::platform
