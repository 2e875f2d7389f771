#include <cli/run.hpp>
#include <platform/program.hpp>

int main(int argc, char** argv) {
    const auto [words, unexpanded] = fourcorner::platform::start_program(argc, argv);
    fourcorner::cli::Console console(stdin, stdout, stderr);
    return static_cast<int>(fourcorner::cli::run(words, console, unexpanded));
}
