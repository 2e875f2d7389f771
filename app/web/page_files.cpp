#include <web/page_files.hpp>

#include <editor/storage/source_levels.hpp>

#include <fmt/format.h>

namespace fourcorner::web {

namespace fs = std::filesystem;

namespace {

/// An export has no place among the user's files, and nothing is ever kept here.
constexpr std::string_view export_folder = "/files/exports";
/// A file is written here, and the page takes it away at once.
constexpr std::string_view outgoing_folder = "/files/outgoing";

/// The advice for a scene that names other files, and was saved to a folder that is not known.
std::string advice_on_place(const Scene& scene, const fs::path& file) {
    if (!scene.source && !scene.backdrop) {
        return "";
    }
    const fs::path named = scene.source ? scene.source->file : scene.backdrop->file;
    const fs::path relative = named.lexically_relative(file.parent_path());
    if (relative == ".") {
        return ". Keep it in the folder of its levels";
    }
    return relative.has_parent_path() ? ". It looks for " + relative.string()
                                      : ". Keep it beside " + relative.string();
}

} // namespace

void choose_file(const Page& page, const editor::Editor& editor,
                 const platform::FileRequest& request, const platform::FileChosen& chosen) {
    using Purpose = platform::FileRequest::Purpose;
    const auto take_path = [chosen](const Value& path) { chosen(path.as<std::string>()); };
    const std::string home = folder_of_scene(editor).string();
    switch (request.purpose) {
    case Purpose::open_scene:
    case Purpose::open_folder:
        page.ask("pickToOpen", take_path, request.purpose == Purpose::open_folder);
        break;
    case Purpose::import_file:
        page.ask("pickToImport", take_path, fmt::format("{}", fmt::join(request.extensions, ",")),
                 home);
        break;
    case Purpose::save_scene:
        page.ask("pickToSave", take_path, request.name, home);
        break;
    case Purpose::export_file:
        chosen(fs::path(export_folder) / request.name);
        break;
    }
}

void deliver_file(const Page& page, const editor::Editor& editor, const fs::path& file,
                  const platform::FileWriter& write, const platform::Delivered& done) {
    const fs::path outgoing = outgoing_folder / file.filename();
    create_directories(outgoing.parent_path());
    if (const auto written = write(outgoing); !written) {
        done(tl::unexpected(written.error()));
        return;
    }
    std::string name = file.filename().string();
    if (file.parent_path() == export_folder) {
        page.call("download", outgoing.string());
        done("Downloaded " + name);
        return;
    }
    const auto report = [done = done, name = std::move(name),
                         advice = advice_on_place(editor.scene(), file)](const Value& outcome) {
        if (outcome["error"].isString()) {
            done(failure(name, outcome["error"].as<std::string>()));
        } else {
            done((outcome["downloaded"].isTrue() ? "Downloaded " : "Saved ") + name +
                 (outcome["placeIsGuessed"].isTrue() ? advice : ""));
        }
    };
    page.ask("save", report, outgoing.string(), file.string());
}

fs::path folder_of_scene(const editor::Editor& editor) {
    const Scene& scene = editor.scene();
    if (editor.file.is_scene_file()) {
        return editor.file.path.parent_path();
    }
    if (scene.source || editor.file.imported) {
        return editor::folder_of_levels(scene.source ? fs::path(scene.source->file)
                                                     : editor.file.path);
    }
    return scene.backdrop ? fs::path(scene.backdrop->file).parent_path() : fs::path();
}

std::string without_made_up_folders(std::string_view words) {
    constexpr std::string_view start = "/files/";
    std::string shown;
    for (std::size_t at = words.find(start); at != std::string_view::npos; at = words.find(start)) {
        const std::size_t end = words.find('/', at + start.size());
        // A folder of the user's own may have that name too, but it is never the first of a path.
        const bool is_made_up =
            end != std::string_view::npos &&
            (at == 0 || std::string_view(" \"(\n").find(words[at - 1]) != std::string_view::npos);
        shown += words.substr(0, is_made_up ? at : at + 1);
        words.remove_prefix((is_made_up ? end : at) + 1);
        for (const std::string_view padding : {"-/", "Levels/"}) {
            while (is_made_up && words.starts_with(padding)) {
                words.remove_prefix(padding.size());
            }
        }
    }
    return shown.append(words);
}

} // namespace fourcorner::web
