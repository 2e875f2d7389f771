#include "report.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace fourcorner::bench {
namespace {

constexpr const char* row_format =
    "{:<24} {:<9} {:>9} {:>9} {:>7} {:>9} {:>7} {:>9} {:>7} {:>8} {:>8}  {}";

/// How many times faster than Detour.
struct Speedup {
    std::optional<double> cold;
    std::optional<double> query;
    std::optional<double> edit;
};

const Score* score_of(const Race& race, EngineKind engine) {
    const auto found = std::ranges::find(race.scores, engine, &Score::engine);
    return found == race.scores.end() ? nullptr : &*found;
}

Speedup speedup_of(const Race& race, const Score& score) {
    const Score* const detour = score_of(race, EngineKind::detour);
    if (detour == nullptr || detour == &score) {
        return {};
    }
    return {detour->cold_ms / score.cold_ms, detour->query_us / score.query_us,
            score.edit_us ? std::optional{*detour->edit_us / *score.edit_us} : std::nullopt};
}

double to_six_decimals(double value) {
    // Adding zero turns -0 into 0.
    return std::round(value * 1e6) / 1e6 + 0.0;
}

/// To about three figures, or blank.
std::string figure(std::optional<double> value, std::string_view unit = "") {
    if (!value) {
        return "";
    }
    const int decimals = (*value < 100 ? 1 : 0) + (*value < 10 ? 1 : 0);
    return fmt::format("{:.{}f}{}", *value, decimals, unit);
}

std::string remarks_on(const Race& race, const Score& score) {
    std::vector<std::string> remarks;
    if (score.monotone_tiles > 0) {
        remarks.push_back(fmt::format("{} monotone tiles", score.monotone_tiles));
    }
    if (score.lost > 0) {
        remarks.push_back(fmt::format("{} trips lost", score.lost));
    }
    const Score* const detour = score_of(race, EngineKind::detour);
    if (score.engine == EngineKind::baked && detour != nullptr) {
        remarks.push_back(figure(score.build_ms / detour->build_ms, "× Detour's build"));
    }
    return fmt::format("{}", fmt::join(remarks, ", "));
}

template <class... Cells>
void print_row(const Cells&... cells) {
    std::string row = fmt::format(row_format, cells...);
    row.erase(row.find_last_not_of(' ') + 1);
    fmt::print("{}\n", row);
}

std::optional<double> geometric_mean(std::span<const Speedup> speedups,
                                     std::optional<double> Speedup::*part) {
    double logs = 0;
    int count = 0;
    for (const Speedup& speedup : speedups) {
        if (speedup.*part) {
            logs += std::log(*(speedup.*part));
            ++count;
        }
    }
    return count == 0 ? std::nullopt : std::optional{std::exp(logs / count)};
}

} // namespace

void print_json(const Race& race) {
    for (const Score& score : race.scores) {
        nlohmann::ordered_json line{{"map", race.course},
                                    {"engine", name_of(score.engine)},
                                    {"trips", race.trips},
                                    {"build_ms", to_six_decimals(score.build_ms)},
                                    {"cold_ms", to_six_decimals(score.cold_ms)},
                                    {"query_us", to_six_decimals(score.query_us)}};
        if (score.edit_us) {
            line["edit_us"] = to_six_decimals(*score.edit_us);
        }
        line["excess"] = to_six_decimals(score.excess);
        line["worst_excess"] = to_six_decimals(score.worst_excess);
        line["lost"] = score.lost;
        line["bytes"] = score.bytes;
        if (score.engine == EngineKind::detour) {
            line["monotone_tiles"] = score.monotone_tiles;
        }
        fmt::print("{}\n", line.dump());
    }
}

void print_table_head() {
    print_row("map", "engine", "build ms", "cold ms", "faster", "query µs", "faster", "edit µs",
              "faster", "excess", "MB", "");
}

void print_table_rows(const Race& race) {
    for (const Score& score : race.scores) {
        const Speedup speedup = speedup_of(race, score);
        print_row(&score == race.scores.data() ? race.course : "", name_of(score.engine),
                  figure(score.build_ms), figure(score.cold_ms), figure(speedup.cold, "×"),
                  figure(score.query_us), figure(speedup.query, "×"), figure(score.edit_us),
                  figure(speedup.edit, "×"), figure(to_six_decimals(score.excess) * 100, "%"),
                  figure(static_cast<double>(score.bytes) / 1e6), remarks_on(race, score));
    }
}

void print_table_means(std::span<const Race> races) {
    std::string_view label = "geometric mean";
    for (const EngineKind engine : all_engines) {
        std::vector<Speedup> speedups;
        for (const Race& race : races) {
            if (const Score* const score = score_of(race, engine)) {
                speedups.push_back(speedup_of(race, *score));
            }
        }
        if (const auto cold = geometric_mean(speedups, &Speedup::cold)) {
            print_row(std::exchange(label, ""), name_of(engine), "", "", figure(cold, "×"), "",
                      figure(geometric_mean(speedups, &Speedup::query), "×"), "",
                      figure(geometric_mean(speedups, &Speedup::edit), "×"), "", "", "");
        }
    }
}

void print_json(std::span<const Growth> growths) {
    for (const Growth& growth : growths) {
        for (const Cost& cost : growth.costs) {
            const nlohmann::ordered_json line{{"engine", name_of(growth.router)},
                                              {"obstacles", cost.obstacles},
                                              {"ms", to_six_decimals(cost.ms)},
                                              {"peak_mb", to_six_decimals(cost.peak_mb)}};
            fmt::print("{}\n", line.dump());
        }
    }
}

void print_table(std::span<const Growth> growths) {
    constexpr auto format = "{:<9} {:>10} {:>18} {:>7} {:>9} {:>7}\n";
    fmt::print(format, "engine", "obstacles", "load and route ms", "growth", "peak MB", "growth");
    for (const Growth& growth : growths) {
        const Cost* last = nullptr;
        for (const Cost& cost : growth.costs) {
            const auto rise = [&](double Cost::*part) {
                return last ? figure(cost.*part / last->*part, "×") : "";
            };
            fmt::print(format, last ? "" : name_of(growth.router), cost.obstacles, figure(cost.ms),
                       rise(&Cost::ms), figure(cost.peak_mb), rise(&Cost::peak_mb));
            last = &cost;
        }
    }
    fmt::print("\n");
}

void print_json(const Comparison& comparison) {
    const nlohmann::ordered_json line{
        {"what", comparison.what},
        {"unit", comparison.unit},
        {"value", to_six_decimals(comparison.value)},
        {"against", to_six_decimals(comparison.against)},
        {"ratio", to_six_decimals(comparison.value / comparison.against)}};
    fmt::print("{}\n", line.dump());
}

void print_table(const Comparison& comparison) {
    fmt::print("{:<58} {:>8} / {:>8} {:<5} = {:.3f}\n", comparison.what, figure(comparison.value),
               figure(comparison.against), comparison.unit, comparison.value / comparison.against);
}

} // namespace fourcorner::bench
