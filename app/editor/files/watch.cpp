#include <editor/files/watch.hpp>

#include <utility>

namespace fourcorner::editor {

Watch::Watch(std::vector<std::filesystem::path> files)
    : files_(std::move(files)), stamps_(read_stamps()) {}

bool Watch::poll(double now) {
    if (now < next_look_) {
        return false;
    }
    // A little early, so that a timer of exactly one interval never just misses.
    next_look_ = now + 0.9 * interval;
    const auto before = std::exchange(stamps_, read_stamps());
    return before != stamps_;
}

std::vector<Watch::Stamp> Watch::read_stamps() const {
    std::vector<Stamp> stamps;
    stamps.reserve(files_.size());
    for (const auto& file : files_) {
        std::error_code missing;
        stamps.push_back({last_write_time(file, missing), file_size(file, missing)});
    }
    return stamps;
}

} // namespace fourcorner::editor
