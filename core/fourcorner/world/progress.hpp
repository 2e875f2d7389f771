#pragma once

#include <fourcorner/world/pause.hpp>

#include <functional>
#include <stop_token>

namespace fourcorner {

/// Lets a caller cancel long work and follow its progress. Both members are optional.
struct Progress {
    /// Once a stop is requested the work returns soon, with a result that must be thrown away.
    std::stop_token stop{};
    /// Called now and then, on the working thread, with the share done, from 0 to 1.
    std::function<void(double)> report{};

    [[nodiscard]] bool stopped() const {
        detail::pause_point();
        return stop.stop_requested();
    }

    void reach(double share) const {
        if (report) {
            report(share);
        }
    }

    /// Reports that `done` of `steps` are done. Returns false if the work should stop.
    [[nodiscard]] bool go_on(std::size_t done, std::size_t steps) const {
        reach(static_cast<double>(done) / static_cast<double>(steps));
        return !stopped();
    }

    /// A `Progress` for a sub-task, whose 0 to 1 maps to `from` to `to`. It must not outlive this.
    [[nodiscard]] Progress part(double from, double to) const {
        return {stop, [this, from, to](double share) { reach(from + (to - from) * share); }};
    }
};

} // namespace fourcorner
