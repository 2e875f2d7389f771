#include <editor/storage/scene_link.hpp>

#include <report/printable.hpp>

#include <fourcorner/import/link.hpp>
#include <fourcorner/scene/text.hpp>

#include <fmt/format.h>
#include <zlib.h>

namespace fourcorner::editor {

namespace {

constexpr std::string_view link_key = "scene=";
constexpr std::string_view link_version = "1";
constexpr std::string_view base64url =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

tl::unexpected<Error> bad_link(std::string why) {
    return tl::unexpected(Error{std::move(why)});
}

tl::unexpected<Error> link_cut_short() {
    return bad_link("The link is cut short. Some chat and mail programs shorten long links: ask "
                    "for it again in a text file, or for the scene's file.");
}

std::string to_base64url(std::string_view bytes) {
    std::string text;
    unsigned bits = 0;
    unsigned count = 0;
    for (const char byte : bytes) {
        bits = bits << 8U | static_cast<unsigned char>(byte);
        for (count += 8; count >= 6; count -= 6) {
            text += base64url[bits >> (count - 6) & 63U];
        }
    }
    return count == 0 ? text : text + base64url[bits << (6 - count) & 63U];
}

/// Stops at the first other character, such as the bracket or full stop of a sentence round a link.
std::string from_base64url(std::string_view text) {
    std::string bytes;
    unsigned bits = 0;
    unsigned count = 0;
    for (const char digit : text.substr(0, text.find_first_not_of(base64url))) {
        bits = bits << 6U | static_cast<unsigned>(base64url.find(digit));
        count += 6;
        if (count >= 8) {
            count -= 8;
            bytes += static_cast<char>(bits >> count & 255U);
        }
    }
    return bytes;
}

std::string deflated(std::string_view text) {
    const auto length = static_cast<uLong>(text.size());
    uLongf size = compressBound(length);
    std::string packed(size, '\0');
    if (compress(reinterpret_cast<Bytef*>(packed.data()), &size,
                 reinterpret_cast<const Bytef*>(text.data()), length) != Z_OK) {
        throw std::bad_alloc();
    }
    packed.resize(size);
    return packed;
}

Result<std::string> inflated(std::string packed) {
    z_stream stream{};
    if (inflateInit(&stream) != Z_OK) {
        throw std::bad_alloc();
    }
    std::string text(max_link_unpacked_bytes + 1, '\0');
    stream.next_in = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(text.data());
    stream.avail_out = static_cast<uInt>(text.size());
    const int status = inflate(&stream, Z_FINISH);
    text.resize(stream.total_out);
    inflateEnd(&stream);
    if (text.size() > max_link_unpacked_bytes) {
        return bad_link(fmt::format("The link unpacks to more than {} MB, which is the limit.",
                                    max_link_unpacked_bytes >> 20U));
    }
    if (status == Z_BUF_ERROR) {
        return link_cut_short();
    }
    if (status != Z_STREAM_END) {
        return bad_link("The link is damaged: some of its characters were changed or left out.");
    }
    return text;
}

/// A name that is safe to show, and to suggest for a file.
std::string name_for_link(std::string_view wanted) {
    const std::string stem = std::filesystem::path(wanted).stem().string();
    const bool is_plain = !stem.empty() && stem.size() <= 200 && !stem.starts_with('.') &&
                          stem.find_first_of("*\\") == std::string::npos &&
                          report::printable(stem) == stem;
    return (is_plain ? stem : "scene") + ".json";
}

} // namespace

Result<std::string> link_fragment(Scene scene, std::string_view name) {
    scene = detached(std::move(scene));
    scene.backdrop.reset();
    const std::string text = name_for_link(name) + "\n" + scene_text(scene);
    if (text.size() <= max_link_unpacked_bytes) {
        std::string fragment =
            fmt::format("{}{}.{}", link_key, link_version, to_base64url(deflated(text)));
        if (fragment.size() <= max_link_characters) {
            return fragment;
        }
    }
    return bad_link("The scene is too large for a link, which holds " +
                    count_text(max_link_characters) + " characters. Send its file instead.");
}

bool is_scene_link(std::string_view fragment) {
    return fragment.starts_with(link_key);
}

Result<SceneInLink> read_link(std::string_view fragment) {
    const std::size_t point = fragment.find('.');
    if (!is_scene_link(fragment) || point == std::string_view::npos) {
        return link_cut_short();
    }
    if (fragment.substr(link_key.size(), point - link_key.size()) != link_version) {
        return bad_link("The link was made by a later release of Fourcorner than this one.");
    }
    const auto text = inflated(from_base64url(fragment.substr(point + 1)));
    if (!text) {
        return tl::unexpected(text.error());
    }
    const std::size_t line_end = std::min(text->find('\n'), text->size());
    const std::string name = name_for_link(text->substr(0, line_end));
    auto loaded = parse_scene(std::string_view(*text).substr(line_end), name);
    if (!loaded) {
        return tl::unexpected(loaded.error());
    }
    if (loaded->scene.source) {
        return bad_link("The link names a level's file, and does not hold its walls.");
    }
    loaded->scene.backdrop.reset();
    return SceneInLink{name, std::move(*loaded)};
}

} // namespace fourcorner::editor
