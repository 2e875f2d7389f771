#include <fourcorner/scene/detail/trip_fields.hpp>

namespace fourcorner::detail {

Trip trip_from(const Fields& fields) {
    fields.require("start");
    fields.require("goal");
    const std::string expect = fields.text("expect").value_or("reached");
    if (expect != "reached" && expect != "blocked") {
        fields.refuse("expect", R"("reached" or "blocked")");
    }
    return {.name = fields.text("name").value_or(""),
            .start = *fields.point("start"),
            .goal = *fields.point("goal"),
            .offset = fields.number("offset", 0, offset_limit.units()),
            .speed = fields.positive("speed"),
            .expect = expect == "blocked" ? Expect::blocked : Expect::reached,
            .within = fields.number("within", 0, coord_limit.units()).value_or(0)};
}

} // namespace fourcorner::detail
