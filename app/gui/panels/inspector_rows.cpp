#include <gui/panels/inspector_rows.hpp>

#include <editor/edits/obstacle_edits.hpp>
#include <editor/edits/scene_edits.hpp>

#include <utility>

namespace fourcorner::gui {

namespace {

struct PairField {
    std::string label;
    const char* prefix;
    const char* help;
};

/// A row of two numbers, which are blank if there are none.
void pair_row(editor::Editor& editor, std::string_view label,
              const std::array<PairField, 2>& fields, std::optional<Point> pair,
              const std::function<editor::Edit(Point)>& changed) {
    row_label(label);
    const float width = half_width();
    for (const auto& [field, member] :
         {std::pair(fields[0], &Point::x), std::pair(fields[1], &Point::y)}) {
        if (member == &Point::y) {
            ImGui::SameLine();
        }
        auto value = pair ? std::optional(((*pair).*member).units()) : std::nullopt;
        const bool typed =
            number_field(field.label.c_str(), field.help, value, {width, field.prefix});
        if (value && pair) {
            (*pair).*member = *value;
        }
        edit_with(editor, typed && value && pair, [&] { return changed(*pair); });
    }
}

} // namespace

void name_row(editor::Editor& editor, std::string name, const std::string& hint,
              const std::function<editor::Edit(std::string)>& renamed) {
    row_label("Name");
    if (std::exchange(editor.renaming, false)) {
        ImGui::SetKeyboardFocusHere();
    }
    const bool changed = text_field("Name", "What messages call it (F2)", name, {.hint = hint});
    edit_with(editor, changed, [&] { return renamed(name); });
}

void point_row(editor::Editor& editor, const std::string& label, Point point,
               const std::function<editor::Edit(Point)>& moved) {
    pair_row(editor, label,
             {{{label + " X", "X", "x runs to the right"}, {label + " Y", "Y", "y runs down"}}},
             point, moved);
}

void rect_rows(editor::Editor& editor, const std::optional<Rect>& rect,
               const std::function<editor::Edit(const Rect&)>& reshaped) {
    const Rect r = rect.value_or(Rect{});
    const auto shown = [&](Coord x, Coord y) {
        return rect ? std::optional(Point{x, y}) : std::nullopt;
    };
    pair_row(editor, "Position", {{{"X", "X", "The left edge"}, {"Y", "Y", "The top edge"}}},
             shown(r.left, r.top), [&](Point to) {
                 const Point by = editor::shift_in_range(r, {to.x - r.left, to.y - r.top});
                 return reshaped(editor::shifted(r, by));
             });
    pair_row(
        editor, "Size", {{{"Width", "W", "The width"}, {"Height", "H", "The height"}}},
        shown(r.width(), r.height()), [&](Point size) {
            return reshaped(editor::made_valid({r.left, r.top, r.left + size.x, r.top + size.y}));
        });
}

} // namespace fourcorner::gui
