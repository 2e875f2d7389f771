#include <fourcorner/scene/scene.hpp>

namespace fourcorner {

World world_of(const Scene& scene) {
    std::vector<Rect> rects;
    rects.reserve(scene.obstacles.size());
    for (const Obstacle& obstacle : scene.obstacles) {
        rects.push_back(obstacle.rect);
    }
    return World(rects, scene.bounds);
}

RouteOptions options_for(const Settings& settings, const Trip& trip) {
    return {settings.router, settings.dots, trip.offset.value_or(settings.offset)};
}

double speed_for(const Settings& settings, const Trip& trip) {
    return trip.speed.value_or(settings.speed);
}

Requirement requirement_for(const Settings& settings, const Trip& trip) {
    return {trip.start, trip.goal, options_for(settings, trip).offset, trip.within, trip.expect};
}

} // namespace fourcorner
