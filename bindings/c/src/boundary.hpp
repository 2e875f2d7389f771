#pragma once

#include <fourcorner/fourcorner.h>
#include <fourcorner/scene/result.hpp>

#include <algorithm>
#include <cstring>
#include <span>
#include <stdexcept>

/// What every function of the C library does with its arguments, its results and its errors.
namespace fourcorner::c {

class CallError : public std::runtime_error {
public:
    CallError(fourcorner_error error, const std::string& message)
        : std::runtime_error(message), code(error) {}

    fourcorner_error code;
};

/// Keeps the message of the exception in hand for `fourcorner_error_message`, and gives its code.
[[nodiscard]] fourcorner_error note_exception() noexcept;

/// Runs the body of a function, so that no exception leaves it.
template <class Body>
fourcorner_error guarded(const Body& body) noexcept {
    try {
        body();
        return FOURCORNER_OK;
    } catch (...) {
        return note_exception();
    }
}

[[noreturn]] void refuse(std::string_view argument, std::string_view cause);

template <class T>
T& required(T* pointer, std::string_view name) {
    if (!pointer) {
        refuse(name, "is null");
    }
    return *pointer;
}

inline std::string_view required_text(const char* text, std::string_view name) {
    return &required(text, name);
}

/// A list may be null only if it is empty.
template <class T>
std::span<T> list_at(T* first, std::size_t count, std::string_view name) {
    return count == 0 ? std::span<T>() : std::span<T>(&required(first, name), count);
}

template <class T>
T or_bad_input(Result<T> result) {
    if (!result) {
        throw CallError(FOURCORNER_BAD_INPUT, result.error().message);
    }
    return *std::move(result);
}

/// How much of a struct both the caller and this library know. The caller may have been compiled
/// against an earlier header or a later one. So a new member must lie wholly past the struct's
/// released size, and not in the padding at its end.
template <class Struct>
std::size_t shared_size(const Struct* given, std::string_view name) {
    constexpr std::uint32_t beyond_any = 4096;
    const std::uint32_t size = required(given, name).size;
    if (size <= sizeof(size) || size > beyond_any || size % alignof(Struct) != 0) {
        refuse(name, "has the wrong size: start from its fourcorner_default_* function");
    }
    return std::min<std::size_t>(size, sizeof(Struct));
}

/// `given`, with `defaults` for the members that its caller does not know.
template <class Struct>
Struct read_struct(const Struct* given, Struct defaults, std::string_view name) {
    std::memcpy(&defaults, given, shared_size(given, name));
    return defaults;
}

/// The same for options, which may be left out.
template <class Struct>
Struct read_options(const Struct* given, const Struct& defaults) {
    return given ? read_struct(given, defaults, "options") : defaults;
}

/// A struct of the caller's for a result. It is checked before the work, and written after it.
template <class Struct>
class Output {
public:
    Output(Struct* target, std::string_view name)
        : target_(target), size_(shared_size(target, name)) {}

    void write(Struct result) const {
        result.size = target_->size;
        std::memcpy(target_, &result, size_);
    }

private:
    Struct* target_;
    std::size_t size_;
};

void require_room(std::size_t needed, std::size_t capacity, std::string_view name);

/// Sets `*count`, and then copies `items` into the caller's buffer if they fit.
template <class Item, class Count>
void write_list(std::span<const Item> items, Item* buffer, Count capacity, Count* count,
                std::string_view name) {
    required(count, "count") = static_cast<Count>(items.size());
    require_room(items.size(), capacity, name);
    std::ranges::copy(items, list_at(buffer, capacity, name).begin());
}

} // namespace fourcorner::c
