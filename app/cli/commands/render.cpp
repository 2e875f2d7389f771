#include <cli/commands/commands.hpp>
#include <cli/output/destination.hpp>
#include <picture/art/art_renderer.hpp>
#include <picture/picture.hpp>
#include <picture/svg.hpp>
#include <report/wording.hpp>

#include <fmt/format.h>

namespace fourcorner::cli {

void render_command(Input input, const Arguments& arguments, Console& console) {
    const Destination destination(arguments, input, ".svg", console);
    const Scene& scene = input.scene;
    const std::optional<std::size_t> selected = arguments.selected;
    if (selected && *selected >= input.bound().size()) {
        throw Failure(fmt::format("--select is {}, but {} has {}, counted from 0", *selected,
                                  input.file, report::count_words(input.bound().size(), "trip")));
    }
    input.binding = {}; // The results have their own, with every landmark.

    const World world = world_of(scene);
    const auto width = static_cast<float>(arguments.width);
    const Rect area = picture::fit_viewport(scene, world, {}, width).visible();
    const auto results = picture::results_for(scene, world, arguments.layers, selected, area,
                                              picture::PlainRoutes::spooled);
    if (!results.trouble.empty()) {
        console.warn(input.file + ": " + results.trouble);
    }
    picture::ArtRenderer art(scene.levels);
    const picture::View view{.viewport = picture::fit_viewport(scene, world, results, width),
                             .theme = arguments.theme,
                             .layers = arguments.layers,
                             .trip = selected,
                             .animate = arguments.animate,
                             .trip_limit = max_trips,
                             .art = {&art}};
    destination.stream([&](const TextSink& sink) {
        picture::SvgWriter svg(std::filesystem::path(input.file).filename().string(), sink);
        picture::draw(scene, world, results, view, svg);
        svg.finish();
    });
    if (!art.notes().empty()) {
        console.warn(picture::art_note_words(art.notes()));
    }
}

} // namespace fourcorner::cli
