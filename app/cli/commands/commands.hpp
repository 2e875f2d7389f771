#pragma once

#include <cli/failure.hpp>
#include <cli/input/input.hpp>

/// Each command is in its own file. Each throws `Failure` for bad input.
namespace fourcorner::cli {

void route_command(const Input& input, const Arguments& arguments, Console& console);
void follow_command(const Input& input, const Arguments& arguments, Console& console);
void render_command(Input input, const Arguments& arguments, Console& console);
void bake_command(const Input& input, const Arguments& arguments, Console& console);
void import_command(Input input, const Arguments& arguments, Console& console);
void export_command(Input input, const Arguments& arguments, Console& console);

/// Opens its files in turn, and goes on after one that is bad.
[[nodiscard]] Exit check_command(const Arguments& arguments, Console& console);

} // namespace fourcorner::cli
