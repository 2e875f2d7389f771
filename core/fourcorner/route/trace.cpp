#include <fourcorner/route/trace.hpp>

namespace fourcorner {
namespace {

void apply_event(Replay& state, const Event& event) {
    switch (event.kind) {
    case Event::Kind::lay_dots:
        for (std::size_t i = 0; i < event.count; ++i) {
            const double share = static_cast<double>(i) / static_cast<double>(event.count);
            const Position raw{std::lerp(event.from.x, event.to.x, share),
                               std::lerp(event.from.y, event.to.y, share)};
            state.dots.push_back({raw, raw});
        }
        state.dropped.resize(event.count);
        break;
    case Event::Kind::move_dot:
        state.dots.at(event.dot) = {state.dots.at(event.dot).raw, event.to, event.obstacle,
                                    event.corner};
        break;
    case Event::Kind::collapse_head:
    case Event::Kind::collapse_tail:
        for (std::size_t i = 0; i < event.count; ++i) {
            state.dots.at(event.dot + i).adjusted = event.to;
        }
        break;
    case Event::Kind::drop_unfit:
    case Event::Kind::drop_cut_off:
        state.dropped.at(event.dot) = true;
        break;
    case Event::Kind::settle:
        state.settled.push_back({event.from, event.to});
        break;
    default:
        break;
    }
    const auto first = state.path.begin() + static_cast<std::ptrdiff_t>(event.first);
    const auto gap = state.path.erase(first, first + static_cast<std::ptrdiff_t>(event.removed));
    state.path.insert(gap, event.inserted.begin(), event.inserted.end());
}

} // namespace

Stage stage_of(const Event& event) {
    switch (event.kind) {
    case Event::Kind::lay_dots:
        return Stage::dots;
    case Event::Kind::move_dot:
        return Stage::corners;
    case Event::Kind::collapse_head:
    case Event::Kind::collapse_tail:
        return Stage::collapse;
    case Event::Kind::drop_unfit:
    case Event::Kind::drop_cut_off:
    case Event::Kind::join:
    case Event::Kind::detour:
        return Stage::repair;
    case Event::Kind::pull:
    case Event::Kind::shortcut:
        return Stage::tighten;
    case Event::Kind::settle:
        return Stage::search;
    case Event::Kind::finish:
        break;
    }
    return Stage::route;
}

Replay replay(const Trace& trace, std::size_t count) {
    Replay state;
    for (const Event& event : std::span(trace.events).first(std::min(count, trace.events.size()))) {
        apply_event(state, event);
    }
    return state;
}

} // namespace fourcorner
