#include <editor/view/playback.hpp>

#include <random>

namespace fourcorner::editor {

Playback::Playback(std::uint32_t seed) : random_(seed) {
    pick_line();
}

void Playback::play() {
    playing_ = true;
}

void Playback::restart() {
    seek(0);
    play();
}

void Playback::seek(Tick tick) {
    if (tick < this->tick() || tick == 0) {
        pick_line();
    }
    tick_ = static_cast<double>(tick);
}

void Playback::advance(double seconds, Tick last) {
    tick_ += seconds * rate * ticks_per_second;
    const auto end = static_cast<double>(last);
    if (!loop) {
        if (tick_ >= end) {
            tick_ = end;
            playing_ = false;
        }
        return;
    }
    // The rest is long enough to read the line.
    const double lap = end + 0.75 * rate * ticks_per_second;
    if (tick_ >= lap) {
        tick_ = std::fmod(tick_, lap);
        pick_line();
    }
}

void Playback::pick_line() {
    random_ = static_cast<std::uint32_t>(std::mt19937(random_)());
    line_ = arrival_lines.at(random_ % arrival_lines.size());
}

} // namespace fourcorner::editor
