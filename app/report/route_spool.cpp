#include <report/route_spool.hpp>

#include <cstring>
#include <limits>
#include <stdexcept>

namespace fourcorner::report {
namespace {

/// Calls `visit` on each part of a journey that is kept, in the order of a record.
template <class AnyJourney, class Visit>
void for_each_field(AnyJourney& journey, Visit visit) {
    visit(journey.route.status);
    visit(journey.route.length);
    visit(journey.route.miss);
    visit(journey.route.stepped_out);
    visit(journey.route.waypoints);
    visit(journey.route.collisions);
    visit(journey.jumps);
}

struct RecordWriter {
    std::string& record;

    template <class T>
    void operator()(const T& value) const {
        static_assert(std::is_trivially_copyable_v<T>);
        record.append(reinterpret_cast<const char*>(&value), sizeof value);
    }

    template <class T>
    void operator()(const std::vector<T>& list) const {
        (*this)(list.size());
        std::ranges::for_each(list, *this);
    }
};

struct RecordReader {
    std::string_view& rest;

    template <class T>
    void operator()(T& value) const {
        std::memcpy(&value, rest.data(), sizeof value);
        rest.remove_prefix(sizeof value);
    }

    template <class T>
    void operator()(std::vector<T>& list) const {
        std::size_t size = 0;
        (*this)(size);
        list.resize(size);
        std::ranges::for_each(list, *this);
    }
};

/// `fseek` takes a `long`, which has 32 bits on some systems.
constexpr std::uint64_t largest_spool_file = std::numeric_limits<long>::max();

bool seek_to(std::FILE* file, std::uint64_t offset) {
    return std::fseek(file, static_cast<long>(offset), SEEK_SET) == 0;
}

} // namespace

void RouteSpool::put(std::size_t answer, const Journey& journey) {
    std::string record;
    for_each_field(journey, RecordWriter{record});
    std::optional<Rect> extent;
    for (const auto [x, y] : journey.route.waypoints) {
        const Rect place{x, y, x, y};
        extent = enclosing(extent.value_or(place), place);
    }

    const std::scoped_lock lock(mutex_);
    entries_.at(answer) = {bytes_in_file_ + held_.size(), record.size(), extent};
    held_ += record;
    if (held_.size() > most_held_) {
        spill();
    }
}

void RouteSpool::spill() {
    if (!file_) {
        file_.reset(std::tmpfile());
        // With no buffer, a write that fails leaves nothing behind to spoil a later read.
        if (file_) {
            std::setvbuf(file_.get(), nullptr, _IONBF, 0);
        }
    }
    if (file_ && bytes_in_file_ + held_.size() <= largest_spool_file &&
        seek_to(file_.get(), bytes_in_file_) &&
        std::fwrite(held_.data(), 1, held_.size(), file_.get()) == held_.size()) {
        bytes_in_file_ += held_.size();
        held_.clear();
    } else {
        most_held_ = std::numeric_limits<std::size_t>::max();
    }
}

std::string RouteSpool::record_of(std::size_t answer) const {
    const std::scoped_lock lock(mutex_);
    const Entry& entry = entries_.at(answer);
    if (entry.offset >= bytes_in_file_) {
        return held_.substr(static_cast<std::size_t>(entry.offset - bytes_in_file_), entry.size);
    }
    std::string record(entry.size, '\0');
    if (!seek_to(file_.get(), entry.offset) ||
        std::fread(record.data(), 1, record.size(), file_.get()) != record.size()) {
        throw std::runtime_error("cannot read the routes back from a temporary file");
    }
    return record;
}

Journey RouteSpool::get(std::size_t answer) const {
    Journey journey;
    const std::string record = record_of(answer);
    if (std::string_view rest = record; !rest.empty()) {
        for_each_field(journey, RecordReader{rest});
    }
    return journey;
}

std::optional<Rect> RouteSpool::extent(std::size_t answer) const {
    const std::scoped_lock lock(mutex_);
    return entries_.at(answer).extent;
}

std::size_t RouteSpool::bytes_held() const {
    const std::scoped_lock lock(mutex_);
    return held_.size();
}

} // namespace fourcorner::report
