#pragma once

#include <picture/layers.hpp>
#include <picture/theme.hpp>

#include <fourcorner/scene/result.hpp>

#include <filesystem>
#include <vector>

namespace fourcorner::editor {

inline constexpr std::array interface_scales{1.0, 1.25, 1.5, 1.75, 2.0};

/// What is remembered from one run to the next.
struct Preferences {
    int window_width = 1280;
    int window_height = 720;
    picture::Theme theme = picture::Theme::dark;
    /// Of the interface. 0 follows the screen.
    double scale = 0;
    picture::Layers layers;
    bool snap = true;
    /// The latest first.
    std::vector<std::filesystem::path> recent_files;

    void add_recent(const std::filesystem::path& file);

    friend bool operator==(const Preferences&, const Preferences&) = default;
};

/// `$XDG_CONFIG_HOME/fourcorner`, or else `~/.config/fourcorner`. Empty if there is no home.
[[nodiscard]] std::filesystem::path user_config_folder();

/// Whatever is missing or makes no sense takes its default.
[[nodiscard]] Preferences load_preferences(const std::filesystem::path& folder);
[[nodiscard]] Result<void> save_preferences(const Preferences& preferences,
                                            const std::filesystem::path& folder);

} // namespace fourcorner::editor
