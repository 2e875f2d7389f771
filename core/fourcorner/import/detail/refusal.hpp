#pragma once

#include <fourcorner/scene/detail/paths.hpp>
#include <fourcorner/scene/result.hpp>

#include <filesystem>
#include <new>
#include <stdexcept>

namespace fourcorner::detail {

/// An error in a level, naming the file and the place. The readers throw it, and `catch_refusal`
/// turns it into a `Result` before it can leave the library.
class Refusal : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

template <class T>
[[nodiscard]] T or_refuse(Result<T> result) {
    if (!result) {
        throw Refusal(result.error().message);
    }
    return std::move(*result);
}

/// The result of `work` on the level in `file`, or why it was refused.
template <class Work>
[[nodiscard]] auto catch_refusal(const std::filesystem::path& file, Work work)
    -> Result<decltype(work())> {
    try {
        return work();
    } catch (const Refusal& refusal) {
        return tl::unexpected(Error{refusal.what()});
    } catch (const std::bad_alloc&) {
        return failure(path_text(file), "is too large for the memory that is free");
    } catch (const std::filesystem::filesystem_error&) {
        // On Windows, only text that is valid Unicode can be made into a path.
        return failure(path_text(file), "names a file in a way that this system cannot read");
    }
}

} // namespace fourcorner::detail
