#include "boundary.hpp"

#include <fmt/format.h>

#include <array>

namespace fourcorner::c {
namespace {

/// It has a fixed size, so that it can still be written once memory has run out.
thread_local std::array<char, 2048> error_message{};

fourcorner_error note(fourcorner_error code, std::string_view message) {
    constexpr std::string_view own_name = "fourcorner: ";
    message.remove_prefix(message.starts_with(own_name) ? own_name.size() : 0);
    std::size_t length = std::min(message.size(), error_message.size() - 1);
    const auto continues_a_character = [](char byte) { return (byte & 0xC0) == 0x80; };
    while (length < message.size() && continues_a_character(message[length])) {
        --length;
    }
    *std::copy_n(message.begin(), length, error_message.begin()) = '\0';
    return code;
}

} // namespace

fourcorner_error note_exception() noexcept {
    try {
        throw;
    } catch (const CallError& error) {
        return note(error.code, error.what());
    } catch (const std::invalid_argument& error) {
        return note(FOURCORNER_BAD_ARGUMENT, error.what());
    } catch (const std::length_error& error) {
        return note(FOURCORNER_TOO_LARGE, error.what());
    } catch (const std::bad_alloc&) {
        return note(FOURCORNER_TOO_LARGE, "there is not enough memory");
    } catch (const std::exception& error) {
        return note(FOURCORNER_INTERNAL_ERROR, error.what());
    } catch (...) {
        return note(FOURCORNER_INTERNAL_ERROR, "an unknown error");
    }
}

void refuse(std::string_view argument, std::string_view cause) {
    throw CallError(FOURCORNER_BAD_ARGUMENT, fmt::format("{} {}", argument, cause));
}

void require_room(std::size_t needed, std::size_t capacity, std::string_view name) {
    if (needed > capacity) {
        throw CallError(FOURCORNER_BUFFER_TOO_SMALL,
                        fmt::format("{} has room for {}, but needs {}", name, capacity, needed));
    }
}

} // namespace fourcorner::c

const char* fourcorner_error_message() {
    return fourcorner::c::error_message.data();
}

const char* fourcorner_version() {
    return FOURCORNER_VERSION;
}
