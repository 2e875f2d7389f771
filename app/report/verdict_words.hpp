#pragma once

#include <report/names.hpp>

/// Why a trip passes or fails, in the designer's words. Each is a single line.
namespace fourcorner::report {

/// Whether the verdict's gap is what stops a trip that should be made.
[[nodiscard]] bool blames_gap(const Requirement& trip, const Verdict& verdict);

/// Why an answer is not `ok`, with the names and the numbers.
[[nodiscard]] std::string failure_words(const BoundScene& bound, std::size_t answer,
                                        const QuestVerdict& verdict);
/// The same in two or three words, for a list: "gap 8, needs 10".
[[nodiscard]] std::string brief_failure_words(const BoundScene& bound, std::size_t answer,
                                              const QuestVerdict& verdict);
/// Where to look for that failure: the gap, the door, the fatal step, the start or the goal.
[[nodiscard]] Position failure_place(const BoundScene& bound, std::size_t answer,
                                     const QuestVerdict& verdict);

/// "Take key, then open gate". A long list keeps its last steps.
[[nodiscard]] std::string steps_words(const BoundScene& bound, std::span<const Step> steps);
/// "stairs is broken: there is no level "cave"".
[[nodiscard]] std::string broken_way_words(const BoundScene& bound, std::size_t trigger);
/// A sentence for each broken way, and one if some pockets may be left out.
[[nodiscard]] std::vector<std::string> check_warnings(const BoundScene& bound,
                                                      const GameFindings& found);

/// "Largest agent: 8 wide (offset 4)", or "No agent gets through". `agent` is the trip's.
[[nodiscard]] std::string largest_agent_words(const Verdict& verdict, const Agent& agent = {});

} // namespace fourcorner::report
