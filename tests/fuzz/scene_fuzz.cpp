#include <fourcorner/scene/scene_file.hpp>

#include <cstdlib>

/// Any text is refused by name, or gives a scene that a world accepts and a save keeps.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace fourcorner;
    const auto loaded = parse_scene({reinterpret_cast<const char*>(data), size}, "fuzz");
    if (!loaded) {
        if (!loaded.error().message.starts_with("fuzz: ")) {
            std::abort();
        }
        return 0;
    }
    const auto again = parse_scene(scene_text(loaded->scene), "saved");
    if (!again || again->scene != loaded->scene ||
        world_of(loaded->scene).size() != loaded->scene.obstacles.size()) {
        std::abort();
    }
    return 0;
}
