#include <fourcorner/import/level.hpp>

#include <fourcorner/import/detail/assemble.hpp>
#include <fourcorner/import/detail/refusal.hpp>
#include <fourcorner/import/detail/summary.hpp>
#include <fourcorner/import/open.hpp>
#include <fourcorner/scene/detail/paths.hpp>

namespace fourcorner {

Result<Level> Level::read(const std::filesystem::path& file, std::string_view name) {
    return detail::catch_refusal(file, [&] {
        const bool is_named = !name.empty() && kind_of(file) == FileKind::ldtk_project;
        auto data = std::make_shared<detail::ProjectData>(
            detail::find_levels(std::array{file}, is_named ? std::vector{std::string(name)}
                                                           : std::vector<std::string>()));
        data->levels.resize(1);
        detail::read_levels(*data, {});
        const detail::LevelSource& level = data->levels.front();
        if (!level.data) {
            throw detail::Refusal(level.scene ? detail::path_text(file) +
                                                    ": is a Moving AI map, which has no layers"
                                              : level.error);
        }
        return Level(std::move(data));
    });
}

const std::filesystem::path& Level::file() const {
    return data_->levels.front().file;
}

const std::vector<std::filesystem::path>& Level::files() const {
    return data_->files;
}

const std::string& Level::name() const {
    return data_->levels.front().data->name;
}

const std::vector<std::string>& Level::names_in_project() const {
    static const std::vector<std::string> none;
    return name().empty() ? none : data_->all_names;
}

std::vector<LayerSummary> Level::layers() const {
    return detail::summarise(*data_->levels.front().data);
}

std::optional<std::string> Level::default_rule() const {
    return detail::default_rule(*data_->levels.front().data);
}

Result<OpenedScene> Level::solidify(std::span<const std::string> rules) const {
    return detail::catch_refusal(file(), [&] {
        return detail::assemble_scene(*data_, {{rules.begin(), rules.end()}});
    });
}

} // namespace fourcorner
