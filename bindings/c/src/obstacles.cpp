#include "boundary.hpp"
#include "live_scene.hpp"
#include "values.hpp"

using namespace fourcorner;
using namespace fourcorner::c;

fourcorner_error fourcorner_add_obstacle(fourcorner_scene* scene, const fourcorner_shape* shape,
                                         uint32_t* id) {
    return guarded([&] {
        const ObstacleId added = required(scene, "scene").live.add(shape_from(shape));
        if (id) {
            *id = added;
        }
    });
}

fourcorner_error fourcorner_set_shape(fourcorner_scene* scene, uint32_t id,
                                      const fourcorner_shape* shape) {
    return guarded([&] { required(scene, "scene").live.set_shape(id, shape_from(shape)); });
}

fourcorner_error fourcorner_move_obstacle(fourcorner_scene* scene, uint32_t id,
                                          fourcorner_point by) {
    return guarded([&] {
        LiveScene& live = required(scene, "scene").live;
        live.set_shape(id, translated(live.shape(id), point_from(by)));
    });
}

fourcorner_error fourcorner_remove_obstacle(fourcorner_scene* scene, uint32_t id) {
    return guarded([&] { required(scene, "scene").live.remove(id); });
}

fourcorner_error fourcorner_set_open(fourcorner_scene* scene, uint32_t id, bool is_open) {
    return guarded([&] { required(scene, "scene").live.set_open(id, is_open); });
}

fourcorner_error fourcorner_find_obstacles(const fourcorner_scene* scene, const char* name,
                                           uint32_t* ids, uint32_t capacity, uint32_t* count) {
    return guarded([&] {
        const auto& obstacles = required(scene, "scene").live.scene().obstacles;
        const std::string_view wanted = required_text(name, "name");
        std::vector<uint32_t> found;
        for (ObstacleId id = 0; id < obstacles.size() && !wanted.empty(); ++id) {
            if (obstacles[id].name == wanted) {
                found.push_back(id);
            }
        }
        write_list<uint32_t>(found, ids, capacity, count, "ids");
    });
}
