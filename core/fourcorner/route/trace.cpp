#include <fourcorner/route/trace.hpp>

#include <fourcorner/route/detail/dots.hpp>

namespace fourcorner {
namespace {

std::vector<Dot> dots_laid_by(const Event& event) {
    const detail::DotLine line{
        {detail::to_vec(to_point(event.from)), detail::to_vec(to_point(event.to))},
        static_cast<std::int64_t>(event.count)};
    std::vector<Dot> dots;
    while (dots.size() < event.count) {
        const Position raw = line.position(line.raw(std::ssize(dots)));
        dots.push_back({raw, raw});
    }
    return dots;
}

void apply_event(Replay& state, const Event& event) {
    switch (event.kind) {
    case Event::Kind::lay_dots:
        state.dots = dots_laid_by(event);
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
