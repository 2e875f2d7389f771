#include <cli/output/destination.hpp>

#include <cli/check/reports.hpp>
#include <cli/failure.hpp>

#include <fourcorner/import/detail/tmx_stream.hpp>
#include <fourcorner/import/open.hpp>
#include <fourcorner/route/detail/bake/bake_file.hpp>
#include <fourcorner/scene/detail/paths.hpp>
#include <fourcorner/scene/disk.hpp>
#include <fourcorner/scene/scene_file.hpp>

#include <fmt/format.h>

#include <fstream>

namespace fourcorner::cli {
namespace {

/// Whether `text` starts exactly as `render` starts a picture. Drawing programs rewrite that part.
bool is_rendered_svg(std::string_view text) {
    const std::string_view root = text.substr(0, text.find('>'));
    return root.starts_with(R"(<svg xmlns="http://www.w3.org/2000/svg" width=")") &&
           root.ends_with(
               R"( fill="none" stroke-linejoin="round" font-family="Inter, system-ui, sans-serif")");
}

/// Whether `file` holds an earlier document of the format `extension`. It may be of any size.
bool is_earlier_output(const std::filesystem::path& file, std::string_view extension) {
    std::ifstream stream(file, std::ios::binary);
    if (extension == ".tmx") {
        return fourcorner::detail::is_tmx_export(stream);
    }
    std::string head(4096, '\0');
    stream.read(head.data(), std::ssize(head));
    return (extension == ".svg" && is_rendered_svg(head)) ||
           (extension == ".bake" && head.starts_with(fourcorner::detail::bake_file_mark)) ||
           (extension == ".html" && head.starts_with(HtmlReport::opening)) ||
           (extension == ".xml" && head.starts_with(JunitReport::opening));
}

/// What `file` is, in words, unless it is what this command writes and so may be replaced.
std::optional<std::string_view> reason_to_keep(const std::filesystem::path& file,
                                               std::string_view extension, const Scene& input) {
    if (is_earlier_output(file, extension)) {
        return std::nullopt;
    }
    if (!has_extension(file, ".svg") && !has_extension(file, ".html") &&
        !has_extension(file, ".xml") && !has_extension(file, ".bake") &&
        kind_of(file) != FileKind::scene) {
        return "a level";
    }
    const auto loaded = parse_scene(read_file(file).value_or(""), "");
    if (!loaded) {
        return "a file that this command did not make";
    }
    if (extension != ".json") {
        return "a scene";
    }
    // Any program's JSON that has "version": 1 loads as a scene.
    if (!loaded->scene.unknown.empty() && loaded->scene.unknown != input.unknown) {
        return "a file with keys that are not a scene's";
    }
    return std::nullopt;
}

/// A device such as /dev/stdout may be a terminal, and a pipe may lead to one.
bool may_be_a_terminal(const std::filesystem::path& file) {
    return fourcorner::detail::is_pipe_or_device(file);
}

} // namespace

Destination::Destination(const std::string& file, const char* flag, const Arguments& arguments,
                         const OpenedScene& input, const char* extension, Console& console)
    : file_(file), console_(console) {
    const auto refuse = [&](std::string_view what) {
        throw Failure(fmt::format("{}: will not write over {}; give {} another name",
                                  fourcorner::detail::path_text(file_), what, flag));
    };
    auto sources = input.level_files;
    sources.insert(sources.end(), arguments.files.begin(), arguments.files.end());
    sources.emplace_back(arguments.trips_file.value_or(""));
    for (const auto& source : sources) {
        if (std::error_code missing; std::filesystem::equivalent(source, file_, missing)) {
            refuse("an input");
        }
    }
    if (file_ != "-" && fourcorner::detail::holds_data(file_)) {
        if (const auto reason = reason_to_keep(file_, extension, input.scene)) {
            refuse(*reason);
        }
    }
    if (file_.has_extension() && !has_extension(file_, extension)) {
        console.warn(fmt::format("{}: this command writes a {} file, whatever its name",
                                 fourcorner::detail::path_text(file_), extension));
    }
}

void Destination::write(std::string_view document) const {
    stream([&](const TextSink& sink) { sink(document); });
}

void Destination::stream(const fourcorner::detail::TextSource& document) const {
    using fourcorner::detail::write_file_from;
    if (file_ == "-") {
        document([&](std::string_view part) { console_.print(part, report::Escape::xml); });
    } else if (may_be_a_terminal(file_)) {
        or_fail(write_file_from(file_, [&](const TextSink& sink) {
            document([&](std::string_view part) {
                sink(report::escape_controls(part, report::Escape::xml));
            });
        }));
    } else {
        or_fail(write_file_from(file_, document));
    }
}

void Destination::write(const Scene& scene) const {
    if (file_ == "-") {
        console_.print(scene_text(scene));
    } else if (may_be_a_terminal(file_)) {
        or_fail(write_file(file_, report::escape_controls(scene_text(scene))));
    } else {
        or_fail(save_scene(scene, file_));
    }
    for (const std::string& warning : save_warnings(scene, fourcorner::detail::path_text(file_))) {
        console_.warn(warning);
    }
}

} // namespace fourcorner::cli
