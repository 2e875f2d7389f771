#pragma once

#include <fourcorner/world/detail/shape_index.hpp>
#include <fourcorner/world/world.hpp>

namespace fourcorner::detail {

/// A ring buffer of a world's latest edits, so that a cache can drop only what they affect.
class EditLog {
public:
    /// Identifies one state of one world. `restart` begins a new epoch.
    struct Version {
        std::uint64_t epoch = 0;
        std::uint64_t count = 0;

        friend bool operator==(Version, Version) = default;
    };

    /// The bounding box of an obstacle that was added or removed.
    struct Edit {
        Box box;
        bool is_added = false;
    };

    EditLog() { restart(); }

    /// Invalidates every earlier version, so that caches start again from nothing.
    void restart();
    void record(const Edit& edit) { recent_[now_.count++ % recent_.size()] = edit; }

    [[nodiscard]] Version now() const { return now_; }

    /// Calls `visit` with each edit since `version`. False if the log is too short.
    template <class Visit>
    [[nodiscard]] bool since(Version version, const Visit& visit) const {
        if (version.epoch != now_.epoch || now_.count - version.count > recent_.size()) {
            return false;
        }
        for (std::uint64_t i = version.count; i < now_.count; ++i) {
            visit(recent_[i % recent_.size()]);
        }
        return true;
    }

private:
    std::array<Edit, 64> recent_{};
    Version now_;
};

struct WorldData {
    /// The bounding box of every obstacle.
    BoxTree obstacles;
    ShapeIndex shapes;
    std::optional<Box> bounds;
    /// The bounds as four walls that reach to the horizon, so that they need no rules of their own.
    BoxTree border;
    EditLog edits;

    [[nodiscard]] static const WorldData& of(const World& world) { return *world.data_; }
};

} // namespace fourcorner::detail
