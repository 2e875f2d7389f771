#pragma once

#include <fmt/format.h>

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <limits>

namespace fourcorner::bench {

struct Usage {
    /// Processor time. It is infinite if the process was stopped at its limit.
    double ms = 0;
    double peak_mb = 0;
};

/// Peak memory is known only for a whole process, so `work` gets one of its own, which starts with
/// this one's memory. It may use `most_seconds` of processor time. Throws if `work` does.
template <class Work>
Usage usage_of(const Work& work, rlim_t most_seconds = RLIM_INFINITY) {
    constexpr int out_of_time = 3;
    std::fflush(nullptr);
    const pid_t child = fork();
    if (child == 0) {
        std::signal(SIGXCPU, [](int /*signal*/) { _exit(out_of_time); });
        const rlimit limit{most_seconds, RLIM_INFINITY};
        setrlimit(RLIMIT_CPU, &limit);
        try {
            work();
        } catch (const std::exception& error) {
            fmt::print(stderr, "{}\n", error.what());
            _exit(1);
        }
        _exit(0);
    }
    int status = 0;
    rusage usage{};
    if (child < 0 || wait4(child, &status, 0, &usage) != child || !WIFEXITED(status) ||
        (status != 0 && WEXITSTATUS(status) != out_of_time)) {
        throw std::runtime_error("a measured process failed");
    }
    const auto ms_of = [](timeval time) {
        return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_usec) / 1e3;
    };
    return {status == 0 ? ms_of(usage.ru_utime) + ms_of(usage.ru_stime)
                        : std::numeric_limits<double>::infinity(),
            static_cast<double>(usage.ru_maxrss) * 1024 / 1e6};
}

} // namespace fourcorner::bench
