#include <cli/commands/bake.hpp>

#include <cli/commands/commands.hpp>
#include <cli/output/destination.hpp>

#include <fourcorner/geometry/detail/checked.hpp>
#include <fourcorner/scene/detail/paths.hpp>
#include <fourcorner/world/detail/shape_space.hpp>

#include <fmt/format.h>

#include <fstream>

namespace fourcorner::cli {
namespace {

constexpr const char* doors_bar_a_bake =
    ": not baked: doors and ways change where the agent can go";
constexpr const char* too_intricate = ": not baked: it is too intricate to bake within 512 MB";

BakedWorld bake_scene(const Input& input, Console& console) {
    const Settings& settings = input.scene.settings;
    BakedWorld baked(world_of(input.scene), settings.offset, settings.agent.value_or(Agent{}),
                     console.progress("Baking"));
    if (baked.is_prepared()) {
        console.note(fmt::format("{}: baked into {:.1f} MB", input.file,
                                 static_cast<double>(baked.bytes()) / (1U << 20U)));
    }
    return baked;
}

/// A bake may be larger than `read_file` allows.
std::string read_bake_bytes(const std::string& file) {
    constexpr std::size_t most = std::size_t{512} << 20U;
    std::ifstream stream(std::filesystem::path(file), std::ios::binary);
    std::string bytes;
    std::array<char, 1U << 16U> block{};
    while (stream.read(block.data(), block.size()).gcount() > 0) {
        if (bytes.size() >= most) {
            throw Failure(file + ": this is not a bake: it is over 512 MB");
        }
        bytes.append(block.data(), static_cast<std::size_t>(stream.gcount()));
    }
    if (!stream.eof()) {
        throw Failure(file + ": cannot read: " + std::generic_category().message(errno));
    }
    return bytes;
}

BakedWorld load_bake(const std::string& file, const Scene& scene) {
    const std::string bytes = read_bake_bytes(file);
    std::string refusal;
    auto baked =
        BakedWorld::load(std::as_bytes(std::span(bytes)), world_of(scene), scene.settings.offset,
                         scene.settings.agent.value_or(Agent{}), &refusal);
    if (!baked) {
        throw Failure(fmt::format("{}: {}\nMake a new one with `fourcorner bake`.", file, refusal));
    }
    return std::move(*baked);
}

} // namespace

std::optional<BakedWorld> bake_for_batch(const Input& input, const Arguments& arguments,
                                         Console& console) {
    if (!arguments.bake && !arguments.baked_file) {
        return std::nullopt;
    }
    if (!input.binding.game.mechanics.empty()) {
        console.warn(input.file + doors_bar_a_bake);
        return std::nullopt;
    }
    if (const Router router = input.scene.settings.router; router != Router::shortest) {
        console.warn(fmt::format("{}: not baked: {} is for --router shortest, and this is {}",
                                 input.file, arguments.bake ? "--bake" : "--baked",
                                 name_of(router)));
        return std::nullopt;
    }
    BakedWorld baked =
        arguments.bake ? bake_scene(input, console) : load_bake(*arguments.baked_file, input.scene);
    if (!baked.is_prepared()) {
        console.warn(input.file + too_intricate);
    }
    return baked;
}

void bake_command(const Input& input, const Arguments& arguments, Console& console) {
    if (arguments.output == "-" || fourcorner::detail::is_pipe_or_device(arguments.output)) {
        throw Failure("a bake is not text, so -o must name a file");
    }
    const Destination destination(arguments, input, ".bake", console);
    if (!input.binding.game.mechanics.empty()) {
        throw Failure(input.file + doors_bar_a_bake);
    }
    const BakedWorld baked = bake_scene(input, console);
    if (!baked.is_prepared()) {
        throw Failure(input.file + too_intricate);
    }
    const auto body = fourcorner::detail::checked_body(baked.offset(), baked.agent());
    if (!is_rectilinear(fourcorner::detail::Space(baked.world(), body))) {
        console.warn(input.file + ": loading this bake will save no time: that takes a box agent "
                                  "among rectangles");
    }
    const std::vector<std::byte> bytes = baked.save();
    destination.write(std::string_view{reinterpret_cast<const char*>(bytes.data()), bytes.size()});
}

} // namespace fourcorner::cli
