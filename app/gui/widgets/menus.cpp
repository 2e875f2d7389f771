#include <gui/widgets/menus.hpp>

#include <gui/widgets/icons.hpp>
#include <gui/widgets/text.hpp>
#include <report/printable.hpp>

namespace fourcorner::gui {

namespace {

void draw_menu_body(const Body& body) {
    lift_window();
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {12, 9});
    body();
    ImGui::PopStyleVar();
}

/// Runs a menu entry with transparent colours: Dear ImGui does layout and input, and we paint.
bool run_unpainted(const std::function<bool()>& entry) {
    constexpr std::array inks{ImGuiCol_Text, ImGuiCol_TextDisabled, ImGuiCol_Header,
                              ImGuiCol_HeaderHovered, ImGuiCol_HeaderActive};
    for (const ImGuiCol ink : inks) {
        ImGui::PushStyleColor(ink, 0);
    }
    const bool result = entry();
    ImGui::PopStyleColor(inks.size());
    return result;
}

/// Paints the entry that was the last item.
void paint_entry(std::string_view label, std::string_view key, Icon icon, bool lit) {
    const ImRect rect{ImGui::GetItemRectMin(), ImGui::GetItemRectMax()};
    const float y = rect.GetCenter().y;
    if (lit || ImGui::IsItemHovered()) {
        ImGui::GetWindowDrawList()->AddRectFilled({rect.Min.x, y - 12}, {rect.Max.x, y + 12},
                                                  colours().hover, corner_radius);
    }
    const bool in_bar = ImGui::GetCurrentWindowRead()->DC.LayoutType == ImGuiLayoutType_Horizontal;
    const float inset = in_bar ? std::round((rect.GetWidth() - text_width(label)) / 2) : 7;
    paint_text({rect.Min.x + inset, y}, label);
    float right = rect.Max.x - inset;
    if (icon != Icon::none && !in_bar) {
        draw_icon(icon, {right - 5, y}, icon == Icon::check ? colours().accent : colours().muted);
        right -= icon_size + item_gap;
    }
    paint_text({right - text_width(key, Font::small), y}, key, muted(Font::small));
}

/// A popup at the last item, `width` wide, or as wide as its content if that is 0.
void drop_popup(const char* name, bool opened, float width, const Body& body) {
    if (opened) {
        ImGui::OpenPopup(name);
    }
    const ImRect from{ImGui::GetItemRectMin(), ImGui::GetItemRectMax()};
    const bool rises = from.Min.y > ImGui::GetIO().DisplaySize.y / 2;
    const float room = (rises ? from.Min.y : ImGui::GetIO().DisplaySize.y - from.Max.y) - 12;
    if (!ImGui::IsPopupOpen(name)) {
        return;
    }
    const float left = std::min(from.Min.x, ImGui::GetIO().DisplaySize.x - width - 8);
    const bool opens_left = width == 0 && from.Min.x > ImGui::GetIO().DisplaySize.x - 280;
    ImGui::SetNextWindowPos(
        {opens_left ? from.Max.x : left, rises ? from.Min.y - 4 : from.Max.y + 4}, ImGuiCond_Always,
        {opens_left ? 1.0F : 0.0F, rises ? 1.0F : 0.0F});
    ImGui::SetNextWindowSizeConstraints({width, 0}, {width > 0 ? width : FLT_MAX, room});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {12, 10});
    if (ImGui::BeginPopup(name)) {
        body();
        ImGui::EndPopup();
    }
    ImGui::PopStyleVar();
}

} // namespace

void menu(const char* label, const char* help, const Body& body, bool enabled) {
    disabled_if(!enabled, [&] {
        ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {12, 10});
        const bool open = run_unpainted([&] { return ImGui::BeginMenu(label); });
        if (open) {
            draw_menu_body(body);
            ImGui::EndMenu();
        }
        ImGui::PopStyleVar();
        paint_entry(label, {}, Icon::forward, open);
        describe(label, help, {}, /*quiet=*/open);
    });
}

void drop_menu(const char* name, bool opened, const Body& body) {
    drop_popup(name, opened, 0, [&] { draw_menu_body(body); });
}

void pointer_menu(const char* name, bool opened, const Body& body) {
    if (opened) {
        ImGui::OpenPopup(name);
    }
    if (ImGui::BeginPopup(name, ImGuiWindowFlags_NoMove)) {
        draw_menu_body(body);
        ImGui::EndPopup();
    }
}

void drop_panel(const char* name, bool opened, const Body& body) {
    drop_popup(name, opened, 320, [&] {
        lift_window();
        body();
    });
}

bool menu_item(const std::string& label, std::string_view help, bool checked,
               const std::string& key) {
    const bool chosen = run_unpainted(
        [&] { return ImGui::MenuItem(report::printable(label).c_str(), key.c_str()); });
    paint_entry(label, key, checked ? Icon::check : Icon::none, false);
    describe(label, help);
    return chosen;
}

void menu_item(editor::Editor& editor, const editor::Command& command, std::string_view detail) {
    if (!command.offered(editor)) {
        return;
    }
    const std::string label = command.label + std::string(detail.empty() ? "" : " ").append(detail);
    disabled_if(!command.enabled(editor), [&] {
        if (menu_item(label, with_key_names(command.tooltip(editor)), command.on(editor),
                      key_words(command.chords[0]))) {
            editor::run(editor, command);
        }
    });
}

} // namespace fourcorner::gui
