#include <platform/system.hpp>

#include <io.h>
#include <windows.h>

namespace fourcorner::platform {

namespace fs = std::filesystem;

namespace {

/// No path or variable of the environment is longer.
constexpr DWORD longest_text = 32'768;

fs::path variable(const wchar_t* name) {
    std::wstring value(longest_text, L'\0');
    value.resize(GetEnvironmentVariableW(name, value.data(), longest_text));
    return value;
}

} // namespace

fs::path home_folder() {
    const fs::path home = variable(L"USERPROFILE");
    return home.empty() ? "\\" : home;
}

fs::path config_folder() {
    const fs::path base = variable(L"APPDATA");
    return base.empty() ? base : base / "Fourcorner";
}

fs::path program_folder() {
    std::wstring file(longest_text, L'\0');
    file.resize(GetModuleFileNameW(nullptr, file.data(), longest_text));
    return fs::path(file).parent_path();
}

/// The zip has no prefix: its fonts are beside the programs.
std::vector<fs::path> font_folders(const fs::path& /*prefix*/) {
    return {program_folder() / "fonts"};
}

/// `_isatty` would say yes of NUL too.
bool is_terminal(std::FILE* stream) {
    DWORD mode = 0;
    // NOLINTNEXTLINE(performance-no-int-to-ptr): that is how the C library gives a handle.
    auto* handle = reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
    return GetConsoleMode(handle, &mode) != FALSE;
}

std::uint64_t address_space_limit() {
    MEMORYSTATUSEX status{};
    status.dwLength = sizeof status;
    GlobalMemoryStatusEx(&status);
    return status.ullTotalVirtual;
}

/// The lock is the open file itself, which nobody else may open for writing.
FileLock try_lock(const fs::path& file) {
    HANDLE handle = CreateFileW(file.c_str(), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_DELETE,
                                nullptr, OPEN_ALWAYS, 0, nullptr);
    return handle == INVALID_HANDLE_VALUE ? nullptr : FileLock(handle, CloseHandle);
}

} // namespace fourcorner::platform
