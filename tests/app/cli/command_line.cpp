#include "command_line.hpp"

#include <cli/run.hpp>

#include <sstream>

namespace fourcorner::test {

std::vector<Json> Ran::json_lines() const {
    return json_lines_of(out);
}

std::vector<Json> json_lines_of(const std::string& text) {
    std::vector<Json> lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);) {
        lines.push_back(Json::parse(line));
    }
    return lines;
}

Ran run_cli(const Words& words, std::string_view input) {
    const TempFolder folder;
    const std::array streams{std::fopen(as_word(folder.write("in", input)).c_str(), "rb"),
                             std::fopen(as_word(folder.path() / "out").c_str(), "wb"),
                             std::fopen(as_word(folder.path() / "err").c_str(), "wb")};
    cli::Console console(streams[0], streams[1], streams[2]);
    const cli::Exit exit = cli::run(words, console);
    for (std::FILE* stream : streams) {
        std::fclose(stream);
    }
    return {static_cast<int>(exit), contents_of(folder.path() / "out"),
            contents_of(folder.path() / "err")};
}

std::string as_word(const std::filesystem::path& path) {
    return path.generic_string();
}

std::string example(const std::string& name) {
    return as_word(source_path("scenes/" + name + ".json"));
}

void expect_refusal(const Ran& ran, const std::string& message) {
    EXPECT_EQ(ran.status, 2) << message;
    EXPECT_EQ(ran.out, "");
    EXPECT_THAT(ran.err, testing::HasSubstr(message));
}

} // namespace fourcorner::test
