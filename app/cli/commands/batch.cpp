#include <cli/commands/batch.hpp>

#include <cli/commands/bake.hpp>
#include <cli/failure.hpp>
#include <platform/jobs.hpp>
#include <report/results.hpp>

#include <fourcorner/route/pathfinder.hpp>

#include <atomic>

namespace fourcorner::cli {
namespace {

/// Threads take chunks of trips from a shared counter. Chunks are small, to balance the load.
class Batch {
public:
    Batch(const Input& input, const World& world, std::size_t threads, const RouteReport& report,
          Console& console)
        : settings_(input.scene.settings), game_(input.binding.game), world_(world),
          report_(report),
          chunk_size_(std::clamp<std::size_t>(game_.quests.size() / (threads * 100), 1, 200)),
          chunks_((game_.quests.size() + chunk_size_ - 1) / chunk_size_),
          threads_(std::min(threads, chunks_)), output_(console, chunks_, "Routing") {}

    /// `world` is a `World` or a `BakedWorld`.
    template <class WorldType>
    void route_in(const WorldType& world) {
        const auto work = [&] { run_or_abort([&] { route_chunks(Pathfinder(world)); }); };
        platform::run_on_threads(threads_, work);
        if (failure_) {
            std::rethrow_exception(failure_);
        }
    }

private:
    void route_chunks(Pathfinder pathfinder) {
        GameRouter router(world_, game_);
        Journey journey;
        for (std::size_t chunk = next_chunk_++; chunk < chunks_; chunk = next_chunk_++) {
            OrderedOutput::Part part(output_, chunk);
            const std::size_t end = std::min((chunk + 1) * chunk_size_, game_.quests.size());
            for (std::size_t index = chunk * chunk_size_; index < end; ++index) {
                if (const GameQuest& trip = game_.quests[index]; game_.is_plain(index)) {
                    journey = {std::move(journey.route)};
                    pathfinder.route_into(journey.route, trip.start, trip.goal,
                                          report::options_of(settings_, trip));
                } else {
                    journey = router.route(index, settings_.router, settings_.dots,
                                           GameRouter::Play::winning);
                }
                report_in_order(index, journey, part);
            }
            part.finish();
        }
    }

    /// Before a `Failure` propagates, all earlier trips are printed. So the output and the error
    /// are the same on any number of threads.
    void report_in_order(std::size_t answer, const Journey& journey,
                         OrderedOutput::Part& part) const {
        try {
            report_(answer, journey, part);
        } catch (const Failure&) {
            part.flush();
            throw;
        }
    }

    void run_or_abort(const std::function<void()>& work) {
        try {
            work();
        } catch (...) {
            if (!has_failed_.exchange(true)) {
                failure_ = std::current_exception();
                output_.abandon();
            }
        }
    }

    const Settings& settings_;
    const Game& game_;
    const World& world_;
    const RouteReport& report_;
    std::size_t chunk_size_;
    std::size_t chunks_;
    std::size_t threads_;
    OrderedOutput output_;
    std::atomic<std::size_t> next_chunk_ = 0;
    std::atomic<bool> has_failed_ = false;
    std::exception_ptr failure_;
};

} // namespace

void route_batch(const Input& input, const Arguments& arguments, Console& console,
                 const RouteReport& report) {
    const Scene& scene = input.scene;
    const auto batch_in = [&](const World& world) {
        return Batch(input, world, platform::usable_threads(arguments.threads), report, console);
    };
    if (const auto baked = bake_for_batch(input, arguments, console)) {
        batch_in(baked->world()).route_in(*baked);
        return;
    }
    const World world = world_of(scene);
    batch_in(world).route_in(world);
}

} // namespace fourcorner::cli
