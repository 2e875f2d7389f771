#include <editor/results/worker.hpp>

#include <utility>

namespace fourcorner::editor {

void run_job(const Job& job, const JobContext& context) {
    try {
        job(context);
    } catch (const std::exception& error) {
        context.send(
            [why = std::string(error.what())](report::Results& results) { results.trouble = why; });
    }
}

void Worker::change_world(std::function<void(World&)> change) {
    cancel();
    queue_->post([this, apply = std::move(change)] { apply(world_); });
}

void Worker::start(Job job) {
    cancel();
    std::unique_lock lock(mutex_);
    stop_ = {};
    busy_ = true;
    lock.unlock();
    queue_->post([this, work = std::move(job), stop = stop_.get_token()] {
        const double began = platform::now();
        if (!stop.stop_requested()) {
            run_job(work, {world_, pathfinder_, stop,
                           [&](ResultUpdate update) { send(std::move(update), stop); }});
        }
        if (!stop.stop_requested()) {
            last_seconds_ = platform::now() - began;
            send(nullptr, stop);
        }
    });
}

void Worker::cancel() {
    const std::scoped_lock lock(mutex_);
    stop_.request_stop();
    updates_.clear();
    busy_ = false;
}

void Worker::offer_time(double quick, double deadline) {
    if (double last = last_seconds_; last <= quick && !queue_->finish_by(deadline)) {
        // Record it as slow now, since it may be cancelled before it ends and is timed.
        last_seconds_.compare_exchange_strong(last, std::numeric_limits<double>::infinity());
    }
}

bool Worker::deliver(report::Results& results) {
    std::unique_lock lock(mutex_);
    const auto updates = std::exchange(updates_, {});
    const bool running = busy_;
    lock.unlock();
    for (const ResultUpdate& update : updates) {
        update(results);
    }
    return running;
}

void Worker::send(ResultUpdate update, const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    if (stop.stop_requested()) {
        return;
    }
    const bool already_woken = update && !updates_.empty();
    if (update) {
        updates_.push_back(std::move(update));
    } else {
        busy_ = false;
    }
    lock.unlock();
    if (!already_woken) {
        wake_();
    }
}

} // namespace fourcorner::editor
