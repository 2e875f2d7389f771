#include <fourcorner/route/detail/frontier.hpp>

#include <fourcorner/geometry/detail/bytes.hpp>

#include <numeric>

namespace fourcorner::detail {

void Frontier::clear() {
    constexpr std::size_t first_seats = 32;
    winners_.assign(2 * first_seats, {});
    seats_.resize(first_seats);
    std::iota(seats_.begin(), seats_.end(), 1);
    first_vacant_ = 0;
}

/// The tournament so far becomes the left half of the new one.
void Frontier::double_seats() {
    const auto seats = std::ssize(seats_);
    winners_.resize(2 * winners_.size());
    for (auto round = seats; round > 0; round /= 2) {
        const auto next_round = winners_.begin() + 2 * round;
        std::fill_n(std::copy_n(winners_.begin() + round, round, next_round), round, Player{});
    }
    seats_.resize(2 * seats_.size());
    std::iota(seats_.begin() + seats, seats_.end(), first_vacant_ + 1);
}

std::size_t Frontier::bytes() const {
    return bytes_of(winners_, seats_);
}

} // namespace fourcorner::detail
