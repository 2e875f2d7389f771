#pragma once

#include <fourcorner/world/parallel.hpp>

#include <functional>
#include <limits>
#include <memory>
#include <optional>

namespace fourcorner::platform {

/// Runs jobs one at a time, in order. Destroying it finishes those that are left. A host without
/// threads implements one that stores the jobs, and runs them between frames.
class JobQueue {
public:
    virtual ~JobQueue() = default;

    /// Returns without waiting for `job`, which must not throw.
    virtual void post(std::function<void()> job) = 0;

    /// Offers the jobs the caller's time until `deadline`, on the clock of `now`, and returns
    /// whether they are all done. A queue may decline a finite deadline, and return at once.
    virtual bool finish_by(double deadline) = 0;
    /// Blocks until every job is done. For tests and screenshots: a frame never calls it.
    void finish() { finish_by(std::numeric_limits<double>::infinity()); }
};

using JobQueueFactory = std::function<std::unique_ptr<JobQueue>()>;

/// A queue with a thread of its own. In a web page that is a fiber: see jobs_web.cpp.
[[nodiscard]] std::unique_ptr<JobQueue> make_thread_queue();

/// `wanted`, or else one for each core, but no more than fit in the process's address space.
[[nodiscard]] std::size_t usable_threads(std::optional<int> wanted);
/// Runs `work` on up to `count` threads, including this one, and waits for all of them.
void run_on_threads(std::size_t count, const std::function<void()>& work);
/// Shares tasks among `usable_threads(wanted)` threads.
[[nodiscard]] ParallelFor parallel_for(std::optional<int> wanted = {});

} // namespace fourcorner::platform
