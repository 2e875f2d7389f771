#include <platform/program.hpp>

#include <platform/text_windows.hpp>

#include <fcntl.h>
#include <io.h>
#include <shellapi.h>

#include <cstdlib>
#include <span>

namespace fourcorner::platform {

namespace {

/// The console outlives the program, so its settings are put back.
UINT old_code_page = 0;
DWORD old_error_mode = 0;

void restore_console() {
    SetConsoleOutputCP(old_code_page);
    SetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), old_error_mode);
}

BOOL WINAPI restore_console_on_interrupt(DWORD /*event*/) {
    restore_console();
    return FALSE;
}

void prepare_console() {
    old_code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    // The progress bar erases itself with an escape sequence.
    HANDLE errors = GetStdHandle(STD_ERROR_HANDLE);
    GetConsoleMode(errors, &old_error_mode);
    SetConsoleMode(errors, old_error_mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    SetConsoleCtrlHandler(restore_console_on_interrupt, TRUE);
    std::atexit([] {
        std::fflush(nullptr);
        restore_console();
    });
}

/// The `argv` of `main` has lost every character that the legacy code page lacks.
CommandLine read_command_line() {
    const std::wstring line = GetCommandLineW();
    int count = 0;
    wchar_t** parts = CommandLineToArgvW(line.c_str(), &count);
    CommandLine found;
    for (const std::wstring word : std::span(parts, static_cast<std::size_t>(count)).subspan(1)) {
        found.words.push_back(to_utf8(word));
        const bool is_quoted = line.find(L'"' + word + L'"') != std::wstring::npos;
        if (!is_quoted && word.find_first_of(L"*?") != std::wstring::npos) {
            found.unexpanded.push_back(found.words.back());
        }
    }
    LocalFree(static_cast<void*>(parts));
    return found;
}

} // namespace

CommandLine start_program(int /*argc*/, char** /*argv*/) {
    for (std::FILE* stream : {stdin, stdout, stderr}) {
        _setmode(_fileno(stream), _O_BINARY);
    }
    prepare_console();
    return read_command_line();
}

void tell_user(std::FILE* stream, const std::string& text) {
    const DWORD kind =
        GetFileType(GetStdHandle(stream == stderr ? STD_ERROR_HANDLE : STD_OUTPUT_HANDLE));
    const std::wstring wide = to_utf16(text);
    if (kind == FILE_TYPE_DISK || kind == FILE_TYPE_PIPE) {
        std::fputs(text.c_str(), stream);
    } else if (AttachConsole(ATTACH_PARENT_PROCESS) != FALSE) {
        HANDLE console = CreateFileW(L"CONOUT$", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_WRITE,
                                     nullptr, OPEN_EXISTING, 0, nullptr);
        DWORD count = 0;
        WriteConsoleW(console, wide.data(), static_cast<DWORD>(wide.size()), &count, nullptr);
        CloseHandle(console);
        FreeConsole();
    } else {
        MessageBoxW(nullptr, wide.c_str(), L"Fourcorner",
                    stream == stderr ? MB_ICONERROR : MB_ICONINFORMATION);
    }
}

} // namespace fourcorner::platform
