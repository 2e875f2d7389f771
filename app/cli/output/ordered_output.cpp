#include <cli/output/ordered_output.hpp>

#include <utility>

namespace fourcorner::cli {
namespace {

constexpr std::size_t most_bytes_in_a_part = std::size_t{4} << 20U;
constexpr std::size_t most_bytes_early = std::size_t{32} << 20U;

} // namespace

std::string& OrderedOutput::Part::text() {
    if (text_.size() > most_bytes_in_a_part) {
        flush();
    }
    return text_;
}

void OrderedOutput::Part::flush() {
    output_.write(number_, std::exchange(text_, {}), false);
}

void OrderedOutput::Part::finish() {
    output_.write(number_, std::move(text_), true);
}

OrderedOutput::OrderedOutput(Console& console, std::size_t parts, std::string doing)
    : console_(console), parts_(parts), doing_(std::move(doing)) {
    if (parts > 1) {
        console_.show_progress(doing_, 0);
    }
}

void OrderedOutput::abandon() {
    const std::scoped_lock lock(mutex_);
    abandoned_ = true;
    turn_changed_.notify_all();
}

void OrderedOutput::write(std::size_t part, std::string text, bool is_finished) {
    std::unique_lock lock(mutex_);
    turn_changed_.wait(lock, [&] {
        return abandoned_ || part == turn_ || (is_finished && early_bytes_ < most_bytes_early);
    });
    if (abandoned_) {
        throw Abandoned();
    }
    if (!is_finished) {
        console_.print(text);
        return;
    }
    early_bytes_ += text.size();
    early_.emplace(part, std::move(text));
    while (const auto next = early_.extract(turn_)) {
        console_.print(next.mapped());
        early_bytes_ -= next.mapped().size();
        ++turn_;
    }
    console_.show_progress(doing_, static_cast<double>(turn_) / static_cast<double>(parts_));
    turn_changed_.notify_all();
}

} // namespace fourcorner::cli
