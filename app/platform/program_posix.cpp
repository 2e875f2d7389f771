#include <platform/program.hpp>

#include <csignal>

namespace fourcorner::platform {

CommandLine start_program(int argc, char** argv) {
    std::signal(SIGXFSZ, SIG_IGN);
    return {.words = {argv + 1, argv + argc}};
}

void tell_user(std::FILE* stream, const std::string& text) {
    std::fputs(text.c_str(), stream);
}

} // namespace fourcorner::platform
