#pragma once

// All that differs between Dear ImGui 1.86 and 1.92. Include this in place of its headers.

#define IMGUI_DEFINE_MATH_OPERATORS
#include <imgui.h>
#include <imgui_internal.h>

namespace fourcorner::gui::compat {

#if IMGUI_VERSION_NUM >= 19200

/// Whether Dear ImGui rasterises each character, at each size, when it is first drawn.
inline constexpr bool dynamic_fonts = true;

inline void set_pointer(ImVec2 at) {
    ImGui::GetIO().AddMousePosEvent(at.x, at.y);
}
inline void set_button(int button, bool down) {
    ImGui::GetIO().AddMouseButtonEvent(button, down);
}
inline void turn_wheel(float notches) {
    ImGui::GetIO().AddMouseWheelEvent(0, notches);
}
inline void set_key(ImGuiKey key, bool down) {
    ImGui::GetIO().AddKeyEvent(key, down);
}

inline void set_modifiers(bool ctrl, bool shift) {
    set_key(ImGuiMod_Ctrl, ctrl);
    set_key(ImGuiMod_Shift, shift);
}

inline void configure(const char* (*read)(), void (*write)(const char*)) {
    static const char* (*reader)() = read;
    static void (*writer)(const char*) = write;
    ImGuiPlatformIO& platform = ImGui::GetPlatformIO();
    platform.Platform_GetClipboardTextFn = [](ImGuiContext*) { return reader(); };
    platform.Platform_SetClipboardTextFn = [](ImGuiContext*, const char* text) { writer(text); };
    ImGui::GetIO().ConfigInputTrickleEventQueue = false;
    ImGui::GetIO().BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
}

inline ImVec2 caret() {
    return GImGui->PlatformImeData.InputPos;
}

inline void push_font(ImFont* font, float size) {
    ImGui::PushFont(font, size);
}
inline void build_fonts(float /*density*/) {}

inline void finish_style(ImGuiStyle& style) {
    style.Colors[ImGuiCol_NavCursor] = {};
    style.Colors[ImGuiCol_InputTextCursor] = style.Colors[ImGuiCol_Text];
}

#else

inline constexpr bool dynamic_fonts = false;

inline void set_pointer(ImVec2 at) {
    ImGui::GetIO().MousePos = at;
}
inline void set_button(int button, bool down) {
    ImGui::GetIO().MouseDown[button] = down;
}
inline void turn_wheel(float notches) {
    ImGui::GetIO().MouseWheel += notches;
}

inline void set_key(ImGuiKey key, bool down) {
    ImGui::GetIO().KeyMap[key] = key;
    ImGui::GetIO().KeysDown[key] = down;
}

inline void set_modifiers(bool ctrl, bool shift) {
    ImGui::GetIO().KeyCtrl = ctrl;
    ImGui::GetIO().KeyShift = shift;
}

inline void configure(const char* (*read)(), void (*write)(const char*)) {
    static const char* (*reader)() = read;
    static void (*writer)(const char*) = write;
    ImGui::GetIO().GetClipboardTextFn = [](void* /*user*/) { return reader(); };
    ImGui::GetIO().SetClipboardTextFn = [](void* /*user*/, const char* text) { writer(text); };
    ImGui::GetIO().KeyMap[ImGuiKey_Space] = ImGuiKey_Space;
}

inline ImVec2 caret() {
    return GImGui->PlatformImePos;
}

inline void push_font(ImFont* font, float /*size*/) {
    ImGui::PushFont(font);
}

inline void finish_style(ImGuiStyle& style) {
    style.Colors[ImGuiCol_NavHighlight] = {};
}

/// The fonts were added `density` times as large as they are to be laid out.
inline void build_fonts(float density) {
    ImGui::GetIO().FontGlobalScale = 1 / density;
    ImGui::GetIO().Fonts->Build();
}

#endif

} // namespace fourcorner::gui::compat
