#pragma once

#include "support/files.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace fourcorner::test {

using Json = nlohmann::json;
using Words = std::vector<std::string>;

/// What came of running the command line.
struct Ran {
    int status = -1;
    std::string out;
    std::string err;

    [[nodiscard]] std::vector<Json> json_lines() const;
};

[[nodiscard]] std::vector<Json> json_lines_of(const std::string& text);

/// Runs the command line in this process, with `input` as its standard input.
Ran run_cli(const Words& words, std::string_view input = "");

/// Runs a line of the system's shell in `folder`. The variable `fourcorner` is the real program.
Ran run_shell(const std::string& line, const TempFolder& folder);
/// The same for the real program alone, with `words` after its name.
Ran run_program(const std::string& words, const TempFolder& folder);

/// Gives `file` a second name.
void make_alias(const std::filesystem::path& file, const std::filesystem::path& alias);

/// A path as a word of the command line, and as the program prints it.
[[nodiscard]] std::string as_word(const std::filesystem::path& path);

/// The path of a scene in scenes/, by its stem.
[[nodiscard]] std::string example(const std::string& name);

/// Exit status 2, no results, and `message` among the errors.
void expect_refusal(const Ran& ran, const std::string& message);

} // namespace fourcorner::test
