#pragma once

#include <report/names.hpp>

#include <functional>

namespace fourcorner::report {

/// Gives `write` one line of JSON for each answer, narrow gap and pocket. Each line names `file`,
/// if there is one.
void write_check_json(const BoundScene& bound, const GameFindings& found,
                      std::optional<std::string_view> file,
                      const std::function<void(std::string_view)>& write);

} // namespace fourcorner::report
