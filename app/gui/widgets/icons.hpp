#pragma once

#include <gui/compat.hpp>

#include <cstdint>

namespace fourcorner::gui {

/// Icons are drawn, not taken from a font, so they are sharp at any scale and never missing.
enum class Icon : std::uint8_t {
    none,
    pointer,
    rectangle,
    flag,
    ruler,
    magnet,
    fit,
    layers,
    play,
    pause,
    rewind,
    tick_back,
    tick_forward,
    dot_back,
    dot_forward,
    loop,
    back,
    forward,
    up,
    down,
    plus,
    trash,
    close,
    check,
    warning,
    lock,
    search,
    folder,
    file,
    home,
    align_left,
    align_centre,
    align_right,
    align_top,
    align_middle,
    align_bottom,
    distribute_across,
    distribute_down,
};

inline constexpr float icon_size = 16;

void draw_icon(Icon icon, ImVec2 centre, ImU32 colour);

} // namespace fourcorner::gui
