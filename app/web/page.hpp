#pragma once

#include <platform/host.hpp>

#include <emscripten/val.h>

namespace fourcorner::web {

using Value = emscripten::val;

/// What to do with the value of a JavaScript promise.
struct Reply {
    std::function<void(const Value&)> take;

    void send(const Value& value) const { take(value); }
};

/// What the editor asks of the page's scripts. `PageServices` in page/editor.d.ts is the other
/// side.
class Page {
public:
    explicit Page(Value services) : services_(std::move(services)) {}

    template <class Result = void, class... Arguments>
    Result call(const char* name, const Arguments&... arguments) const {
        return services_.call<Result>(name, arguments...);
    }

    /// Calls a service that takes time. `then` runs between frames, unless the user cancels.
    template <class... Arguments>
    void ask(const char* name, std::function<void(const Value&)> then,
             const Arguments&... arguments) const {
        services_.call<void>("replyWhenDone", call<Value>(name, arguments...),
                             Reply{std::move(then)});
    }

    template <class T>
    [[nodiscard]] T get(const char* name) const {
        return services_[name].as<T>();
    }

private:
    Value services_;
};

} // namespace fourcorner::web
