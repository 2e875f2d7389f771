#include <cli/run.hpp>

#include <csignal>
#include <vector>

int main(int argc, char** argv) {
    // A write past `ulimit -f` then fails as on a full disk, and leaves no temporary file behind.
    std::signal(SIGXFSZ, SIG_IGN);
    fourcorner::cli::Console console(stdin, stdout, stderr);
    const std::vector<std::string> words(argv + 1, argv + argc);
    return static_cast<int>(fourcorner::cli::run(words, console));
}
