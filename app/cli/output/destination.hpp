#pragma once

#include <cli/input/input.hpp>

#include <fourcorner/scene/detail/text_source.hpp>

namespace fourcorner::cli {

using fourcorner::detail::TextSink;

/// Where `-o` or another flag sends a document: a file, or standard output for "-".
class Destination {
public:
    /// Throws `Failure` if the file is one that `input` came from, or holds anything but an earlier
    /// document of the format `extension`. Warns if it is named for another format.
    Destination(const Arguments& arguments, const Input& input, const char* extension,
                Console& console)
        : Destination(arguments.output, "-o", arguments, input, extension, console) {}
    Destination(const std::string& file, const char* flag, const Arguments& arguments,
                const OpenedScene& input, const char* extension, Console& console);

    void write(std::string_view document) const;
    void write(const Scene& scene) const;
    /// Writes a document as it is made. A file is replaced only once that is whole.
    void stream(const fourcorner::detail::TextSource& document) const;

private:
    std::filesystem::path file_;
    Console& console_;
};

} // namespace fourcorner::cli
