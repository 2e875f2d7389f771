#pragma once

#include <fourcorner/progression/quest.hpp>

#include <cstdio>
#include <memory>
#include <mutex>

namespace fourcorner::report {

/// Keeps the routes of many answers in a temporary file, which goes when this does. Where no such
/// file can be made, or once its disk is full, they are kept in memory. Threads may share it.
class RouteSpool {
public:
    /// Routes go to the file whenever more than `most_held` bytes of them are in memory.
    explicit RouteSpool(std::size_t answers, std::size_t most_held = std::size_t{1} << 20U)
        : entries_(answers), most_held_(most_held) {}

    /// Keeps all but the dots, the obstacles that they hit, and the milestones.
    void put(std::size_t answer, const Journey& journey);

    /// An empty journey if none was put. Throws `std::runtime_error` if the file cannot be read.
    [[nodiscard]] Journey get(std::size_t answer) const;
    /// The bounding box of the waypoints, if there are any. It does not read the file.
    [[nodiscard]] std::optional<Rect> extent(std::size_t answer) const;

    /// How many bytes of routes are in memory.
    [[nodiscard]] std::size_t bytes_held() const;

private:
    struct Entry {
        /// Counted through the file, and on through `held_`.
        std::uint64_t offset = 0;
        std::size_t size = 0;
        std::optional<Rect> extent{};
    };

    struct CloseFile {
        void operator()(std::FILE* file) const { std::fclose(file); }
    };

    void spill();
    [[nodiscard]] std::string record_of(std::size_t answer) const;

    mutable std::mutex mutex_;
    std::vector<Entry> entries_;
    std::size_t most_held_;
    std::unique_ptr<std::FILE, CloseFile> file_;
    std::uint64_t bytes_in_file_ = 0;
    std::string held_;
};

} // namespace fourcorner::report
