#pragma once

#include <picture/picture.hpp>

namespace fourcorner::picture {

/// A scene, and a way to look at it. At first a unit is a point.
struct Exhibit {
    Scene scene;
    View view{.viewport = {{0, 0}, 1, 600, 400}, .trip = 0};

    [[nodiscard]] Results results() const {
        return results_for(scene, world_of(scene), view.layers, view.trip, view.viewport.visible());
    }
    [[nodiscard]] Picture picture() const { return picture(results()); }
    [[nodiscard]] Picture picture(const Results& known) const {
        return draw(scene, world_of(scene), known, view);
    }
};

/// Dots 13 to 20 take the crate's top left corner, and dots 21 to 28 its top right.
inline Exhibit crate_exhibit() {
    Scene scene;
    scene.bounds = Rect{10, 10, 590, 340};
    scene.obstacles = {{{175, 100, 335, 300}, "crate"}};
    scene.trips = {{"across", {50, 150}, {550, 150}}};
    return {scene};
}

/// A wall across the bounds, with a door of 8 for an agent of 10.
inline Exhibit door_exhibit() {
    Scene scene;
    scene.bounds = Rect{10, 10, 590, 340};
    scene.obstacles = {{{300, 10, 320, 96}, "crate"}, {{300, 104, 320, 340}, "north wall"}};
    scene.trips = {{"through", {50, 150}, {550, 150}}};
    return {scene};
}

template <class Kind>
std::vector<Kind> all_of_kind(const Picture& picture) {
    std::vector<Kind> found;
    for (const Shape& shape : picture.shapes) {
        if (const auto* one = std::get_if<Kind>(&shape)) {
            found.push_back(*one);
        }
    }
    return found;
}

inline std::vector<std::string> words_in(const Picture& picture) {
    std::vector<std::string> words;
    for (const Text& text : all_of_kind<Text>(picture)) {
        words.push_back(text.text);
    }
    return words;
}

} // namespace fourcorner::picture
