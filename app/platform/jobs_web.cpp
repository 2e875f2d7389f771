#include <platform/jobs.hpp>

#include <platform/system.hpp>

#include <fourcorner/world/pause.hpp>

#include <array>
#include <deque>
#include <exception>
#include <utility>

// A page from a plain host can have no threads, so each queue is a fiber: it has a stack of its
// own, and shares the page's thread in turns. A job that is still running when its turn ends is
// suspended at its next `pause_point`, with JavaScript Promise Integration. So jobs are written as
// for threads.

// These are in fibers.js.
extern "C" {
/// Calls `entry(data)` from the event loop, after the input and frames that are waiting.
void fourcorner_call_later(void (*entry)(void*), void* data);
/// Calls it now on another stack, and returns when it ends or is first suspended.
void fourcorner_start_fiber(void (*entry)(void*), void* data, void* stack_top);
/// Suspends the fiber until its next turn. A browser that cannot do so returns at once.
void fourcorner_suspend_fiber();
}

namespace fourcorner::platform {

namespace {

/// The longest that a job keeps the page from drawing.
constexpr double turn_seconds = 0.008;
/// Reading the clock costs more than the work between most pause points.
constexpr unsigned points_between_looks = 16;

/// When the fiber that is running must make way.
double turn_end = 0;

void pause_if_due() {
    static unsigned points = 0;
    // All fibers share the record of exceptions in flight, so none may pause while it has one.
    if (++points % points_between_looks != 0 || now() < turn_end ||
        std::uncaught_exceptions() > 0 || std::current_exception()) {
        return;
    }
    detail::pause_hook = nullptr;
    fourcorner_suspend_fiber();
    detail::pause_hook = pause_if_due;
    turn_end = now() + turn_seconds;
}

class Fiber : public std::enable_shared_from_this<Fiber> {
public:
    void post(std::function<void()> job) {
        jobs_.push_back(std::move(job));
        ask_for_turn();
    }

    /// A suspended job can be resumed only by the event loop, so then this does nothing.
    void run_until(double deadline) {
        if (!is_running_ && !jobs_.empty()) {
            is_running_ = true;
            turn_end = deadline;
            fourcorner_start_fiber([](void* fiber) { static_cast<Fiber*>(fiber)->serve(); }, this,
                                   &*stack_ + 1);
        }
    }

    [[nodiscard]] bool is_idle() const { return !is_running_ && jobs_.empty(); }

private:
    struct alignas(16) Stack {
        std::array<std::byte, std::size_t{1} << 20U> bytes;
    };

    void ask_for_turn() {
        if (is_running_ || jobs_.empty() || awaiting_turn_) {
            return;
        }
        awaiting_turn_ = shared_from_this();
        fourcorner_call_later(
            [](void* fiber) {
                std::exchange(static_cast<Fiber*>(fiber)->awaiting_turn_, nullptr)
                    ->run_until(now() + turn_seconds);
            },
            this);
    }

    void serve() {
        detail::pause_hook = pause_if_due;
        do {
            const auto job = std::move(jobs_.front());
            jobs_.pop_front();
            job();
        } while (!jobs_.empty() && now() < turn_end);
        detail::pause_hook = nullptr;
        is_running_ = false;
        ask_for_turn();
    }

    std::deque<std::function<void()>> jobs_;
    std::unique_ptr<Stack> stack_ = std::make_unique<Stack>();
    /// True while a job is suspended, too.
    bool is_running_ = false;
    /// Keeps this alive until the event loop calls it.
    std::shared_ptr<Fiber> awaiting_turn_;
};

class FiberQueue final : public JobQueue {
public:
    /// Nothing can wait for a suspended job, so a page keeps its queues for as long as it is open.
    ~FiberQueue() override {
        finish();
        if (!fiber_->is_idle()) {
            std::terminate();
        }
    }

    void post(std::function<void()> job) override { fiber_->post(std::move(job)); }

    bool finish_by(double deadline) override {
        fiber_->run_until(deadline);
        return fiber_->is_idle();
    }

private:
    std::shared_ptr<Fiber> fiber_ = std::make_shared<Fiber>();
};

} // namespace

std::unique_ptr<JobQueue> make_thread_queue() {
    return std::make_unique<FiberQueue>();
}

std::size_t usable_threads(std::optional<int> /*wanted*/) {
    return 1;
}

void run_on_threads(std::size_t /*count*/, const std::function<void()>& work) {
    work();
}

ParallelFor parallel_for(std::optional<int> /*wanted*/) {
    return [](std::size_t count, const std::function<void(std::size_t)>& task) {
        run_tasks({}, count, task);
    };
}

} // namespace fourcorner::platform
