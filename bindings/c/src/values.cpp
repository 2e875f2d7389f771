#include "values.hpp"

#include "boundary.hpp"

namespace fourcorner::c {

Rect rect_from(const fourcorner_rect& rect) {
    return Rect::from_size(rect.x, rect.y, rect.width, rect.height);
}

Shape shape_from(const fourcorner_shape* given) {
    const fourcorner_shape shape = read_struct(given, fourcorner_default_shape(), "shape");
    if (shape.kind == FOURCORNER_RECTANGLE) {
        return rect_from(shape.rect);
    }
    if (shape.point_count > max_shape_points) {
        refuse("shape", "has more than the limit of 100,000 points");
    }
    std::vector<Point> points(shape.point_count);
    std::ranges::transform(list_at(shape.points, shape.point_count, "shape.points"), points.begin(),
                           point_from);
    switch (shape.kind) {
    case FOURCORNER_POLYGON:
        return Polygon{std::move(points)};
    case FOURCORNER_LINE:
        return Line{std::move(points), shape.radius};
    case FOURCORNER_CIRCLE:
        if (points.size() != 1) {
            refuse("shape", "is a circle, so it needs one point for its centre");
        }
        return Circle{points.front(), shape.radius};
    default:
        refuse("shape.kind", "is not a kind of shape");
    }
}

Agent agent_from(const fourcorner_agent& given) {
    if (given.shape != FOURCORNER_AGENT_BOX && given.shape != FOURCORNER_AGENT_ROUND) {
        refuse("agent.shape", "is neither box nor round");
    }
    const Agent agent{given.shape == FOURCORNER_AGENT_BOX ? AgentShape::box : AgentShape::round,
                      given.width, given.height == 0 ? given.width : given.height};
    if (!is_valid_agent(agent)) {
        refuse("agent", "must have a width and a height from 0 to 20,000, and not just one of 0");
    }
    return agent;
}

RouteOptions options_for_agent(const fourcorner_agent* given, const Settings& settings) {
    if (!given) {
        return {.offset = settings.offset, .agent = settings.agent.value_or(Agent{})};
    }
    const Agent agent = agent_from(*given);
    return {.offset = offset_of(agent), .agent = agent};
}

std::string as_lines(std::span<const std::string> sentences) {
    std::string lines;
    for (const std::string& sentence : sentences) {
        lines.append(sentence).push_back('\n');
    }
    return lines;
}

} // namespace fourcorner::c
