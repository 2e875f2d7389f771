#pragma once

#include <fourcorner/geometry/point.hpp>

#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

/// JSON, read one level at a time. What lies deeper stays text, which takes a twentieth of the
/// memory of a tree and is what a save needs for the keys that it does not know.
namespace fourcorner::detail {

/// What is wrong with a text, and where. The reader that catches it adds the file's name.
struct BadInput : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// A fault whose place is a line and a column.
struct NotJson : BadInput {
    using BadInput::BadInput;
};

struct JsonValue {
    enum class Kind : std::uint8_t { null, boolean, number, string, list, object };

    Kind kind = Kind::null;
    /// Its key, if it is a member of an object.
    std::string key{};
    /// The characters of a string, and the JSON of anything else that has not been opened.
    std::string text{};
    double number = 0;
    /// Of a list that is exactly two numbers.
    std::optional<Position> pair{};
    /// What an opened object holds.
    std::vector<JsonValue> members{};
};

/// Takes the items of long lists, opened, as they are read.
struct JsonLists {
    /// The keys of the outermost object whose lists these are. They are left empty there.
    std::vector<std::string_view> keys{};
    /// `root` is as much as has been read. Its last member is the list.
    std::function<void(const JsonValue& root, std::size_t index, const JsonValue& item)> take{};
};

/// Reads a value, opened if it is an object. Throws `BadInput` if it is nested too deep or has
/// too many keys, and `NotJson`, which counts the text as beginning on `first_line`.
[[nodiscard]] JsonValue read_json(std::string_view text, const JsonLists& lists = {},
                                  std::size_t first_line = 1);

/// Calls `take` with each item of a list.
void for_each_item(const JsonValue& list, const std::function<void(const JsonValue&)>& take);

/// The JSON of a value that has not been opened.
[[nodiscard]] std::string json_of(const JsonValue& value);

} // namespace fourcorner::detail
