#include <platform/jobs.hpp>

#include <platform/system.hpp>

#include <atomic>
#include <cmath>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

namespace fourcorner::platform {

namespace {

class ThreadQueue final : public JobQueue {
public:
    void post(std::function<void()> job) override {
        const std::scoped_lock lock(mutex_);
        jobs_.push_back(std::move(job));
        changed_.notify_all();
    }

    bool finish_by(double deadline) override {
        std::unique_lock lock(mutex_);
        const auto is_idle = [&] { return jobs_.empty(); };
        if (std::isinf(deadline)) {
            changed_.wait(lock, is_idle);
            return true;
        }
        return changed_.wait_for(lock, std::chrono::duration<double>(deadline - now()), is_idle);
    }

private:
    /// A job's slot stays in the queue while it runs, so an empty queue is an idle one.
    void serve(const std::stop_token& quit) {
        std::unique_lock lock(mutex_);
        while (changed_.wait(lock, quit, [&] { return !jobs_.empty(); })) {
            auto job = std::move(jobs_.front());
            lock.unlock();
            job();
            job = nullptr;
            lock.lock();
            jobs_.pop_front();
            changed_.notify_all();
        }
    }

    std::mutex mutex_;
    std::condition_variable_any changed_;
    std::deque<std::function<void()>> jobs_;
    std::jthread thread_{[this](const std::stop_token& quit) { serve(quit); }};
};

} // namespace

std::unique_ptr<JobQueue> make_thread_queue() {
    return std::make_unique<ThreadQueue>();
}

std::size_t usable_threads(std::optional<int> wanted) {
    // Each thread reserves a stack and a heap of its own, which `ulimit -v` counts in full.
    constexpr std::uint64_t bytes_per_thread = std::uint64_t{256} << 20U;
    const auto count =
        static_cast<std::uint64_t>(wanted.value_or(std::thread::hardware_concurrency()));
    return std::max<std::uint64_t>(1, std::min(count, address_space_limit() / bytes_per_thread));
}

void run_on_threads(std::size_t count, const std::function<void()>& work) {
    std::vector<std::jthread> others;
    try {
        while (others.size() + 1 < count) {
            others.emplace_back(work);
        }
    } catch (const std::system_error&) {
        // The system allows no more threads. Those that started do all the work.
    }
    work();
}

ParallelFor parallel_for(std::optional<int> wanted) {
    return [threads = usable_threads(wanted)](std::size_t count,
                                              const std::function<void(std::size_t)>& task) {
        std::atomic<std::size_t> next = 0;
        std::once_flag failed;
        std::exception_ptr failure;
        run_on_threads(std::min(threads, count), [&] {
            try {
                for (std::size_t i = next++; i < count; i = next++) {
                    task(i);
                }
            } catch (...) {
                next = count;
                std::call_once(failed, [&] { failure = std::current_exception(); });
            }
        });
        if (failure) {
            std::rethrow_exception(failure);
        }
    };
}

} // namespace fourcorner::platform
