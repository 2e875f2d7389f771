#include <cli/output/destination.hpp>

#include <cli/check/reports.hpp>
#include <cli/failure.hpp>

#include <fourcorner/import/open.hpp>
#include <fourcorner/import/tmx_export.hpp>
#include <fourcorner/scene/detail/paths.hpp>
#include <fourcorner/scene/disk.hpp>
#include <fourcorner/scene/scene_file.hpp>

#include <fmt/format.h>

namespace fourcorner::cli {
namespace {

/// Whether `text` starts exactly as `render` starts a picture. Drawing programs rewrite that part.
bool is_rendered_svg(std::string_view text) {
    const std::string_view root = text.substr(0, text.find('>'));
    return root.starts_with(R"(<svg xmlns="http://www.w3.org/2000/svg" width=")") &&
           root.ends_with(
               R"( fill="none" stroke-linejoin="round" font-family="Inter, system-ui, sans-serif")");
}

/// What `file` is, in words, unless it is what this command writes and so may be replaced.
std::optional<std::string_view> reason_to_keep(const std::filesystem::path& file,
                                               std::string_view extension, const Scene& input) {
    const std::string text = read_file(file).value_or("");
    if ((extension == ".svg" && is_rendered_svg(text)) ||
        (extension == ".html" && text.starts_with(HtmlReport::opening)) ||
        (extension == ".xml" && text.starts_with(JunitReport::opening)) ||
        (extension == ".tmx" && fourcorner::detail::is_tmx_export(text))) {
        return std::nullopt;
    }
    if (!has_extension(file, ".svg") && !has_extension(file, ".html") &&
        !has_extension(file, ".xml") && kind_of(file) != FileKind::scene) {
        return "a level";
    }
    const auto loaded = parse_scene(text, "");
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
    if (file_ == "-") {
        console_.print(document, report::Escape::xml);
    } else if (may_be_a_terminal(file_)) {
        or_fail(write_file(file_, report::escape_controls(document, report::Escape::xml)));
    } else {
        or_fail(write_file(file_, document));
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
