#include <cli/input/flag_value.hpp>

#include <cli/failure.hpp>

#include <fourcorner/scene/text.hpp>

#include <fmt/ranges.h>

#include <cmath>

namespace fourcorner::cli {

int FlagValue::whole_number(int low, int high) const {
    const auto number = number_in(text);
    if (!number || *number < low || *number > high || *number != std::floor(*number)) {
        refuse(fmt::format("a whole number from {} to {}", low,
                           count_text(static_cast<std::size_t>(high))));
    }
    return static_cast<int>(*number);
}

Coord FlagValue::offset() const {
    const auto number = number_in(text);
    if (!number || *number < 0 || *number > offset_limit.units()) {
        refuse("a number from 0 to 10,000, such as 2.5");
    }
    return *number;
}

Agent FlagValue::agent() const {
    const std::size_t colon = std::min(text.find(':'), text.size());
    const std::string_view size = text.substr(std::min(colon + 1, text.size()));
    const std::size_t by = size.find_first_of("xX");
    const auto shape = agent_shape_named(text.substr(0, colon));
    const auto width = number_in(size.substr(0, by));
    const auto height = by == std::string_view::npos ? width : number_in(size.substr(by + 1));
    if (!shape || !width || !height) {
        refuse("box or round and a size, such as round:12 or box:16x25.6");
    }
    if (std::min(*width, *height) < 0 || !is_valid_agent({*shape, *width, *height})) {
        refuse("from 0.001 to 20,000 each way, or 0 both ways");
    }
    return {*shape, *width, *height};
}

Coord FlagValue::distance() const {
    const auto number = number_in(text);
    if (!number || *number < 0 || *number > coord_limit.units()) {
        refuse("a number from 0 to 1,000,000");
    }
    return *number;
}

Expect FlagValue::expectation() const {
    const auto expect = expect_named(text);
    if (!expect) {
        refuse("reached, blocked or always");
    }
    return *expect;
}

double FlagValue::speed() const {
    const auto number = number_in(text);
    if (!number || *number <= 0) {
        refuse("a number above 0, such as 2.5");
    }
    return *number;
}

Router FlagValue::router() const {
    const auto named = router_named(text);
    if (!named) {
        refuse("classic, refined or shortest");
    }
    return *named;
}

picture::Theme FlagValue::theme() const {
    if (text != "dark" && text != "light") {
        refuse("dark or light");
    }
    return text == "dark" ? picture::Theme::dark : picture::Theme::light;
}

std::vector<picture::Layer> FlagValue::layers() const {
    std::vector<picture::Layer> named;
    for (std::size_t begin = 0; begin <= text.size();) {
        const std::string_view name = text.substr(begin, text.find(',', begin) - begin);
        const std::span layers = picture::all_layers;
        const auto layer = std::ranges::find(layers, name, &picture::LayerInfo::name);
        if (layer == layers.end()) {
            std::vector<std::string_view> names(picture::all_layers.size());
            std::ranges::transform(picture::all_layers, names.begin(), &picture::LayerInfo::name);
            FlagValue{flag, name}.refuse(fmt::format("one of {}", fmt::join(names, ", ")));
        }
        named.push_back(layer->layer);
        begin += name.size() + 1;
    }
    return named;
}

std::optional<Point> FlagValue::point() const {
    const std::size_t comma = text.find(',');
    const auto x = number_in(text.substr(0, comma));
    const auto y =
        comma == std::string_view::npos ? std::nullopt : number_in(text.substr(comma + 1));
    if (!x || !y) {
        return std::nullopt;
    }
    if (!in_range(Point{*x, *y})) {
        refuse("within ±1,000,000");
    }
    return Point{*x, *y};
}

void FlagValue::refuse(std::string_view rule) const {
    throw Failure(fmt::format("{} is {}, but must be {}", flag, excerpt(text), rule));
}

} // namespace fourcorner::cli
