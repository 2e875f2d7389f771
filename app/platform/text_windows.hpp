#pragma once

#include <windows.h>

#include <string>

/// Between the UTF-8 of this program and the UTF-16 of Windows. What is neither becomes U+FFFD.
namespace fourcorner::platform {

inline std::wstring to_utf16(std::string_view text) {
    std::wstring wide(text.size(), L'\0');
    const auto size = static_cast<int>(text.size());
    wide.resize(static_cast<std::size_t>(
        MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size)));
    return wide;
}

inline std::string to_utf8(std::wstring_view wide) {
    std::string text(3 * wide.size(), '\0');
    const auto size = static_cast<int>(wide.size());
    text.resize(static_cast<std::size_t>(WideCharToMultiByte(
        CP_UTF8, 0, wide.data(), size, text.data(), 3 * size, nullptr, nullptr)));
    return text;
}

} // namespace fourcorner::platform
