#include "plot.hpp"

#include <fmt/format.h>

namespace fourcorner::bench {
namespace {

/// Whole powers of ten, spread from one pixel to another.
struct Axis {
    double from = 0;
    double to = 0;
    int low = std::numeric_limits<int>::max();
    int high = std::numeric_limits<int>::min();

    void make_room_for(double value) {
        low = std::min(low, static_cast<int>(std::floor(std::log10(value))));
        high = std::max({high, low + 1, static_cast<int>(std::ceil(std::log10(value)))});
    }

    [[nodiscard]] double pixel_of(double value) const {
        return from + (to - from) * (std::log10(value) - low) / (high - low);
    }
};

std::string svg_text(double x, double y, std::string_view anchor, std::string_view words,
                     std::string_view colour = "#57606a") {
    return fmt::format(R"(<text x="{:.1f}" y="{:.1f}" text-anchor="{}" fill="{}">{}</text>)"
                       "\n",
                       x, y, anchor, colour, words);
}

std::string svg_rules(const Axis& across, const Axis& up) {
    constexpr auto rule = R"(<path d="M{:.1f} {:.1f}{}{:.1f}" stroke="#d8dee4"/>)"
                          "\n";
    std::string svg;
    for (int power = across.low; power <= across.high; ++power) {
        const double count = std::pow(10, power);
        const double x = across.pixel_of(count);
        svg += fmt::format(rule, x, up.from, 'V', up.to);
        svg += svg_text(x, up.from + 20, "middle",
                        fmt::format("{}", fmt::group_digits(std::llround(count))));
    }
    for (int power = up.low; power <= up.high; ++power) {
        const double ms = std::pow(10, power);
        const double y = up.pixel_of(ms);
        svg += fmt::format(rule, across.from, y, 'H', across.to);
        svg += svg_text(across.from - 8, y + 4, "end",
                        ms < 1e3 ? fmt::format("{:g} ms", ms) : fmt::format("{:g} s", ms / 1e3));
    }
    return svg;
}

/// A line with its entry in the legend. The two routers differ in dashes as well as in colour.
std::string svg_line(const Growth& growth, const Axis& across, const Axis& up) {
    const bool refined = growth.router == Router::refined;
    const std::string_view colour = refined ? "#0969da" : "#bc4c00";
    const Position legend{across.from + 14, up.to + (refined ? 38 : 18)};
    std::string path = fmt::format("M{:.1f} {:.1f}h28", legend.x, legend.y);
    std::string marks;
    for (const Cost& cost : growth.costs) {
        const Position at{across.pixel_of(static_cast<double>(cost.obstacles)),
                          up.pixel_of(cost.ms)};
        path += fmt::format("{}{:.1f} {:.1f}", marks.empty() ? 'M' : 'L', at.x, at.y);
        marks += fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="4" fill="{}"/>)"
                             "\n",
                             at.x, at.y, colour);
    }
    return fmt::format(
               R"(<path d="{}" fill="none" stroke="{}" stroke-width="2" stroke-dasharray="{}"/>)"
               "\n",
               path, colour, refined ? "none" : "6 4") +
           marks + svg_text(legend.x + 36, legend.y + 4, "start", name_of(growth.router), colour);
}

} // namespace

std::string plot_of(std::span<const Growth> growths) {
    Axis across{.from = 70, .to = 590};
    Axis up{.from = 340, .to = 50};
    for (const Growth& growth : growths) {
        for (const Cost& cost : growth.costs) {
            across.make_room_for(static_cast<double>(cost.obstacles));
            up.make_room_for(cost.ms);
        }
    }
    std::string svg =
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="640" height="400" viewBox="0 0 640 400" )"
        R"(font-family="sans-serif" font-size="13">)"
        "\n"
        R"(<rect width="640" height="400" fill="white"/>)"
        "\n";
    svg += svg_text(330, 28, "middle", "Time to load a scene and route from corner to corner",
                    "#1f2328");
    svg += svg_text(330, 386, "middle", "obstacles");
    svg += svg_rules(across, up);
    for (const Growth& growth : growths) {
        svg += svg_line(growth, across, up);
    }
    return svg + "</svg>\n";
}

} // namespace fourcorner::bench
