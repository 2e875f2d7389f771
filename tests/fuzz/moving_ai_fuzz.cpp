#include <fourcorner/import/moving_ai.hpp>

#include <cstdlib>

/// Any text is refused by name, or gives obstacles within the bounds that a scene file can hold.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace fourcorner;
    const auto loaded = parse_moving_ai_map({reinterpret_cast<const char*>(data), size}, "fuzz");
    if (!loaded) {
        if (!loaded.error().message.starts_with("fuzz: ")) {
            std::abort();
        }
        return 0;
    }
    const Scene& scene = loaded->scene;
    const auto is_within_bounds = [&](const Obstacle& obstacle) {
        return enclosing(obstacle.rect, *scene.bounds) == scene.bounds;
    };
    const auto again = parse_scene(scene_text(scene), "saved");
    if (!again || again->scene != scene ||
        !std::ranges::all_of(scene.obstacles, is_within_bounds)) {
        std::abort();
    }
    return 0;
}
