#include "boundary.hpp"
#include "live_scene.hpp"
#include "values.hpp"

using namespace fourcorner;
using namespace fourcorner::c;

fourcorner_error fourcorner_bake(fourcorner_scene* scene, const fourcorner_agent* agent) {
    return guarded([&] {
        LiveScene& live = required(scene, "scene").live;
        const RouteOptions body = options_for_agent(agent, live.scene().settings);
        live.use_bake(BakedWorld(live.world(), body.offset, body.agent, {}));
    });
}

fourcorner_error fourcorner_save_bake(const fourcorner_scene* scene, void* bytes, size_t capacity,
                                      size_t* count) {
    return guarded([&] {
        const auto& bake = required(scene, "scene").live.bake();
        if (!bake) {
            refuse("the scene", "has not been baked since it last changed");
        }
        write_list<std::byte>(bake->save(), static_cast<std::byte*>(bytes), capacity, count,
                              "bytes");
    });
}

fourcorner_error fourcorner_load_bake(fourcorner_scene* scene, const fourcorner_agent* agent,
                                      const void* bytes, size_t count) {
    return guarded([&] {
        LiveScene& live = required(scene, "scene").live;
        const RouteOptions body = options_for_agent(agent, live.scene().settings);
        std::string refusal;
        auto bake = BakedWorld::load(list_at(static_cast<const std::byte*>(bytes), count, "bytes"),
                                     live.world(), body.offset, body.agent, &refusal);
        if (!bake) {
            throw CallError(FOURCORNER_BAD_INPUT, refusal);
        }
        live.use_bake(*std::move(bake));
    });
}
