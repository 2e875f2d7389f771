#include <cli/commands/batch.hpp>

#include <cli/failure.hpp>

#include <fourcorner/route/pathfinder.hpp>

#include <fmt/format.h>
#include <sys/resource.h>

#include <atomic>
#include <thread>

namespace fourcorner::cli {
namespace {

std::size_t threads_to_use(const Arguments& arguments) {
    // Each thread reserves a stack and a heap of its own, which `ulimit -v` counts in full.
    constexpr rlim_t address_space_a_thread = rlim_t{256} << 20U;
    rlimit address_space{RLIM_INFINITY, RLIM_INFINITY};
    getrlimit(RLIMIT_AS, &address_space);
    const auto wanted = arguments.threads.value_or(std::thread::hardware_concurrency());
    return std::max<rlim_t>(
        1, std::min(static_cast<rlim_t>(wanted), address_space.rlim_cur / address_space_a_thread));
}

/// The trips in runs, each of which one thread routes. Runs are short, so that the threads finish
/// together.
class Batch {
public:
    Batch(const Scene& scene, std::size_t threads, const RouteReport& report, Console& console)
        : scene_(scene), report_(report),
          run_length_(std::clamp<std::size_t>(scene.trips.size() / (threads * 100), 1, 200)),
          runs_((scene.trips.size() + run_length_ - 1) / run_length_),
          threads_(std::min(threads, runs_)), output_(console, runs_, "Routing") {}

    /// `ground` is a `World` or a `BakedWorld`.
    template <class Ground>
    void route_in(const Ground& ground) {
        const auto work = [&] { stop_all_if_it_fails([&] { take_runs(Pathfinder(ground)); }); };
        {
            std::vector<std::jthread> others;
            try {
                while (others.size() + 1 < threads_) {
                    others.emplace_back(work);
                }
            } catch (const std::system_error&) {
                // The system allows no more threads. Those that started do all the work.
            }
            work();
        }
        if (failure_) {
            std::rethrow_exception(failure_);
        }
    }

private:
    void take_runs(Pathfinder pathfinder) {
        Route route;
        for (std::size_t run = next_run_++; run < runs_; run = next_run_++) {
            OrderedOutput::Part part(output_, run);
            const std::size_t end = std::min((run + 1) * run_length_, scene_.trips.size());
            for (std::size_t index = run * run_length_; index < end; ++index) {
                const Trip& trip = scene_.trips[index];
                pathfinder.route_into(route, trip.start, trip.goal,
                                      options_for(scene_.settings, trip));
                report_in_turn(index, route, part);
            }
            part.finish();
        }
    }

    /// A refusal waits for the trips before it, so that the same one ends the batch, after the same
    /// output, on any number of threads.
    void report_in_turn(std::size_t trip, const Route& route, OrderedOutput::Part& part) const {
        try {
            report_(trip, route, part);
        } catch (const Failure&) {
            part.flush();
            throw;
        }
    }

    void stop_all_if_it_fails(const std::function<void()>& work) {
        try {
            work();
        } catch (...) {
            if (!has_failed_.exchange(true)) {
                failure_ = std::current_exception();
                output_.abandon();
            }
        }
    }

    const Scene& scene_;
    const RouteReport& report_;
    std::size_t run_length_;
    std::size_t runs_;
    std::size_t threads_;
    OrderedOutput output_;
    std::atomic<std::size_t> next_run_ = 0;
    std::atomic<bool> has_failed_ = false;
    std::exception_ptr failure_;
};

} // namespace

void route_batch(const Input& input, const Arguments& arguments, Console& console,
                 const RouteReport& report) {
    const Scene& scene = input.scene;
    const auto route_in = [&](const auto& ground) {
        Batch(scene, threads_to_use(arguments), report, console).route_in(ground);
    };
    if (arguments.bake && scene.settings.router == Router::shortest) {
        const BakedWorld baked(world_of(scene), scene.settings.offset, console.progress("Baking"));
        if (baked.is_prepared()) {
            console.note(fmt::format("{}: baked into {:.1f} MB", input.file,
                                     static_cast<double>(baked.bytes()) / (1U << 20U)));
        } else {
            console.warn(input.file + ": not baked: it is too intricate to bake within 512 MB");
        }
        route_in(baked);
        return;
    }
    if (arguments.bake) {
        console.warn(fmt::format("{}: not baked: --bake is for --router shortest, and this is {}",
                                 input.file, name_of(scene.settings.router)));
    }
    route_in(world_of(scene));
}

} // namespace fourcorner::cli
