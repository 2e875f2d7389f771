#include <fourcorner/import/trips_file.hpp>
#include <fourcorner/scene/scene_file.hpp>

#include <cstdlib>

/// Any text, as JSON Lines or as a Moving AI scenario, is refused by name or gives trips that a
/// scene file can hold.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace fourcorner;
    const auto trips = parse_trips({reinterpret_cast<const char*>(data), size}, "fuzz");
    if (!trips) {
        if (!trips.error().message.starts_with("fuzz: ")) {
            std::abort();
        }
        return 0;
    }
    Scene scene;
    scene.trips = *trips;
    const auto again = parse_scene(scene_text(scene), "saved");
    if (!again || again->scene != scene) {
        std::abort();
    }
    return 0;
}
