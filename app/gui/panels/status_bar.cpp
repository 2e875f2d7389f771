#include <gui/panels/panels.hpp>

#include <editor/commands/pointer.hpp>
#include <gui/widgets/containers.hpp>
#include <gui/widgets/text.hpp>
#include <report/wording.hpp>

#include <fourcorner/scene/text.hpp>

#include <fmt/format.h>

namespace fourcorner::gui {

namespace {

std::string pointer_words(const editor::Editor& editor) {
    if (!editor.tools.pointer) {
        return {};
    }
    const picture::Viewport& viewport = editor.camera.viewport();
    const Position at =
        report::in_level(editor.scene(), viewport.to_world(editor.tools.pointer->spot)).at;
    const int decimals = std::clamp(static_cast<int>(std::lround(std::log10(viewport.zoom))), 0, 3);
    return "x " + report::number_words(at.x, decimals) + "   y " +
           report::number_words(at.y, decimals);
}

std::string content_words(const editor::Editor& editor) {
    const std::size_t selected = editor.document.selection().obstacles.size();
    const std::string all = report::count_words(editor.document.world().size(), "obstacle");
    return (selected > 0 ? count_text(selected) + " selected of " + all : all) + " · " +
           report::count_words(editor.scene().trips.size(), "trip");
}

} // namespace

void draw_status_bar(const editor::Editor& editor, const ImRect& rect) {
    panel("status", rect, {0, 0}, Edge::top, [&] {
        const TextLook look = muted(Font::small);
        const float y = rect.GetCenter().y + 0.5F;
        const double percent = editor.camera.viewport().zoom * 100;
        const std::string hint = with_key_names(std::string(pointer_hint(editor)));
        const float hint_left = rect.Max.x - panel_padding - text_width(hint, look.font);

        paint_text({panel_padding, y}, report::number_words(percent, percent < 10 ? 2 : 0) + "%",
                   look);
        paint_text({84, y}, pointer_words(editor), look, 150);
        std::string middle = content_words(editor);
        if (const auto work = work_in_hand(editor.results())) {
            middle += fmt::format(" · {}, {:.0f}% done", work->doing, work->share * 100);
            progress_line({rect.Min, {rect.Max.x, rect.Min.y + 2}}, work->share);
        }
        paint_text({240, y}, middle, look, hint_left - 256);
        paint_text({hint_left, y}, hint, look);
    });
}

} // namespace fourcorner::gui
