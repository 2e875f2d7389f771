#include <fourcorner/scene/detail/disk_system.hpp>
#include <fourcorner/scene/detail/paths.hpp>

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <algorithm>
#include <utility>

namespace fourcorner::detail {
namespace {

namespace fs = std::filesystem;

constexpr DWORD share_all = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

/// The last error, in the words that Linux has for it where they mean the same.
std::error_code last_system_error() {
    const DWORD code = GetLastError();
    switch (code) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_NAME:
        return make_error_code(std::errc::no_such_file_or_directory);
    case ERROR_ACCESS_DENIED:
        return make_error_code(std::errc::permission_denied);
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
        return make_error_code(std::errc::no_space_on_device);
    default:
        break;
    }
    // `std::system_category` words its messages in the legacy code page, and these must be UTF-8.
    static const struct : std::error_category {
        [[nodiscard]] const char* name() const noexcept override { return "windows"; }
        [[nodiscard]] std::string message(int number) const override {
            if (number == ERROR_SHARING_VIOLATION || number == ERROR_LOCK_VIOLATION) {
                return "Another program has it open";
            }
            std::wstring words(512, L'\0');
            words.resize(FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS |
                                            FORMAT_MESSAGE_MAX_WIDTH_MASK,
                                        nullptr, static_cast<DWORD>(number), 0, words.data(),
                                        static_cast<DWORD>(words.size()), nullptr));
            words.erase(words.find_last_not_of(L" .") + 1);
            return words.empty() ? "Error " + std::to_string(number) : fs::path(words).string();
        }
    } category;
    return {static_cast<int>(code), category};
}

/// Windows refuses to open a folder as if that were not permitted.
std::error_code why_not_opened(const fs::path& file) {
    const std::error_code cause = last_system_error();
    std::error_code missing;
    return fs::is_directory(file, missing) ? make_error_code(std::errc::is_a_directory) : cause;
}

/// Virus scanners and indexers hold a file for a moment after it changes, so `attempt` is made
/// again for half a second while it fails for that reason.
template <class Attempt>
bool despite_scanners(const Attempt& attempt) {
    for (DWORD pause = 1; !attempt(); pause *= 2) {
        const DWORD code = GetLastError();
        if (pause > 256 ||
            (code != ERROR_SHARING_VIOLATION && code != ERROR_UNABLE_TO_REMOVE_REPLACED)) {
            return false;
        }
        Sleep(pause);
    }
    return true;
}

/// An open file, or none with the cause in `GetLastError`. It keeps no other program from the file.
class Handle {
public:
    Handle(const fs::path& file, DWORD access, DWORD creation = OPEN_EXISTING, DWORD flags = 0) {
        despite_scanners([&] {
            raw_ = CreateFileW(file.c_str(), access, share_all, nullptr, creation, flags, nullptr);
            return is_open();
        });
    }
    Handle(const Handle&) = delete;
    Handle& operator=(const Handle&) = delete;
    ~Handle() { close(); }

    [[nodiscard]] bool is_open() const { return raw_ != INVALID_HANDLE_VALUE; }
    [[nodiscard]] HANDLE raw() const { return raw_; }
    HANDLE release() { return std::exchange(raw_, INVALID_HANDLE_VALUE); }

    void close() {
        if (is_open()) {
            CloseHandle(release());
        }
    }

    [[nodiscard]] bool write(std::string_view bytes) const {
        for (DWORD count = 0; !bytes.empty(); bytes.remove_prefix(count)) {
            const auto size = static_cast<DWORD>(std::min<std::size_t>(bytes.size(), 1U << 24U));
            if (WriteFile(raw_, bytes.data(), size, &count, nullptr) == FALSE) {
                return false;
            }
        }
        return true;
    }

    [[nodiscard]] std::error_code write_all(const TextSource& bytes) const {
        std::error_code cause;
        bytes([&](std::string_view part) {
            cause = cause || write(part) ? cause : last_system_error();
        });
        return cause;
    }

    [[nodiscard]] bool seek(std::size_t place) const {
        LARGE_INTEGER distance{};
        distance.QuadPart = static_cast<LONGLONG>(place);
        return SetFilePointerEx(raw_, distance, nullptr, FILE_BEGIN) != FALSE;
    }

    [[nodiscard]] bool cut_at(std::size_t size) const {
        return seek(size) && SetEndOfFile(raw_) != FALSE;
    }

    [[nodiscard]] bool flush() const { return FlushFileBuffers(raw_) != FALSE; }

    [[nodiscard]] BY_HANDLE_FILE_INFORMATION about() const {
        BY_HANDLE_FILE_INFORMATION found{};
        GetFileInformationByHandle(raw_, &found);
        return found;
    }

private:
    HANDLE raw_ = INVALID_HANDLE_VALUE;
};

std::uint64_t from_halves(DWORD high, DWORD low) {
    return (std::uint64_t{high} << 32U) | low;
}

/// The path that `ask(buffer, size)` gives, or an empty one. With no room it gives the size needed.
template <class Ask>
fs::path path_given_by(const Ask& ask) {
    std::wstring text(ask(nullptr, 0), L'\0');
    text.resize(text.empty() ? 0 : ask(text.data(), static_cast<DWORD>(text.size())));
    return text;
}

fs::path full_path_of(const fs::path& file) {
    return path_given_by([&](wchar_t* text, DWORD size) {
        return GetFullPathNameW(file.c_str(), size, text, nullptr);
    });
}

/// The file itself, if `name` is a symbolic link to one.
fs::path behind_links(const fs::path& name, const Handle& file) {
    if ((GetFileAttributesW(name.c_str()) & FILE_ATTRIBUTE_REPARSE_POINT) == 0) {
        return name;
    }
    const fs::path real = path_given_by([&](wchar_t* text, DWORD size) {
        return GetFinalPathNameByHandleW(file.raw(), text, size, FILE_NAME_NORMALIZED);
    });
    return real.empty() ? name : real;
}

/// The name of `entry` as its folder lists it: in full, and in the case that it was given.
fs::path listed_name(const fs::path& entry) {
    WIN32_FIND_DATAW found{};
    if (entry.native().find(L'*') != std::wstring::npos) {
        return entry.filename();
    }
    HANDLE search = FindFirstFileW(entry.c_str(), &found);
    if (search == INVALID_HANDLE_VALUE) {
        return entry.filename();
    }
    FindClose(search);
    return found.cFileName;
}

/// Overwrites a file in place, with the `bytes` that `copy` holds. The part that makes it longer
/// goes first, so that a full disk changes no old byte.
Written overwrite(const fs::path& file, std::string_view bytes, const fs::path& copy) {
    const Handle target(file, GENERIC_WRITE | FILE_READ_ATTRIBUTES);
    if (!target.is_open()) {
        return {last_system_error()};
    }
    const auto about = target.about();
    const std::size_t old_size = from_halves(about.nFileSizeHigh, about.nFileSizeLow);
    const std::size_t overlap = std::min(bytes.size(), old_size);
    if (!target.seek(old_size) || !target.write(bytes.substr(overlap))) {
        const std::error_code cause = last_system_error();
        return {cause, target.cut_at(old_size) ? fs::path() : copy};
    }
    const bool done = target.seek(0) && target.write(bytes.substr(0, overlap)) &&
                      target.cut_at(bytes.size()) && target.flush();
    return done ? Written{} : Written{last_system_error(), copy};
}

Written rename_over(const fs::path& file, const fs::path& copy) {
    const bool done = despite_scanners([&] {
        return MoveFileExW(copy.c_str(), file.c_str(),
                           MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != FALSE;
    });
    return done ? Written{} : Written{last_system_error()};
}

/// Puts `copy` in the place of `file`, with that one's permissions, attributes and streams.
Written replace_keeping_metadata(const fs::path& file, const TextSource& bytes,
                                 const fs::path& copy) {
    const bool may_rename = Handle(file, DELETE).is_open();
    if (may_rename && despite_scanners([&] {
            return ReplaceFileW(file.c_str(), copy.c_str(), nullptr, 0, nullptr, nullptr) != FALSE;
        })) {
        return {};
    }
    if (GetFileAttributesW(file.c_str()) != INVALID_FILE_ATTRIBUTES) {
        // Another program may have it open, and allow writing but not renaming.
        return overwrite(file, whole_text(bytes), copy);
    }
    // It failed after the old file had gone.
    const std::error_code cause = rename_over(file, copy).cause;
    return cause ? Written{cause, copy} : Written{};
}

/// Writes and flushes a temporary file beside `file`, and then has `install` put it in place.
template <class Install>
Written through_a_copy(const fs::path& file, const TextSource& bytes, const Install& install) {
    const fs::path temporary = temporary_beside(file);
    Handle copy(temporary, GENERIC_WRITE, CREATE_NEW);
    if (!copy.is_open()) {
        return {last_system_error()};
    }
    Written written;
    try {
        written.cause = copy.write_all(bytes);
        if (!written.cause && !copy.flush()) {
            written.cause = last_system_error();
        }
        copy.close();
        if (!written.cause) {
            written = install(temporary);
        }
    } catch (...) {
        copy.close();
        DeleteFileW(temporary.c_str());
        throw;
    }
    if (written.whole_copy.empty()) {
        DeleteFileW(temporary.c_str());
    }
    return written;
}

} // namespace

std::FILE* open_to_read(const fs::path& file, std::error_code& cause) {
    // `fopen` would keep Tiled from replacing a level for as long as it was being read.
    Handle handle(file, GENERIC_READ);
    if (!handle.is_open()) {
        cause = why_not_opened(file);
        return nullptr;
    }
    cause = make_error_code(std::errc::too_many_files_open);
    const int descriptor = _open_osfhandle(reinterpret_cast<std::intptr_t>(handle.raw()),
                                           _O_RDONLY | _O_BINARY | _O_NOINHERIT);
    if (descriptor < 0) {
        return nullptr;
    }
    handle.release();
    std::FILE* stream = _fdopen(descriptor, "rb");
    if (stream == nullptr) {
        _close(descriptor);
    } else {
        cause.clear();
    }
    return stream;
}

std::uintmax_t size_behind(std::FILE* stream) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): that is how the C library gives a handle.
    auto* handle = reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
    LARGE_INTEGER size{};
    const bool is_file =
        GetFileType(handle) == FILE_TYPE_DISK && GetFileSizeEx(handle, &size) != FALSE;
    return is_file ? static_cast<std::uintmax_t>(size.QuadPart) : 0;
}

Written write_bytes(const fs::path& name, const TextSource& bytes) {
    // This asks the file's own permission, where renaming might ask only its folder's.
    Handle old(name,
               is_pipe_or_device(name) ? GENERIC_WRITE : GENERIC_WRITE | FILE_READ_ATTRIBUTES);
    if (!old.is_open()) {
        return GetLastError() == ERROR_FILE_NOT_FOUND && !is_pipe_or_device(name)
                   ? write_private_bytes(name, bytes)
                   : Written{why_not_opened(name)};
    }
    if (GetFileType(old.raw()) != FILE_TYPE_DISK) {
        return {old.write_all(bytes)};
    }
    if ((old.about().dwFileAttributes & FILE_ATTRIBUTE_READONLY) != 0) {
        return {make_error_code(std::errc::permission_denied)};
    }
    const bool has_other_names = old.about().nNumberOfLinks > 1;
    const fs::path file = behind_links(name, old);
    old.close();
    return through_a_copy(file, bytes, [&](const fs::path& copy) {
        return has_other_names ? overwrite(file, whole_text(bytes), copy)
                               : replace_keeping_metadata(file, bytes, copy);
    });
}

Written write_private_bytes(const fs::path& file, const TextSource& bytes) {
    return through_a_copy(file, bytes,
                          [&](const fs::path& copy) { return rename_over(file, copy); });
}

/// Windows takes ".." from a path's text, whatever links it passes through, so none is followed.
fs::path real_scene_file(const fs::path& name) {
    return is_pipe_or_device(name) ? name.filename() : name;
}

fs::path real_folder_of(const fs::path& file) {
    const fs::path folder = file.empty() ? file : full_path_of(folder_of(file));
    // One folder has many spellings here. A path that is stored must have the one that Linux knows.
    std::wstring root = root_of(folder).native();
    if (folder.has_root_name()) {
        CharUpperW(root.data());
    }
    fs::path real = root;
    for (const fs::path& name : below_root(folder)) {
        real /= listed_name(real / name);
    }
    return real;
}

std::string path_text(const fs::path& path) {
    std::string text = path.string();
    std::ranges::replace(text, '\\', '/');
    return text;
}

fs::path root_of(const fs::path& path) {
    const std::wstring& text = path.native();
    constexpr const wchar_t* slashes = L"/\\";
    if (text.find_first_not_of(slashes) != 2) {
        return path.root_path();
    }
    const std::size_t after_server = text.find_first_of(slashes, 2);
    const std::size_t after_share = after_server == std::wstring::npos
                                        ? after_server
                                        : text.find_first_of(slashes, after_server + 1);
    return after_share == std::wstring::npos ? text : text.substr(0, after_share + 1);
}

/// MinGW's `last_write_time` counts whole seconds, and would miss a second save within one.
fs::file_time_type write_time_of(const fs::path& file) {
    const Handle handle(file, FILE_READ_ATTRIBUTES, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
    if (!handle.is_open()) {
        return fs::file_time_type::min();
    }
    using Ticks = std::chrono::duration<std::int64_t, std::ratio<1, 10'000'000>>;
    constexpr std::chrono::seconds from_1601_to_1970(11'644'473'600);
    const FILETIME time = handle.about().ftLastWriteTime;
    const Ticks since_1601(from_halves(time.dwHighDateTime, time.dwLowDateTime));
    return fs::file_time_type(std::max(since_1601 - from_1601_to_1970, Ticks(0)));
}

/// Such as NUL, CON or \\.\pipe\name.
bool is_pipe_or_device(const fs::path& file) {
    return full_path_of(file).native().starts_with(LR"(\\.\)");
}

bool holds_data(const fs::path& file) {
    std::error_code missing;
    return !is_pipe_or_device(file) && fs::is_regular_file(file, missing) &&
           !fs::is_empty(file, missing);
}

} // namespace fourcorner::detail
