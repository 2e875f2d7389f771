#include <gui/frame/image.hpp>

#include <fourcorner/scene/disk.hpp>

#include <fmt/format.h>
#include <png.h>
#include <turbojpeg.h>

#include <memory>

namespace fourcorner::gui {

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
    int width = 0;
    int height = 0;
    int sampling = 0;
    int colours = 0;
    if (tjDecompressHeader3(decoder.get(), data, bytes.size(), &width, &height, &sampling,
                            &colours) != 0) {
        return failure(name, tjGetErrorStr2(decoder.get()));
    }
    auto image = blank_image(width, height, name);
    if (image && tjDecompress2(decoder.get(), data, bytes.size(), image->pixels.data(), width, 0,
                               height, TJPF_RGBA, 0) != 0) {
        return failure(name, tjGetErrorStr2(decoder.get()));
    }
    return image;
}

} // namespace

Result<Image> load_image(const std::filesystem::path& file) {
    return read_file(file).and_then([&](const std::string& bytes) -> Result<Image> {
        if (bytes.starts_with("\x89PNG")) {
            return decode_png(bytes, file.string());
        }
        if (bytes.starts_with("\xFF\xD8")) {
            return decode_jpeg(bytes, file.string());
        }
        return failure(file.string(), "is neither a PNG nor a JPEG image");
    });
}

Result<std::string> png_bytes(const Image& image) {
    png_image png{};
    png.version = PNG_IMAGE_VERSION;
    png.width = static_cast<png_uint_32>(image.width);
    png.height = static_cast<png_uint_32>(image.height);
    png.format = PNG_FORMAT_RGBA;
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    std::string bytes(size, '\0');
    if (png_image_write_to_memory(&png, bytes.data(), &size, 0, image.pixels.data(), 0, nullptr) ==
        0) {
        return failure("PNG", png.message);
    }
    bytes.resize(size);
    return bytes;
}

} // namespace fourcorner::gui
