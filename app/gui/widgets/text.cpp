#include <gui/widgets/text.hpp>

#include <gui/widgets/containers.hpp>
#include <report/wording.hpp>

#include <utility>

namespace fourcorner::gui {

namespace {

constexpr double tooltip_delay = 0.45;
constexpr float tooltip_wrap = 360;
constexpr float key_cap_height = 17;

ImU32 ink_of(TextLook look) {
    return look.colour != 0 ? look.colour : colours().text;
}

std::string reworded(std::string_view words) {
    const auto& reword = context().conventions.reword;
    return reword ? reword(words) : std::string(words);
}

bool is_clipped(const ImRect& rect) {
    ImRect room = ImGui::GetCurrentWindowRead()->ClipRect;
    room.Expand(1);
    return !room.Contains(rect);
}

std::string cut_to_fit(std::string_view words, Font font, float width) {
    if (text_width(words, font) <= width + 0.5F) {
        return std::string(words);
    }
    const char* rest = nullptr;
    context().fonts.get(font)->CalcTextSizeA(size_of(font), width - text_width("…", font), 0,
                                             words.data(), words.data() + words.size(), &rest);
    return std::string(words.data(), rest) + "…";
}

/// Keeps the next tooltip off `control` and what is beside it, which the pointer may go to next.
void place_tooltip(const ImRect& control) {
    constexpr float gap = 6;
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const ImVec2 centre = control.GetCenter();
    const auto& popups = GImGui->BeginPopupStack;
    const ImGuiWindow* menu = popups.empty() ? nullptr : popups.back().Window;
    if (menu != nullptr && (menu->Flags & ImGuiWindowFlags_Modal) == 0 &&
        menu->Rect().Max.x + tooltip_wrap + 32 < screen.x) {
        ImGui::SetNextWindowPos({menu->Rect().Max.x + gap, centre.y}, ImGuiCond_Always, {0, 0.5F});
        return;
    }
    // Shift the tooltip inwards in proportion to how near the control is to a window edge.
    const bool above = centre.y > screen.y - 140;
    ImGui::SetNextWindowPos({centre.x, above ? control.Min.y - gap : control.Max.y + gap},
                            ImGuiCond_Always, {centre.x / screen.x, above ? 1.0F : 0.0F});
}

} // namespace

float text_width(std::string_view words, Font font) {
    if (words.empty()) {
        return 0;
    }
    const char* end = words.data() + words.size();
    return std::ceil(
        context().fonts.get(font)->CalcTextSizeA(size_of(font), FLT_MAX, 0, words.data(), end).x);
}

void text(std::string_view words, TextLook look, float height) {
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const ImVec2 size{std::min(text_width(words, look.font), ImGui::GetContentRegionAvail().x),
                      std::max(height, size_of(look.font))};
    ImGui::Dummy(size);
    paint_text({at.x, at.y + size.y / 2}, words, look, size.x);
}

void paragraph(std::string_view words, TextLook look, float width) {
    const std::string whole = reworded(words);
    compat::push_font(context().fonts.get(look.font), size_of(look.font));
    ImGui::PushStyleColor(ImGuiCol_Text, ink_of(look));
    ImGui::PushTextWrapPos(width > 0 ? ImGui::GetCursorPosX() + width : 0);
    ImGui::TextUnformatted(whole.c_str());
    ImGui::PopTextWrapPos();
    ImGui::PopStyleColor();
    ImGui::PopFont();
    note_text(whole, {ImGui::GetItemRectMin(), ImGui::GetItemRectMax()});
}

void paint_text(ImVec2 at, std::string_view words, TextLook look, float width) {
    const std::string line = cut_to_fit(report::printable(reworded(words)), look.font, width);
    const float size = size_of(look.font);
    at.y = std::round(at.y - size / 2);
    ImGui::GetWindowDrawList()->AddText(context().fonts.get(look.font), size, at,
                                        ImGui::GetColorU32(ink_of(look)), line.c_str());
    note_text(line, {at, at + ImVec2(text_width(line, look.font), size)});
}

float key_cap_width(std::string_view key) {
    return std::max(text_width(key, Font::small) + 10, key_cap_height + 2);
}

void paint_key_cap(ImVec2 at, std::string_view key) {
    const float width = key_cap_width(key);
    const ImVec2 corner{at.x, std::round(at.y - key_cap_height / 2)};
    ImGui::GetWindowDrawList()->AddRectFilled(corner, corner + ImVec2(width, key_cap_height),
                                              colours().hover, 4);
    paint_text({at.x + std::round((width - text_width(key, Font::small)) / 2), at.y}, key,
               {Font::small});
}

void describe(std::string_view label, std::string_view help, std::string_view key, bool quiet) {
    Context& shared = context();
    const ImRect rect{ImGui::GetItemRectMin(), ImGui::GetItemRectMax()};
    if (shared.drawn_items) {
        const bool enabled = (GImGui->CurrentItemFlags & ImGuiItemFlags_Disabled) == 0;
        shared.drawn_items->push_back({std::string(label), std::string(help), rect, true, enabled,
                                       is_clipped(rect), GImGui->BeginPopupStack.Size});
    }

    const ImGuiID id = ImHashData(&rect, sizeof rect);
    if (!ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled)) {
        shared.hovered = shared.hovered == id ? 0 : shared.hovered;
        return;
    }
    if (std::exchange(shared.hovered, id) != id) {
        shared.hovered_since = ImGui::GetTime();
        shared.hovered_was_used = false;
    }
    // After a click the tooltip would only cover what the click brought up.
    shared.hovered_was_used = shared.hovered_was_used || ImGui::IsItemActive();
    if (shared.hovered_was_used) {
        return;
    }
    const double waited = ImGui::GetTime() - shared.hovered_since;
    if (waited < tooltip_delay) {
        shared.frame_due = shared.hovered_since + tooltip_delay;
    } else if (!quiet) {
        place_tooltip(rect);
        tooltip(help, key);
    }
}

void tooltip(std::string_view words, std::string_view key) {
    ImGui::PushStyleVar(ImGuiStyleVar_Alpha, 1);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {10, 7});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, corner_radius);
    ImGui::BeginTooltip();
    if (ImGui::IsWindowAppearing()) {
        // It is hidden in this frame, while it finds its size.
        context().frame_due = ImGui::GetTime();
    }
    lift_window();
    paragraph(words, {}, tooltip_wrap);
    if (!key.empty()) {
        ImGui::SameLine(0, 12);
        const float height = size_of(Font::body);
        paint_key_cap(ImGui::GetCursorScreenPos() + ImVec2(0, height / 2), key);
        ImGui::Dummy({key_cap_width(key), height});
    }
    ImGui::EndTooltip();
    ImGui::PopStyleVar(3);
}

void note_text(std::string_view words, const ImRect& rect) {
    context().fonts.need(words);
    if (auto& drawn_items = context().drawn_items) {
        drawn_items->push_back({std::string(words), {}, rect});
    }
}

} // namespace fourcorner::gui
