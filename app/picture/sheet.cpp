#include <picture/sheet.hpp>

#include <picture/detail/flatten.hpp>
#include <picture/detail/labels.hpp>

#include <map>
#include <utility>

namespace fourcorner::picture {
namespace {

constexpr float hatch_spacing = 9;

bool is_empty(const Primitive& primitive) {
    const auto* tiles = std::get_if<Tiles>(&primitive);
    const auto* segments = std::get_if<Segments>(&primitive);
    const auto* line = std::get_if<Polyline>(&primitive);
    const auto* fill = std::get_if<Fill>(&primitive);
    return (tiles != nullptr && tiles->areas.empty()) || (fill != nullptr && fill->empty()) ||
           (segments != nullptr && segments->ends.empty()) ||
           (line != nullptr && line->spots.size() < 2);
}

/// The least and greatest x of the line x + y = `sum` within a convex ring that it meets.
std::pair<float, float> range_on_diagonal(const Ring& ring, float sum) {
    std::optional<std::pair<float, float>> range;
    Spot from = ring.back();
    for (const Spot to : ring) {
        const float before = from.x + from.y - sum;
        const float after = to.x + to.y - sum;
        if ((before <= 0) != (after <= 0)) {
            const float x = std::lerp(from.x, to.x, before / (before - after));
            range = range ? std::pair(std::min(range->first, x), std::max(range->second, x))
                          : std::pair(x, x);
        }
        from = to;
    }
    return range.value_or(std::pair(from.x, from.x));
}

bool continues_character(char byte) {
    return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80;
}

/// Estimates from the average advances of Inter, and of full-width CJK characters.
float estimated_width(std::string_view text, float size) {
    float lines = 0;
    for (const char byte : text) {
        if (static_cast<unsigned char>(byte) >= 0xe3) {
            lines += 0.85F;
        } else if (std::string_view(" .,;:'ijlft").find(byte) != std::string_view::npos) {
            lines += 0.24F;
        } else if (!continues_character(byte)) {
            lines += byte >= 'A' && byte <= 'Z' ? 0.57F : 0.485F;
        }
    }
    return lines * size;
}

} // namespace

std::optional<std::array<Position, 2>> clip_segment(Position from, Position to, Position low,
                                                    Position high) {
    double enter = 0;
    double leave = 1;
    for (const auto axis : {&Position::x, &Position::y}) {
        if (const double step = to.*axis - from.*axis; step != 0) {
            const auto [first, last] =
                std::minmax({(low.*axis - from.*axis) / step, (high.*axis - from.*axis) / step});
            enter = std::max(enter, first);
            leave = std::min(leave, last);
        } else if (from.*axis < low.*axis || from.*axis > high.*axis) {
            return std::nullopt;
        }
    }
    const auto at = [&](double share) {
        return Position{std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share)};
    };
    return enter <= leave ? std::optional(std::array{at(enter), at(leave)}) : std::nullopt;
}

Sheet::Sheet(const Viewport& viewport, Theme theme, Measure measure)
    : viewport_(viewport), palette_(&palette_of(theme)),
      measure_(measure ? std::move(measure) : estimated_width),
      picture_{viewport.width, viewport.height, palette_->ground, {}, {}} {}

float Sheet::width_of(std::string_view text, float size) const {
    return measure_(text, size);
}

std::string Sheet::elided(std::string text, float size, float width) const {
    constexpr std::size_t longest = 400;
    if (text.size() <= longest && width_of(text, size) <= width) {
        return text;
    }
    std::size_t end = std::min(text.size(), longest);
    while (end > 0 &&
           (continues_character(text[end]) || width_of(text.substr(0, end) + "…", size) > width)) {
        --end;
    }
    return text.substr(0, end) + "…";
}

std::optional<Spot> Sheet::spot(Position position) const {
    const Spot place = viewport_.to_spot(position);
    const bool near = place.x >= -clip_margin && place.x <= viewport_.width + clip_margin &&
                      place.y >= -clip_margin && place.y <= viewport_.height + clip_margin;
    return near ? std::optional(place) : std::nullopt;
}

Area Sheet::area(const Rect& rect) const {
    const auto edge = [&](Coord coord, double origin, float size) {
        const double along = (coord.units() - origin) * viewport_.zoom;
        return static_cast<float>(
            std::floor(std::clamp<double>(along, -clip_margin, size + clip_margin) + 0.5));
    };
    const float left = edge(rect.left, viewport_.origin.x, viewport_.width);
    const float top = edge(rect.top, viewport_.origin.y, viewport_.height);
    return {left, top, std::max(edge(rect.right, viewport_.origin.x, viewport_.width), left + 1),
            std::max(edge(rect.bottom, viewport_.origin.y, viewport_.height), top + 1)};
}

std::optional<std::array<Spot, 2>> Sheet::line(Position from, Position to) const {
    const auto [low, high] = viewport_.clip_box();
    const auto part = clip_segment(from, to, low, high);
    if (!part) {
        return std::nullopt;
    }
    return std::array{viewport_.to_spot(part->front()), viewport_.to_spot(part->back())};
}

void Sheet::add(Primitive primitive) {
    // Tested after the move, since the other order draws a false warning from g++ 12.
    if (is_empty(picture_.primitives.emplace_back(std::move(primitive)))) {
        picture_.primitives.pop_back();
    } else if (paint_) {
        paint_(std::move(picture_.primitives.back()));
        picture_.primitives.pop_back();
    }
}

void Sheet::add_cover(Primitive primitive, const Area& covered) {
    covers_.push_back(std::move(primitive));
    mark_covered(covered);
}

void Sheet::outline(const Rect& rect, Stroke stroke) {
    const Area edge = area(rect);
    add(RoundedRect{
        grown(edge, -std::min({stroke.width, edge.width(), edge.height()}) / 2), {}, stroke});
}

void Sheet::outline(const Shape& shape, Stroke stroke) {
    if (const auto* rect = std::get_if<Rect>(&shape)) {
        outline(*rect, stroke);
        return;
    }
    // A shape too small to have an outline is still marked.
    if (const Area box = area(bounding_box(shape)); std::max(box.width(), box.height()) <= 2) {
        add(Disc{box.centre(), stroke.width / 2 + 1, stroke.colour});
        return;
    }
    if (detail::is_thin_line(viewport_, shape)) {
        stroke.width = std::max(stroke.width + 0.5F, detail::thin_line_width);
    }
    for (const detail::Chain& chain : detail::outline_of(viewport_, shape)) {
        path(chain, stroke);
    }
}

void Sheet::fill(const Shape& shape, Colour colour) {
    if (const auto* rect = std::get_if<Rect>(&shape)) {
        add(Tiles{{area(*rect)}, colour});
        return;
    }
    Fill inside{.colour = colour};
    detail::add_shape(inside, viewport_, shape);
    add(std::move(inside));
}

void Sheet::body(Position centre, const Agent& agent, Colour colour, Stroke stroke) {
    Ring ring = detail::body_ring(viewport_, centre, agent);
    if (ring.empty()) {
        return;
    }
    if (agent.shape == AgentShape::round) {
        add(TriangleFan{std::move(ring), colour, stroke});
        return;
    }
    const auto [left, right] = std::ranges::minmax(ring, {}, &Spot::x);
    const auto [top, bottom] = std::ranges::minmax(ring, {}, &Spot::y);
    add(RoundedRect{{left.x, top.y, right.x, bottom.y}, colour, stroke});
}

void Sheet::path(std::span<const Position> places, Stroke stroke) {
    std::vector<Spot> run;
    Spot end;
    const auto close_run = [&] {
        if (!run.empty() && run.back() != end) {
            run.push_back(end);
        }
        add(Polyline{std::exchange(run, {}), stroke});
    };
    for (std::size_t i = 1; i < places.size(); ++i) {
        const auto ends = line(places[i - 1], places[i]);
        if (!ends) {
            continue;
        }
        if (run.empty() || ends->front() != end) {
            close_run();
            run.push_back(ends->front());
        }
        end = ends->back();
        if (norm(end - run.back()) >= 1) {
            run.push_back(end);
        }
    }
    close_run();
}

void Sheet::dashed(std::span<const Position> places, Stroke stroke, float dash, float space) {
    Segments dashes{{}, stroke};
    // Where the next dash starts, counted from the start of the leg.
    float next = 0;
    for (std::size_t i = 1; i < places.size(); ++i) {
        const auto ends = line(places[i - 1], places[i]);
        if (!ends || ends->front() == ends->back()) {
            continue;
        }
        const auto [from, to] = *ends;
        const float length = norm(to - from);
        while (next < length) {
            dashes.ends.push_back(from + (to - from) * (next / length));
            dashes.ends.push_back(from + (to - from) * std::min((next + dash) / length, 1.0F));
            next += dash + space;
        }
        next -= length;
    }
    add(std::move(dashes));
}

void Sheet::hatch(std::span<const Area> areas, Colour colour) {
    Segments lines{{}, {colour}};
    for (const Area& each : areas) {
        // Along each line, x + y is the same.
        const auto first = static_cast<int>(std::floor((each.left + each.top) / hatch_spacing)) + 1;
        for (int i = first; static_cast<float>(i) * hatch_spacing < each.right + each.bottom; ++i) {
            const float sum = static_cast<float>(i) * hatch_spacing;
            for (const float x :
                 {std::max(each.left, sum - each.bottom), std::min(each.right, sum - each.top)}) {
                lines.ends.push_back({x, sum - x});
            }
        }
    }
    add(std::move(lines));
}

void Sheet::hatch(std::span<const Ring> convex, Colour colour) {
    // By line, the ranges of x that lie in some ring.
    std::map<int, std::vector<std::pair<float, float>>> ranges;
    for (const Ring& ring : convex) {
        const auto sum = [](Spot spot) { return (spot.x + spot.y) / hatch_spacing; };
        const auto [first, last] = std::ranges::minmax(ring, {}, sum);
        for (auto i = static_cast<int>(std::ceil(sum(first))); static_cast<float>(i) < sum(last);
             ++i) {
            ranges[i].push_back(range_on_diagonal(ring, static_cast<float>(i) * hatch_spacing));
        }
    }
    Segments lines{{}, {colour}};
    for (auto& [i, on_line] : ranges) {
        std::ranges::sort(on_line);
        const float sum = static_cast<float>(i) * hatch_spacing;
        for (auto next = on_line.begin(); next != on_line.end();) {
            auto [left, right] = *next;
            for (++next; next != on_line.end() && next->first <= right + 0.1F; ++next) {
                right = std::max(right, next->second);
            }
            lines.ends.insert(lines.ends.end(), {{left, sum - left}, {right, sum - right}});
        }
    }
    add(std::move(lines));
}

void Sheet::cross(Spot centre, float radius, Stroke stroke) {
    const auto [left, top, right, bottom] = around(centre, radius);
    add(Segments{{{left, top}, {right, bottom}, {left, bottom}, {right, top}}, stroke});
}

void Sheet::reserve(std::span<const Position> path) {
    constexpr float stride = 6;
    for (std::size_t i = 1; i < path.size(); ++i) {
        if (const auto ends = line(path[i - 1], path[i])) {
            const auto [from, to] = *ends;
            const float steps = std::ceil(norm(to - from) / stride);
            for (int step = 0; step < static_cast<int>(steps); ++step) {
                reserve(around(from + (to - from) * (static_cast<float>(step) / steps), 0));
            }
        }
    }
}

void Sheet::place_labels() {
    detail::place_labels(*this, std::exchange(labels_, {}), taken_);
    for (Primitive& cover : std::exchange(covers_, {})) {
        add(std::move(cover));
    }
}

Picture Sheet::finish() && {
    place_labels();
    return std::move(picture_);
}

} // namespace fourcorner::picture
