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

/// Runs a line of shell in `folder`, where "$fourcorner" is the real program.
Ran run_shell(const std::string& line, const TempFolder& folder);

/// The path of a scene in scenes/, by its stem.
[[nodiscard]] std::string example(const std::string& name);

/// Exit status 2, no results, and `message` among the errors.
void expect_refusal(const Ran& ran, const std::string& message);

} // namespace fourcorner::test
