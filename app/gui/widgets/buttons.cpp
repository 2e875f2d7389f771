#include <gui/widgets/buttons.hpp>

#include <gui/widgets/containers.hpp>
#include <gui/widgets/menus.hpp>

namespace fourcorner::gui {

namespace {

float content_width(std::string_view words, Icon icon) {
    const float gap = icon != Icon::none && !words.empty() ? item_gap : 0;
    return (icon != Icon::none ? icon_size : 0) + gap + text_width(words);
}

void fill_item(ImU32 colour) {
    ImGui::GetWindowDrawList()->AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                              ImGui::GetColorU32(colour), corner_radius);
}

void shade_if_hovered() {
    if (ImGui::IsItemHovered()) {
        fill_item(ImGui::IsItemActive() ? colours().pressed : colours().field);
    }
}

/// Auto-repeat for the last item: true on a press, and then at the key repeat rate while held.
bool is_pressed_or_repeating() {
    if (!ImGui::IsItemActive()) {
        return false;
    }
    context().frame_due = ImGui::GetTime() + ImGui::GetIO().KeyRepeatRate;
    return ImGui::IsMouseClicked(ImGuiMouseButton_Left, /*repeat=*/true);
}

/// For the last item, with its top left corner `at`.
void paint_tick_box(ImVec2 at, bool ticked) {
    const ImU32 empty = ImGui::IsItemHovered() ? colours().pressed : colours().hover;
    ImGui::GetWindowDrawList()->AddRectFilled(at, at + ImVec2(icon_size, icon_size),
                                              ImGui::GetColorU32(ticked ? colours().accent : empty),
                                              4);
    if (ticked) {
        draw_icon(Icon::check, at + ImVec2(8, 8), colours().on_accent);
    }
}

} // namespace

float button_width(std::string_view label, const ButtonLook& look) {
    if (look.width > 0) {
        return look.width;
    }
    const std::string_view words = look.words ? *look.words : label;
    const float padding = look.fill == ButtonLook::Fill::none ? 9 : 12;
    return words.empty() ? control_height : content_width(words, look.icon) + 2 * padding;
}

bool button(const char* label, std::string_view help, const ButtonLook& look,
            std::string_view key) {
    const bool clicked = ImGui::InvisibleButton(label, {button_width(label, look), control_height});
    ImU32 ink = colours().text;
    if (look.fill == ButtonLook::Fill::accent) {
        fill_item(colours().accent);
        ink = colours().on_accent;
    } else if (look.on) {
        fill_item(colours().accent_wash);
        ink = colours().accent;
    } else if (look.fill == ButtonLook::Fill::grey) {
        fill_item(colours().hover);
    }
    shade_if_hovered();

    const std::string_view words = look.words ? std::string_view(*look.words) : label;
    ImVec2 at = (ImGui::GetItemRectMin() + ImGui::GetItemRectMax()) * 0.5F;
    at.x = std::round(at.x - content_width(words, look.icon) / 2);
    if (look.icon != Icon::none) {
        draw_icon(look.icon, {at.x + icon_size / 2, at.y}, ink);
        at.x += icon_size + item_gap;
    }
    paint_text(at, words, {Font::body, ink});
    describe(label, help, key);
    return clicked;
}

void command_button(editor::Editor& editor, const editor::Command& command, ButtonLook look) {
    look.on = command.on(editor);
    disabled_if(!command.enabled(editor), [&] {
        const bool clicked = button(command.label, with_key_names(command.tooltip(editor)), look,
                                    key_words(command.chords[0]));
        if (command.repeats ? is_pressed_or_repeating() : clicked) {
            editor::run(editor, command);
        }
    });
}

ButtonLook begin_segments(std::size_t count, float width) {
    const ImVec2 at = ImGui::GetCursorScreenPos();
    width = width > 0 ? width : ImGui::GetContentRegionAvail().x;
    ImGui::GetWindowDrawList()->AddRectFilled(at, at + ImVec2(width, control_height),
                                              ImGui::GetColorU32(colours().field), corner_radius);
    return {.fill = ButtonLook::Fill::none, .width = width / static_cast<float>(count)};
}

bool tab(const char* label, std::string_view help, bool on) {
    const bool clicked = ImGui::InvisibleButton(label, {text_width(label), control_height});
    const ImRect rect{ImGui::GetItemRectMin(), ImGui::GetItemRectMax()};
    const bool lit = on || ImGui::IsItemHovered();
    paint_text({rect.Min.x, rect.GetCenter().y - 3}, label, lit ? TextLook{} : muted());
    if (on) {
        ImGui::GetWindowDrawList()->AddRectFilled({rect.Min.x, rect.Max.y - 2}, rect.Max,
                                                  colours().accent);
    }
    describe(label, help);
    return clicked;
}

Click list_row(const Row& row) {
    ImGui::InvisibleButton("row", {std::max(ImGui::GetContentRegionAvail().x, 1.0F), row_height});
    if (row.selected) {
        fill_item(colours().accent_wash);
    }
    shade_if_hovered();
    const ImRect rect{ImGui::GetItemRectMin(), ImGui::GetItemRectMax()};
    const ImU32 colour = row.colour != 0 ? row.colour : colours().muted;
    ImVec2 at{rect.Min.x + 8 + (row.indented ? icon_size + 8 : 0), rect.GetCenter().y};
    if (row.ticked) {
        paint_tick_box({at.x, at.y - icon_size / 2}, *row.ticked);
        at.x += icon_size + 8;
    }
    if (row.icon != Icon::none) {
        draw_icon(row.icon, {at.x + icon_size / 2, at.y}, colour);
        at.x += icon_size + 8;
    }
    const float detail_left = rect.Max.x - 8 - text_width(row.detail, Font::small);
    paint_text(at, row.label, {}, detail_left - at.x - 8);
    paint_text({detail_left, at.y}, row.detail, {Font::small, colour});
    describe(row.label, row.help);
    if (!ImGui::IsItemClicked()) {
        return Click::none;
    }
    return ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left) ? Click::twice : Click::once;
}

std::optional<std::size_t> drop_list(const char* label, std::string_view help,
                                     std::string_view value, float width, std::size_t count,
                                     const std::function<Row(std::size_t)>& row) {
    const bool clicked = ImGui::InvisibleButton(label, {width, control_height});
    fill_item(colours().field);
    shade_if_hovered();
    const ImVec2 at = ImGui::GetItemRectMin() + ImVec2(8, control_height / 2);
    paint_text(at, value, {}, width - icon_size - 18);
    draw_icon(Icon::down, at + ImVec2(width - 22, 0), colours().muted);
    describe(label, help);

    std::optional<std::size_t> chosen;
    drop_menu(label, clicked, [&] {
        constexpr std::size_t most_rows = 10;
        ImGui::Dummy({std::max(width - 24, 200.0F), 0});
        ImGui::SetCursorPosY(ImGui::GetCursorStartPos().y);
        list_box("rows", static_cast<float>(std::min(count, most_rows)) * row_height, count,
                 [&](std::size_t index) {
                     if (list_row(row(index)) != Click::none) {
                         chosen = index;
                     }
                 });
        if (chosen) {
            ImGui::CloseCurrentPopup();
        }
    });
    return chosen;
}

bool checkbox(const char* label, std::string_view help, bool& value) {
    const bool clicked = ImGui::InvisibleButton(label, {icon_size + 8 + text_width(label), 18});
    value = value != clicked;
    const ImVec2 at = ImGui::GetItemRectMin() + ImVec2(0, 1);
    paint_tick_box(at, value);
    paint_text(at + ImVec2(icon_size + 8, 8), label);
    describe(label, help);
    return clicked;
}

void command_checkbox(editor::Editor& editor, const editor::Command& command) {
    disabled_if(!command.enabled(editor), [&] {
        if (bool on = command.on(editor); checkbox(command.label, command.help, on)) {
            editor::run(editor, command);
        }
    });
}

} // namespace fourcorner::gui
