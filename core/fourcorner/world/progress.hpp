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
};

} // namespace fourcorner
