#include "boundary.hpp"
#include "live_scene.hpp"
#include "values.hpp"

#include <report/json/check_json.hpp>
#include <report/verdict_words.hpp>

#include <fourcorner/scene/scene_file.hpp>

#include <fmt/format.h>

namespace fourcorner::c {
namespace {

/// Checks `scene`, which is that of `live`, perhaps with other trips.
KeptReport report_on(const Scene& scene, const LiveScene& live, bool finds_narrow_gaps) {
    const Binding binding = bind_trips(scene);
    if (!binding.errors.empty()) {
        throw CallError(FOURCORNER_BAD_INPUT, binding.errors.front());
    }
    CheckOptions options = check_options_for(scene.settings);
    options.finds_narrow_gaps = finds_narrow_gaps;
    const GameFindings found = check_game(live.world_at_start(), binding.game, options);

    const report::BoundScene bound{scene, binding};
    KeptReport kept{.warnings = live.warnings() + as_lines(binding.warnings) +
                                as_lines(report::check_warnings(bound, found))};
    if (found.verdicts.empty()) {
        kept.warnings += "Nothing was checked: there are no trips\n";
    }
    report::write_check_json(bound, found, {}, [&](std::string_view line) { kept.json += line; });
    for (std::size_t i = 0; i < found.verdicts.size(); ++i) {
        const QuestVerdict& verdict = found.verdicts[i];
        kept.messages.push_back(verdict.ok ? "" : report::failure_words(bound, i, verdict));
        kept.verdicts.push_back({0, static_cast<uint32_t>(binding.answers[i].trip),
                                 verdict.max_offset.value_or(-1).units(), nullptr,
                                 static_cast<int32_t>(verdict.status), verdict.ok});
    }
    return kept;
}

KeptReport report_as_asked(LiveScene& live, const fourcorner_check_options& options) {
    const auto check = [&](const Scene& scene) {
        return report_on(scene, live, options.finds_narrow_gaps);
    };
    if (!options.trips) {
        return check(live.scene());
    }
    LoadedScene given = or_bad_input(
        parse_scene(fmt::format(R"({{"trips": {}, "version": 2}})", options.trips), "options"));
    KeptReport kept = live.with_trips(std::move(given.scene.trips), check);
    kept.warnings += as_lines(given.warnings);
    return kept;
}

} // namespace
} // namespace fourcorner::c

using namespace fourcorner::c;

fourcorner_error fourcorner_check(fourcorner_scene* scene, const fourcorner_check_options* options,
                                  fourcorner_report* report) {
    return guarded([&] {
        const Output output(report, "report");
        output.write(fourcorner_default_report());
        auto& [live, kept] = required(scene, "scene");
        kept = report_as_asked(live, read_options(options, fourcorner_default_check_options()));
        const bool passed = !kept.verdicts.empty() && live.errors().empty() &&
                            std::ranges::all_of(kept.verdicts, &fourcorner_verdict::ok);
        output.write({0, static_cast<uint32_t>(kept.verdicts.size()), kept.json.c_str(),
                      kept.warnings.c_str(), passed});
    });
}

fourcorner_error fourcorner_get_verdict(const fourcorner_scene* scene, uint32_t index,
                                        fourcorner_verdict* verdict) {
    return guarded([&] {
        const KeptReport& kept = required(scene, "scene").report;
        const Output output(verdict, "verdict");
        if (index >= kept.verdicts.size()) {
            throw CallError(FOURCORNER_NO_SUCH_ID,
                            fmt::format("the latest check has no verdict {}", index));
        }
        fourcorner_verdict found = kept.verdicts[index];
        found.message = kept.messages[index].c_str();
        output.write(found);
    });
}
