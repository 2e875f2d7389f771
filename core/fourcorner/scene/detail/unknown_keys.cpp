#include <fourcorner/scene/detail/unknown_keys.hpp>

#include <fourcorner/scene/text.hpp>

#include <fmt/format.h>

namespace fourcorner::detail {

UnknownKeys UnknownKeyLog::keep(const Fields& fields, std::string_view separator) {
    UnknownKeys kept;
    for (const JsonValue& member : fields.members()) {
        if (!fields.is_known(member.key)) {
            kept.append(kept.empty() ? "" : separator).append(json_string(member.key));
            kept.append(": ").append(json_of(member));
            note(fields, member.key);
        }
    }
    return kept;
}

void UnknownKeyLog::note(const Fields& fields, const std::string& key) {
    constexpr std::size_t most_listed = 20;
    const auto seen = std::ranges::find_if(sightings_, [&](const Sighting& sighting) {
        return sighting.key == key && sighting.first.name == fields.place().name;
    });
    if (seen != sightings_.end()) {
        ++seen->repeats;
    } else if (sightings_.size() < most_listed) {
        sightings_.push_back({fields.place(), key, fields.meant_by(key)});
    } else {
        ++unlisted_;
    }
}

std::vector<std::string> UnknownKeyLog::warnings(std::string_view file) const {
    std::vector<std::string> lines;
    for (const auto& [first, key, meant, repeats] : sightings_) {
        std::string line = fmt::format("{}: unknown key {}", file, excerpt(key));
        if (!first.name.empty()) {
            line += " in " + first.text();
        }
        if (repeats > 0) {
            line += fmt::format(" and {} more", count_text(repeats));
        }
        if (meant) {
            line += fmt::format("; did you mean \"{}\"?", *meant);
        }
        lines.push_back(std::move(line));
    }
    if (unlisted_ > 0) {
        lines.push_back(fmt::format("{}: {} more unknown keys", file, count_text(unlisted_)));
    }
    return lines;
}

} // namespace fourcorner::detail
