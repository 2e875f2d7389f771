#include <cli/check/reports.hpp>
#include <report/json/check_json.hpp>
#include <report/verdict_words.hpp>
#include <report/wording.hpp>

#include <fmt/format.h>

namespace fourcorner::cli {

void print_text_report(const CheckedFile& checked, const Arguments& arguments, Console& console) {
    const Input& input = *checked.input;
    for (const Finding& finding : checked.findings(arguments, arguments.verbose)) {
        const char* mild = finding.kind == Finding::Kind::pass ? "ok" : "warning";
        // A trip that could not be checked has no place, though it may have a level.
        std::string place = report::level_place_words(input.scene, finding.place) + ": ";
        if (finding.answer && input.binding.game.quests[*finding.answer].failure) {
            const auto level = input.binding.answers[*finding.answer].level;
            place = level ? report::printable(input.scene.levels[*level].name) + ": " : "";
        }
        console.print(fmt::format("{}: {}{}: {}{}{}\n", report::printable(checked.file), place,
                                  finding.is_error ? "error" : mild, finding.subject,
                                  finding.subject.empty() ? "" : ": ", finding.words));
    }
}

void print_json_report(const CheckedFile& checked, Console& console) {
    report::write_check_json(checked.input->bound(), checked.found, checked.file,
                             [&](std::string_view line) { console.print(line); });
}

} // namespace fourcorner::cli
