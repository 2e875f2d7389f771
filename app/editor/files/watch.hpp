#pragma once

#include <filesystem>
#include <vector>

namespace fourcorner::editor {

/// Notices when any of some files is written, replaced or removed.
class Watch {
public:
    /// The seconds between two looks at the disk.
    static constexpr double interval = 0.4;

    Watch() = default;
    /// Takes the files as they are now for unchanged.
    explicit Watch(std::vector<std::filesystem::path> files);

    /// Whether any has changed since the last call. It looks only if `interval` has passed.
    [[nodiscard]] bool poll(double now);

private:
    struct Stamp {
        std::filesystem::file_time_type written;
        std::uintmax_t size = 0;

        friend bool operator==(const Stamp&, const Stamp&) = default;
    };

    [[nodiscard]] std::vector<Stamp> read_stamps() const;

    std::vector<std::filesystem::path> files_;
    std::vector<Stamp> stamps_;
    double next_look_ = 0;
};

} // namespace fourcorner::editor
