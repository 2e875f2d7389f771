#pragma once

#include <fourcorner/route/detail/corners.hpp>

#include <bit>

namespace fourcorner::detail {

/// The corners that a search has yet to settle, least key first.
///
/// It is a knock-out tournament, and a change replays the matches from one seat to the final.
/// Unlike a heap's, that path is known beforehand, so the processor has no branch to guess.
class Frontier {
public:
    Frontier() { clear(); }

    [[nodiscard]] bool empty() const { return winners_[1].key == nobody; }

    /// NaN if it is empty.
    [[nodiscard]] double least_key() const { return std::bit_cast<double>(winners_[1].key); }

    void clear();

    /// `key` is not negative.
    void push(double key, CornerId corner) {
        if (first_vacant_ == seats_.size()) {
            double_seats();
        }
        const std::uint32_t seat = first_vacant_;
        first_vacant_ = seats_[seat];
        seats_[seat] = corner;
        replay({std::bit_cast<std::uint64_t>(key), seat});
    }

    CornerId pop() {
        const auto seat = static_cast<std::uint32_t>(winners_[1].seat);
        const CornerId corner = seats_[seat];
        seats_[seat] = first_vacant_;
        first_vacant_ = seat;
        replay({nobody, seat});
        return corner;
    }

    [[nodiscard]] std::size_t bytes() const;

private:
    static constexpr std::uint64_t nobody = ~std::uint64_t{0};

    struct Player {
        /// The bits of a double, which sort as it does.
        std::uint64_t key = nobody;
        std::uint64_t seat = 0;
    };

    void replay(Player player) {
        Player* const winners = winners_.data();
        std::size_t match = seats_.size() + player.seat;
        for (winners[match] = player; match > 1; winners[match /= 2] = player) {
            const Player& rival = winners[match ^ 1];
            const std::uint64_t loses = -static_cast<std::uint64_t>(rival.key < player.key);
            player = {std::min(player.key, rival.key),
                      player.seat ^ ((player.seat ^ rival.seat) & loses)};
        }
    }

    void double_seats();

    /// The final at 1, the matches before match i at 2i and 2i + 1, and last of all the seats.
    std::vector<Player> winners_;
    /// The corner in each seat. A vacant seat holds the number of the next vacant one.
    std::vector<std::uint32_t> seats_;
    std::uint32_t first_vacant_ = 0;
};

} // namespace fourcorner::detail
