#include <picture/svg.hpp>

#include <picture/image.hpp>
#include <report/wording.hpp>

#include <fmt/format.h>

namespace fourcorner::picture {
namespace {

/// Inter's em size, and half its cap height, as fractions of its line height.
constexpr float em_per_line = 0.826F;
constexpr float baseline_per_line = 0.3F;

/// An animation holds still for this long after the last agent arrives.
constexpr double pause_seconds = 1;

std::string num(double value) {
    return report::number_words(value, 2);
}

std::string pair_of(Spot spot) {
    return num(spot.x) + ',' + num(spot.y);
}

/// `describe` of each item, with `separator` between.
template <class Items, class Describe>
std::string joined(const Items& items, std::string_view separator, const Describe& describe) {
    std::string list;
    for (const auto& item : items) {
        list += list.empty() ? "" : separator;
        list += describe(item);
    }
    return list;
}

std::string paint(std::string_view property, Colour colour) {
    if (colour.alpha == 0) {
        return "";
    }
    const std::string opacity = colour.alpha == 255
                                    ? ""
                                    : fmt::format(R"( {}-opacity="{}")", property,
                                                  report::number_words(colour.alpha / 255.0));
    return fmt::format(R"( {}="#{:02x}{:02x}{:02x}"{})", property, colour.red, colour.green,
                       colour.blue, opacity);
}

std::string paint(Colour fill, const Stroke& stroke) {
    const std::string width =
        stroke.colour.alpha == 0 ? "" : fmt::format(R"( stroke-width="{}")", num(stroke.width));
    return paint("fill", fill) + paint("stroke", stroke.colour) + width;
}

std::string element(const Tiles& tiles) {
    const auto outline = [](const Area& area) {
        return fmt::format("M{}H{}V{}H{}z", pair_of({area.left, area.top}), num(area.right),
                           num(area.bottom), num(area.left));
    };
    return fmt::format(R"(<path d="{}"{}/>)", joined(tiles.areas, "", outline),
                       paint("fill", tiles.fill));
}

std::string element(const RoundedRect& box) {
    return fmt::format(R"(<rect x="{}" y="{}" width="{}" height="{}"{}{}/>)", num(box.area.left),
                       num(box.area.top), num(box.area.width()), num(box.area.height()),
                       box.rounding > 0 ? fmt::format(R"( rx="{}")", num(box.rounding)) : "",
                       paint(box.fill, box.stroke));
}

std::string element(const Disc& disc) {
    return fmt::format(R"(<circle cx="{}" cy="{}" r="{}"{}/>)", num(disc.centre.x),
                       num(disc.centre.y), num(disc.radius), paint(disc.fill, disc.stroke));
}

std::string element(const TriangleFan& polygon) {
    return fmt::format(R"(<polygon points="{}"{}/>)", joined(polygon.corners, " ", pair_of),
                       paint(polygon.fill, polygon.stroke));
}

std::string element(const Fill& fill) {
    const auto path = [](const Ring& ring) { return 'M' + joined(ring, " ", pair_of) + 'z'; };
    std::string paths = joined(fill.polygons, "", [&](const Ring& ring) {
        return fmt::format(R"(<path fill-rule="evenodd" d="{}"/>)", path(ring));
    });
    if (!fill.convex.empty()) {
        // Rings that abut must share a path, or anti-aliasing shows the seam.
        paths += fmt::format(R"(<path d="{}"/>)", joined(fill.convex, "", path));
    }
    // The group's opacity applies to the union, so overlaps are no darker.
    Colour opaque = fill.colour;
    opaque.alpha = 255;
    return fmt::format(R"(<g{} opacity="{}">{}</g>)", paint("fill", opaque),
                       report::number_words(fill.colour.alpha / 255.0), paths);
}

std::string element(const Polyline& line) {
    return fmt::format(R"(<polyline points="{}"{}/>)", joined(line.spots, " ", pair_of),
                       paint({}, line.stroke));
}

std::string element(const Segments& segments) {
    std::string path;
    for (std::size_t i = 0; i + 1 < segments.ends.size(); i += 2) {
        path += fmt::format("M{}L{}", pair_of(segments.ends[i]), pair_of(segments.ends[i + 1]));
    }
    return fmt::format(R"(<path d="{}"{}/>)", path, paint({}, segments.stroke));
}

std::string element(const Text& text) {
    const std::string halo =
        text.halo.alpha == 0 ? "" : paint({}, {text.halo, 4}) + R"( paint-order="stroke")";
    return fmt::format(R"(<text x="{}" y="{}" font-size="{}"{}{}{}>{}</text>)", num(text.at.x),
                       num(text.at.y + text.size * baseline_per_line), num(text.size * em_per_line),
                       text.align == Text::Align::centre ? R"( text-anchor="middle")" : "",
                       paint("fill", text.colour), halo, report::markup_text(text.text));
}

std::string base64_of(std::string_view bytes) {
    constexpr std::string_view digits =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t i = 0; i < bytes.size(); i += 3) {
        const std::string_view group = bytes.substr(i, 3);
        std::uint32_t bits = 0;
        for (std::size_t k = 0; k < 3; ++k) {
            bits = bits << 8U | (k < group.size() ? static_cast<std::uint8_t>(group[k]) : 0U);
        }
        for (std::size_t k = 0; k < 4; ++k) {
            text += k <= group.size() ? digits[bits >> (18 - 6 * k) & 63U] : '=';
        }
    }
    return text;
}

/// It needs no id, so any number of pictures can share a page.
std::string element(const Bitmap& bitmap) {
    const Result<std::string> png = png_bytes(*bitmap.image);
    if (!png) {
        return "";
    }
    const Area& area = bitmap.area;
    // Some viewers know only the attribute, and others only the style.
    const bool is_enlarged = area.width() >= static_cast<float>(bitmap.image->width);
    return fmt::format(
        R"(<image x="{}" y="{}" width="{}" height="{}" opacity="{}" preserveAspectRatio="none"{})"
        R"( href="data:image/png;base64,{}"/>)",
        num(area.left), num(area.top), num(area.width()), num(area.height()), num(bitmap.opacity),
        is_enlarged ? R"( image-rendering="optimizeSpeed" style="image-rendering:pixelated")" : "",
        base64_of(*png));
}

std::string any_element(const Primitive& primitive) {
    return std::visit([](const auto& each) { return element(each); }, primitive);
}

std::string walking(const Walker& walker, double loop_seconds) {
    using Waypoint = Walker::Waypoint;
    const Waypoint& last = walker.waypoints.back();
    auto keys = walker.waypoints;
    keys.push_back({last.spot, loop_seconds, last.heading});
    const std::string times = joined(keys, ";", [&](const Waypoint& key) {
        return report::number_words(key.seconds / loop_seconds, 6);
    });
    const auto animation = [&](std::string_view type, std::string_view mode, const auto& value) {
        return fmt::format(R"(<animateTransform attributeName="transform" type="{}" calcMode="{}")"
                           R"( dur="{}s" repeatCount="indefinite" keyTimes="{}" values="{}"/>)",
                           type, mode, report::number_words(loop_seconds), times,
                           joined(keys, ";", value));
    };
    // The plain transforms are for viewers that do not animate.
    return fmt::format(
        R"svg(<g transform="translate({})">{}{}<g transform="rotate({})">{}{}</g></g>)svg",
        pair_of(keys.front().spot),
        animation("translate", "linear", [](const Waypoint& key) { return pair_of(key.spot); }),
        any_element(walker.body), num(keys.front().heading),
        animation("rotate", "discrete", [](const Waypoint& key) { return num(key.heading); }),
        any_element(walker.pointer));
}

} // namespace

void SvgWriter::add_line(std::string_view line) {
    text_.append(line).push_back('\n');
    if (text_.size() >= fourcorner::detail::text_part_bytes) {
        sink_(text_);
        text_.clear();
    }
}

void SvgWriter::begin(const Picture& blank) {
    add_line(fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}")"
        R"( fill="none" stroke-linejoin="round" font-family="Inter, system-ui, sans-serif">)",
        num(blank.width), num(blank.height)));
    add_line(fmt::format("<title>{}</title>", report::markup_text(title_)));
    add_line(element(RoundedRect{{0, 0, blank.width, blank.height}, blank.background}));
    if (blank.art) {
        add_line(element(*blank.art));
    }
}

void SvgWriter::paint(Primitive primitive) {
    add_line(any_element(primitive));
}

void SvgWriter::animate(Walker walker, double longest_seconds) {
    add_line(walking(walker, longest_seconds + pause_seconds));
}

void SvgWriter::finish() {
    sink_(text_ + "</svg>\n");
    text_.clear();
}

std::string to_svg(const Picture& picture, std::string_view title) {
    return fourcorner::detail::whole_text([&](const fourcorner::detail::TextSink& sink) {
        SvgWriter svg(title, sink);
        svg.begin(picture);
        for (const Primitive& primitive : picture.primitives) {
            svg.paint(primitive);
        }
        double longest = 0;
        for (const Walker& walker : picture.walkers) {
            longest = std::max(longest, walker.waypoints.back().seconds);
        }
        for (const Walker& walker : picture.walkers) {
            svg.animate(walker, longest);
        }
        svg.finish();
    });
}

} // namespace fourcorner::picture
