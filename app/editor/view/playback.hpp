#pragma once

#include <fourcorner/follow/walk.hpp>

#include <array>
#include <string_view>

namespace fourcorner::editor {

inline constexpr std::array playback_rates{0.25, 0.5, 1.0, 2.0, 4.0, 8.0};

inline constexpr std::array<std::string_view, 5> arrival_lines{
    "Made it!", "Here I am!", "What a walk!", "Right on time!", "Where to next?"};

/// The one clock that every agent walks by.
class Playback {
public:
    explicit Playback(std::uint32_t seed);

    [[nodiscard]] Tick tick() const { return static_cast<Tick>(tick_); }
    [[nodiscard]] bool playing() const { return playing_; }
    /// One of `arrival_lines`, picked afresh for each walk.
    [[nodiscard]] std::string_view line() const { return line_; }

    void play();
    void pause() { playing_ = false; }
    /// Plays from tick 0.
    void restart();
    void seek(Tick tick);
    /// Lets `seconds` pass while playing. The tick depends on the time alone, not on how it is
    /// divided into calls. At `last` it stops, or if it loops, rests a moment and starts again.
    void advance(double seconds, Tick last);

    bool loop = false;
    double rate = 1;

private:
    void pick_line();

    double tick_ = 0;
    bool playing_ = false;
    std::uint32_t random_;
    std::string_view line_;
};

} // namespace fourcorner::editor
