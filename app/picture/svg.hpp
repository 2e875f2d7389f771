#pragma once

#include <picture/painter.hpp>

#include <fourcorner/scene/detail/text_source.hpp>

namespace fourcorner::picture {

/// A whole SVG document. Walkers walk in a loop, by SMIL, which plays in a browser and in an image
/// in a README. Text stays text whatever it holds: what XML cannot carry becomes U+FFFD.
[[nodiscard]] std::string to_svg(const Picture& picture, std::string_view title);

/// Writes the same document while the picture is being drawn.
class SvgWriter : public Painter {
public:
    SvgWriter(std::string_view title, fourcorner::detail::TextSink sink)
        : title_(title), sink_(std::move(sink)) {}

    void begin(const Picture& blank) override;
    void paint(Primitive primitive) override;
    void animate(Walker walker, double longest_seconds) override;
    /// Ends the document.
    void finish();

private:
    void add_line(std::string_view line);

    std::string title_;
    fourcorner::detail::TextSink sink_;
    /// What has not yet gone to the sink.
    std::string text_;
};

} // namespace fourcorner::picture
