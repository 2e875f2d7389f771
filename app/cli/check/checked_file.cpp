#include <cli/check/checked_file.hpp>

#include <report/verdict_words.hpp>
#include <report/wording.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace fourcorner::cli {
namespace {

/// " (crate is walls, object 12)", or nothing if the gap's obstacles have no other names.
std::string origin_note(const Scene& scene, const std::optional<Gap>& gap) {
    const std::string origin = gap ? report::origin_words(scene, *gap) : "";
    return origin.empty() ? "" : " (" + origin + ")";
}

Finding finding_for(const report::BoundScene& bound, std::size_t answer,
                    const QuestVerdict& verdict) {
    const GameQuest& quest = bound.quest(answer);
    if (!verdict.ok) {
        return {
            Finding::Kind::failure,
            true,
            report::failure_place(bound, answer, verdict),
            answer,
            report::trip_words(bound.scene, bound.binding.answers[answer].trip),
            report::failure_words(bound, answer, verdict) +
                (verdict.status == Status::soft_lock ? "" : origin_note(bound.scene, verdict.gap))};
    }
    std::string words = verdict.made ? "" : "Blocked, as expected. ";
    if (!verdict.steps.empty()) {
        words = fmt::format("Made: {}. ", report::steps_words(bound, verdict.steps));
    }
    if (quest.expect == Expect::always) {
        words += "It can never be lost. ";
    }
    return {Finding::Kind::pass,
            false,
            verdict.gap ? verdict.gap->at : to_position(quest.start),
            answer,
            report::answer_words(bound, answer),
            words + report::largest_agent_words(verdict, quest.agent)};
}

/// Pockets of no area share one line: a tile map has many of them when the agent is a whole number
/// of tiles wide.
void add_pockets(std::span<const ArenaPockets> arenas, const Arguments& arguments,
                 std::vector<Finding>& findings) {
    std::vector<Pocket> pockets;
    for (const ArenaPockets& arena : arenas) {
        std::ranges::copy_if(arena.pockets, std::back_inserter(pockets),
                             [](const Pocket& pocket) { return !pocket.intended; });
    }
    std::ranges::stable_sort(pockets, std::greater(), &Pocket::area);
    const auto outside = std::ranges::stable_partition(
        pockets, [](const Pocket& pocket) { return !pocket.outside; });
    for (auto pocket = pockets.begin(); pocket != outside.begin(); ++pocket) {
        Finding& finding = findings.emplace_back(Finding{.kind = Finding::Kind::pocket,
                                                         .is_error = arguments.all_reachable,
                                                         .place = to_position(pocket->at),
                                                         .words = report::pocket_words(*pocket)});
        if (const auto rest = static_cast<std::size_t>(outside.begin() - pocket - 1);
            pocket->area == 0 && rest > 0 && !arguments.verbose) {
            finding.words +=
                fmt::format("; --verbose lists {} like it", report::count_words(rest, "other"));
            break;
        }
    }
    if (!outside.empty()) {
        const bool is_error = arguments.all_reachable && !arguments.allow_outside;
        findings.push_back({.kind = Finding::Kind::outside,
                            .is_error = is_error,
                            .place = to_position(outside.front().at),
                            .words = report::outside_words(outside.size()) +
                                     (is_error ? "; --allow-outside lets it pass" : "")});
    }
}

void examine(CheckedFile& checked, const Arguments& arguments, const Progress& progress) {
    const Input& input = *checked.input;
    checked.warnings = input.warnings;
    if (input.binding.answers.empty() && arguments.targets_elsewhere.empty()) {
        checked.warnings.push_back(no_trips_words(input));
    }
    CheckOptions options = check_options_for(input.scene.settings);
    options.finds_narrow_gaps = arguments.narrow;
    options.parallel = arguments.open.parallel;
    checked.found = check_game(checked.world.emplace(world_of(input.scene)), input.binding.game,
                               options, progress);
    for (const std::string& warning : report::check_warnings(input.bound(), checked.found)) {
        checked.warnings.push_back(input.file + ": " + warning);
    }
}

} // namespace

std::vector<Finding> CheckedFile::findings(const Arguments& arguments, bool lists_passes) const {
    std::vector<Finding> all;
    for (std::size_t answer = 0; answer < found.verdicts.size(); ++answer) {
        if (lists_passes || !found.verdicts[answer].ok) {
            all.push_back(finding_for(input->bound(), answer, found.verdicts[answer]));
        }
    }
    for (const Gap& gap : found.narrow_gaps) {
        all.push_back({.kind = Finding::Kind::narrow_gap,
                       .is_error = arguments.strict,
                       .place = gap.at,
                       .words = report::narrow_gap_words(input->scene, gap) +
                                origin_note(input->scene, gap)});
    }
    add_pockets(found.pockets, arguments, all);
    return all;
}

CheckedFile check_file(const std::string& file, const Arguments& arguments,
                       std::optional<std::vector<Trip>> given_trips, const Progress& progress) {
    CheckedFile checked{file};
    try {
        working_on(file, [&] {
            checked.input = read_input(file, arguments, std::move(given_trips));
            examine(checked, arguments, progress);
        });
    } catch (const Failure& failure) {
        return {file, failure.what()};
    }
    return checked;
}

void Tally::add(const CheckedFile& checked) {
    if (!checked.input) {
        ++unread_files_;
        return;
    }
    ++files_;
    levels_ +=
        std::max<std::size_t>(checked.input->scene.levels.size(), 1) - checked.input->errors.size();
    unread_levels_ += checked.input->errors.size();
    trips_ += checked.found.verdicts.size();
    failed_trips_ +=
        static_cast<std::size_t>(std::ranges::count(checked.found.verdicts, false, &Verdict::ok));
    narrow_gaps_ += checked.found.narrow_gaps.size();
    warnings_ += checked.warnings.size();
    has_all_pockets_ = has_all_pockets_ && checked.found.has_all_pockets;
    for (const ArenaPockets& arena : checked.found.pockets) {
        for (const Pocket& pocket : arena.pockets) {
            (pocket.outside ? outside_pockets_ : pockets_) += pocket.intended ? 0 : 1;
        }
    }
}

std::size_t Tally::failed_pockets() const {
    return arguments_.all_reachable ? pockets_ + (arguments_.allow_outside ? 0 : outside_pockets_)
                                    : 0;
}

std::vector<std::string> Tally::failures() const {
    std::vector<std::string> parts;
    for (const auto& [count, noun] : {std::pair(failed_trips_, "trip"),
                                      {failed_pockets(), "pocket"},
                                      {failed_warnings(), "warning"}}) {
        if (count > 0) {
            parts.push_back(report::count_words(count, noun));
        }
    }
    if (arguments_.all_reachable && !has_all_pockets_) {
        parts.emplace_back("the search for pockets");
    }
    return parts;
}

Exit Tally::exit_status() const {
    if (unread_files_ + unread_levels_ > 0) {
        return Exit::bad_input;
    }
    return failures().empty() ? Exit::answered : Exit::check_failed;
}

std::string Tally::summary() const {
    using report::count_words;
    std::vector<std::string> parts;
    if (const std::vector<std::string> failed = failures();
        failed.size() == 1 && failed_trips_ > 0) {
        parts.push_back(fmt::format("{} failed", failed_trips_));
    } else if (!failed.empty()) {
        parts.push_back(fmt::format("{} failed", fmt::join(failed, " and ")));
    } else if (trips_ > 0 && exit_status() == Exit::answered) {
        parts.emplace_back("none failed");
    }
    if (narrow_gaps_ > 0) {
        parts.push_back(count_words(narrow_gaps_, "narrow gap"));
    }
    if (pockets_ > 0 && !arguments_.all_reachable) {
        parts.push_back(count_words(pockets_, "pocket"));
    }
    for (const auto& [count, noun] :
         {std::pair(unread_files_, "more file"), {unread_levels_, "more level"}}) {
        if (count > 0) {
            parts.push_back(count_words(count, noun) + " could not be checked");
        }
    }
    const std::string where = levels_ + unread_levels_ > files_ ? count_words(levels_, "level")
                                                                : count_words(files_, "file");
    if (trips_ == 0) {
        return fmt::format("Nothing was checked: there are no trips in {}{}{}", where,
                           parts.empty() ? "" : "; ", fmt::join(parts, ", "));
    }
    return fmt::format("Checked {} in {}: {}", count_words(trips_, "trip"), where,
                       fmt::join(parts, ", "));
}

} // namespace fourcorner::cli
