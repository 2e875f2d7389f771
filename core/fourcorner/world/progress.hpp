#pragma once

#include <functional>
#include <stop_token>

namespace fourcorner {

/// A caller's hold on work that may take long. Both parts are optional.
struct Progress {
    /// Once a stop is requested the work returns soon, with a result that must be thrown away.
    std::stop_token stop{};
    /// Called now and then, on the working thread, with the share done, from 0 to 1.
    std::function<void(double)> report{};

    [[nodiscard]] bool stopped() const { return stop.stop_requested(); }

    void reach(double share) const {
        if (report) {
            report(share);
        }
    }

    /// Reports that `done` of `steps` are done, and says whether to do the next.
    [[nodiscard]] bool go_on(std::size_t done, std::size_t steps) const {
        reach(static_cast<double>(done) / static_cast<double>(steps));
        return !stopped();
    }

    /// For a part of the work that takes it from one share to another. It refers to this.
    [[nodiscard]] Progress part(double from, double to) const {
        return {stop, [this, from, to](double share) { reach(from + (to - from) * share); }};
    }
};

} // namespace fourcorner
