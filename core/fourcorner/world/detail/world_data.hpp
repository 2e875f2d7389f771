#pragma once

#include <fourcorner/world/detail/box_tree.hpp>
#include <fourcorner/world/world.hpp>

namespace fourcorner::detail {

/// Where a world was last edited, so that what is remembered about it can be dropped only there.
class Changes {
public:
    /// A moment in the life of one world.
    struct Mark {
        std::uint64_t lineage = 0;
        std::uint64_t count = 0;

        friend bool operator==(Mark, Mark) = default;
    };

    Changes() { restart(); }

    /// Makes every earlier mark useless, here and in any copy.
    void restart();
    void record(const Box& box) { recent_[now_.count++ % recent_.size()] = box; }

    [[nodiscard]] Mark now() const { return now_; }

    /// Calls `visit` with each box added or removed since `mark`. False if that is no longer known.
    template <class Visit>
    [[nodiscard]] bool since(Mark mark, const Visit& visit) const {
        if (mark.lineage != now_.lineage || now_.count - mark.count > recent_.size()) {
            return false;
        }
        for (std::uint64_t i = mark.count; i < now_.count; ++i) {
            visit(recent_[i % recent_.size()]);
        }
        return true;
    }

private:
    std::array<Box, 64> recent_{};
    Mark now_;
};

struct WorldData {
    BoxTree obstacles;
    std::optional<Box> bounds;
    /// The bounds as four walls that reach to the horizon, so that they need no rules of their own.
    BoxTree fence;
    Changes changes;

    [[nodiscard]] static const WorldData& of(const World& world) { return *world.data_; }
};

} // namespace fourcorner::detail
