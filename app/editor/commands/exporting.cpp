#include <editor/commands/files.hpp>

#include <editor/storage/scene_link.hpp>
#include <picture/art/art_renderer.hpp>
#include <picture/svg.hpp>

#include <fourcorner/import/binding.hpp>
#include <fourcorner/import/tmx_export.hpp>
#include <fourcorner/scene/disk.hpp>
#include <fourcorner/scene/text.hpp>

#include <utility>

namespace fourcorner::editor {

namespace {

Result<std::string> bytes_of(Editor& editor, Export::Format format) {
    if (format == Export::Format::png) {
        return editor.host.view_as_png();
    }
    if (format == Export::Format::tmx) {
        Scene scene = editor.document.snapshot();
        const Binding binding = bind_trips(scene);
        scene = with_trips_as_points(std::move(scene), binding);
        std::vector<Route> routes;
        for (std::size_t trip = 0; trip < scene.trips.size(); ++trip) {
            const report::Routed* routed = editor.results().route(trip);
            routes.push_back(routed ? routed->route : Route{});
        }
        return tmx_text(scene, routes);
    }
    picture::View view = view_of(editor);
    picture::ArtRenderer art(editor.scene().levels);
    view.art = {.renderer = &art, .opacity = editor.preferences.art_opacity};
    view.animate = format == Export::Format::animated_svg;
    return to_svg(draw(editor.scene(), editor.document.world(), editor.results(), view),
                  editor.file.name);
}

bool is_among_level_files(const Editor& editor, const std::filesystem::path& file) {
    return std::ranges::any_of(editor.storage.level_files(), [&](const auto& level) {
        std::error_code error;
        return equivalent(file, level, error);
    });
}

bool is_an_input(const Editor& editor, const std::filesystem::path& file) {
    const Scene& scene = editor.scene();
    std::error_code error;
    return equivalent(file, editor.file.path, error) || is_among_level_files(editor, file) ||
           (scene.source && equivalent(file, scene.source->file, error)) ||
           (scene.backdrop && equivalent(file, scene.backdrop->file, error));
}

} // namespace

void choose_export(Editor& editor, Export::Format format) {
    constexpr std::array<std::pair<const char*, const char*>, 4> kinds{
        {{"Export the view as PNG", ".png"},
         {"Export the view as SVG", ".svg"},
         {"Export the walk as animated SVG", ".svg"},
         {"Export the scene as a Tiled map", ".tmx"}}};
    const auto& [title, extension] = kinds.at(static_cast<std::size_t>(format));
    std::string stem = std::filesystem::path(editor.file.name).stem().string();
    stem = stem.find('*') == std::string::npos ? stem : "levels";
    const auto chosen = [&editor, format](const std::filesystem::path& file) {
        if (is_an_input(editor, file)) {
            show_error(editor, "Nothing was exported",
                       file.string() + " is the level that the scene came from, or its backdrop. "
                                       "Choose another name.");
            return;
        }
        if (format == Export::Format::tmx && is_among_level_files(editor, file.parent_path())) {
            show_error(editor, "Nothing was exported",
                       "A map in " + file.parent_path().string() +
                           " would become one of the scene's levels. Choose another folder.");
            return;
        }
        editor.pending_export = {format, file, fingerprint_of_file(file)};
        notify(editor, "Exporting " + file.filename().string() + "…");
    };
    choose_file(editor,
                {.purpose = FileChooser::Purpose::export_file,
                 .title = title,
                 .extensions = {extension},
                 .name = stem + (format == Export::Format::tmx ? "-routes" : "") + extension},
                chosen);
}

void copy_link(Editor& editor) {
    if (!can_unlink(editor, editor.scene())) {
        return;
    }
    const auto fragment = link_fragment(editor.document.snapshot(), editor.file.name);
    if (!fragment) {
        show_error(editor, "No link was made", fragment.error().message);
        return;
    }
    const std::string link = editor.host.page_address + "#" + *fragment;
    notify(editor, "Copied a link of " + count_text(link.size()) +
                       " characters. Anyone who has it can see the scene and its walls");
    editor.host.clipboard.write(link);
}

bool finish_export(Editor& editor) {
    if (!editor.pending_export) {
        return false;
    }
    refresh(editor);
    if (editor.scheduler.busy()) {
        return false;
    }
    const Export job = *std::exchange(editor.pending_export, std::nullopt);
    const auto write = [&](const std::filesystem::path& to) {
        return bytes_of(editor, job.format).and_then([&](const std::string& bytes) -> Result<void> {
            if (other_contents(job.file, job.agreed)) {
                return failure(job.file.string(), "was written by another program in the meantime");
            }
            return write_file(to, bytes);
        });
    };
    editor.host.deliver(job.file, write, [&editor, job](const Result<std::string>& done) {
        if (done) {
            notify(editor, done->empty() ? "Exported " + job.file.filename().string() : *done);
        } else {
            editor.notice = {};
            show_error(editor, "Nothing was exported", done.error().message);
        }
    });
    return true;
}

} // namespace fourcorner::editor
