#pragma once

#include <functional>
#include <iosfwd>
#include <string>
#include <string_view>

namespace pugi {
class xml_node;
} // namespace pugi

namespace fourcorner::detail {

/// Adds the JSON object in `text` to `document`, laid out as `Markup` describes. Throws a `Refusal`
/// that starts with `file` if it is not JSON or is past a limit.
void build_from_json(pugi::xml_node document, std::string_view text, std::string_view file);

/// Where a node that `build_from_json` made was, such as "layers[2].objects[0]".
[[nodiscard]] std::string json_path_of(pugi::xml_node node);

/// Shows `visit` each key of the outermost object, until it answers false or the JSON goes wrong.
void visit_outer_keys(std::istream& json, const std::function<bool(std::string_view)>& visit);

} // namespace fourcorner::detail
