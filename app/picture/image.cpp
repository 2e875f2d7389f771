#include <picture/image.hpp>

#include <fourcorner/scene/detail/paths.hpp>
#include <fourcorner/scene/disk.hpp>

#include <fmt/format.h>
#include <png.h>
#include <turbojpeg.h>

#include <cstring>
#include <memory>
#include <unordered_map>

namespace fourcorner::picture {

namespace {

Result<Image> blank_image(std::int64_t width, std::int64_t height, const std::string& name) {
    if (width > max_image_side || height > max_image_side) {
        return failure(name, fmt::format("is {} × {} pixels, but may be at most {} each way", width,
                                         height, max_image_side));
    }
    return Image{static_cast<int>(width), static_cast<int>(height),
                 std::vector<std::uint8_t>(static_cast<std::size_t>(4 * width * height))};
}

Result<Image> decode_png(std::string_view bytes, const std::string& name) {
    png_image png{};
    png.version = PNG_IMAGE_VERSION;
    const std::unique_ptr<png_image, void (*)(png_image*)> cleanup(&png, png_image_free);
    if (png_image_begin_read_from_memory(&png, bytes.data(), bytes.size()) == 0) {
        return failure(name, png.message);
    }
    png.format = PNG_FORMAT_RGBA;
    auto image = blank_image(png.width, png.height, name);
    if (image && png_image_finish_read(&png, nullptr, image->pixels.data(), 0, nullptr) == 0) {
        return failure(name, png.message);
    }
    return image;
}

Result<Image> decode_jpeg(std::string_view bytes, const std::string& name) {
    const std::unique_ptr<void, int (*)(tjhandle)> decoder(tjInitDecompress(), tjDestroy);
    const auto* data = reinterpret_cast<const unsigned char*>(bytes.data());
    const auto size = static_cast<std::uint32_t>(bytes.size()); // No file that is read is larger.
    int width = 0;
    int height = 0;
    int sampling = 0;
    int colours = 0;
    if (tjDecompressHeader3(decoder.get(), data, size, &width, &height, &sampling, &colours) != 0) {
        return failure(name, tjGetErrorStr2(decoder.get()));
    }
    auto image = blank_image(width, height, name);
    if (image && tjDecompress2(decoder.get(), data, size, image->pixels.data(), width, 0, height,
                               TJPF_RGBA, 0) != 0) {
        return failure(name, tjGetErrorStr2(decoder.get()));
    }
    return image;
}

struct IndexedImage {
    /// Each holds the four bytes of a pixel.
    std::vector<std::uint32_t> palette;
    std::vector<std::uint8_t> indices;
};

/// None if it has more than 256 colours.
std::optional<IndexedImage> with_palette(const Image& image) {
    IndexedImage indexed;
    std::unordered_map<std::uint32_t, std::uint8_t> known;
    for (std::size_t i = 0; i < image.pixels.size(); i += 4) {
        std::uint32_t colour = 0;
        std::memcpy(&colour, &image.pixels[i], 4);
        const auto [entry, is_new] =
            known.try_emplace(colour, static_cast<std::uint8_t>(known.size()));
        if (known.size() > 256) {
            return std::nullopt;
        }
        if (is_new) {
            indexed.palette.push_back(colour);
        }
        indexed.indices.push_back(entry->second);
    }
    return indexed;
}

} // namespace

Result<Image> load_image(const std::filesystem::path& file) {
    return read_file(file).and_then([&](const std::string& bytes) -> Result<Image> {
        if (bytes.starts_with("\x89PNG")) {
            return decode_png(bytes, fourcorner::detail::path_text(file));
        }
        if (bytes.starts_with("\xFF\xD8")) {
            return decode_jpeg(bytes, fourcorner::detail::path_text(file));
        }
        return failure(fourcorner::detail::path_text(file), "is neither a PNG nor a JPEG image");
    });
}

Result<std::string> png_bytes(const Image& image) {
    png_image png{};
    png.version = PNG_IMAGE_VERSION;
    png.width = static_cast<png_uint_32>(image.width);
    png.height = static_cast<png_uint_32>(image.height);
    const std::optional<IndexedImage> indexed = with_palette(image);
    png.format = indexed ? PNG_FORMAT_RGBA_COLORMAP : PNG_FORMAT_RGBA;
    png.colormap_entries = indexed ? static_cast<png_uint_32>(indexed->palette.size()) : 0;
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    std::string bytes(size, '\0');
    if (png_image_write_to_memory(&png, bytes.data(), &size, 0,
                                  indexed ? indexed->indices.data() : image.pixels.data(), 0,
                                  indexed ? indexed->palette.data() : nullptr) == 0) {
        return failure("PNG", png.message);
    }
    bytes.resize(size);
    return bytes;
}

} // namespace fourcorner::picture
