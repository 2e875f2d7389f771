#include <picture/art/sprite.hpp>

#include <fourcorner/scene/detail/paths.hpp>

namespace fourcorner::picture {
namespace {

PixelSpan span_of(const Image& image) {
    return {image.pixels.data(), image.width, image.height, image.width};
}

Image half_of(const PixelSpan& from) {
    Image half{(from.width + 1) / 2, (from.height + 1) / 2};
    half.pixels.reserve(4 * static_cast<std::size_t>(half.width * half.height));
    for (int y = 0; y < from.height; y += 2) {
        const int below = std::min(y + 1, from.height - 1);
        for (int x = 0; x < from.width; x += 2) {
            const int right = std::min(x + 1, from.width - 1);
            for (int channel = 0; channel < 4; ++channel) {
                const int sum = from.at(x, y)[channel] + from.at(right, y)[channel] +
                                from.at(x, below)[channel] + from.at(right, below)[channel];
                half.pixels.push_back(static_cast<std::uint8_t>((sum + 2) / 4));
            }
        }
    }
    return half;
}

void premultiply(Image& image, std::optional<std::uint32_t> transparent) {
    for (std::size_t i = 0; i < image.pixels.size(); i += 4) {
        std::uint8_t* pixel = &image.pixels[i];
        if (transparent == pixel[0] * 0x10000U + pixel[1] * 0x100U + pixel[2]) {
            pixel[3] = 0;
        }
        for (int channel = 0; channel < 3 && pixel[3] != 255; ++channel) {
            pixel[channel] = static_cast<std::uint8_t>((pixel[channel] * pixel[3] + 127) / 255);
        }
    }
}

} // namespace

PixelSpan Sprite::halved(int times) {
    while (std::ssize(mipmaps_) < times) {
        mipmaps_.push_back(half_of(mipmaps_.empty() ? full_ : span_of(mipmaps_.back())));
    }
    return times == 0 ? full_ : span_of(mipmaps_[static_cast<std::size_t>(times - 1)]);
}

const Image& SpriteStore::load(const fourcorner::detail::ArtImage& wanted,
                               std::vector<std::string>& notes) {
    const auto [entry, is_new] = images_.try_emplace(wanted);
    if (!is_new) {
        return entry->second;
    }
    const std::string name = fourcorner::detail::path_text(wanted.file);
    // Reading a pipe or a device might wait for ever.
    if (std::error_code error; is_other(wanted.file, error)) {
        notes.push_back(name + ": is not an image file");
    } else if (pixels_ >= max_pixels) {
        notes.push_back(name + ": is left out, for the images before it fill 512 MB");
    } else if (auto image = load_image(wanted.file)) {
        premultiply(*image, wanted.transparent);
        pixels_ += image->pixels.size() / 4;
        entry->second = std::move(*image);
    } else {
        notes.push_back(image.error().message);
    }
    return entry->second;
}

Sprite* SpriteStore::cut(const Image& image, const fourcorner::detail::ImagePart& part) {
    const int width = part.width > 0 ? part.width : image.width;
    const int height = part.height > 0 ? part.height : image.height;
    if (part.x >= image.width) {
        return nullptr;
    }
    const std::int64_t columns =
        std::max((image.width - part.x + part.spacing) / (width + part.spacing), 1);
    const std::int64_t x = part.x + part.index % columns * (width + part.spacing);
    const std::int64_t y = part.y + part.index / columns * (height + part.spacing);
    if (y >= image.height) {
        return nullptr;
    }
    const PixelSpan span{span_of(image).at(static_cast<int>(x), static_cast<int>(y)),
                         std::min(width, image.width - static_cast<int>(x)),
                         std::min(height, image.height - static_cast<int>(y)), image.width};
    return &sprites_.try_emplace({span.first, span.width, span.height}, span).first->second;
}

std::vector<std::filesystem::path> SpriteStore::files() const {
    std::vector<std::filesystem::path> files;
    files.reserve(images_.size());
    for (const auto& [wanted, image] : images_) {
        files.push_back(wanted.file);
    }
    return files;
}

} // namespace fourcorner::picture
