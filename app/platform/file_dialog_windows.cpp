#include <platform/file_dialog.hpp>

#include <platform/text_windows.hpp>

#include <shobjidl.h>
#include <wrl/client.h>

namespace fourcorner::platform {

namespace {

namespace fs = std::filesystem;
using Microsoft::WRL::ComPtr;

/// COM, which the dialog needs, for as long as this lasts.
class ComSession {
public:
    ComSession() = default;
    ComSession(const ComSession&) = delete;
    ComSession& operator=(const ComSession&) = delete;
    ~ComSession() {
        if (SUCCEEDED(started_)) {
            CoUninitialize();
        }
    }

private:
    HRESULT started_ = CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED | COINIT_DISABLE_OLE1DDE);
};

void list_only(IFileDialog& dialog, const FileRequest& request) {
    std::wstring patterns;
    for (const std::string& extension : request.extensions) {
        patterns += (patterns.empty() ? L"*" : L";*") + to_utf16(extension);
    }
    const COMDLG_FILTERSPEC filter{patterns.c_str(), patterns.c_str()};
    dialog.SetFileTypes(1, &filter);
    dialog.SetDefaultExtension(to_utf16(request.extensions.front().substr(1)).c_str());
}

void describe(IFileDialog& dialog, const FileRequest& request) {
    FILEOPENDIALOGOPTIONS options = FOS_FORCEFILESYSTEM | FOS_NOCHANGEDIR | FOS_PATHMUSTEXIST;
    if (request.purpose == FileRequest::Purpose::open_folder) {
        options |= FOS_PICKFOLDERS;
    } else {
        options |= request.writes() ? FOS_OVERWRITEPROMPT | FOS_STRICTFILETYPES : FOS_FILEMUSTEXIST;
        list_only(dialog, request);
    }
    dialog.SetOptions(options);
    dialog.SetTitle(to_utf16(request.title).c_str());
    dialog.SetFileName(to_utf16(request.name).c_str());
    ComPtr<IShellItem> folder;
    if (SUCCEEDED(SHCreateItemFromParsingName(fs::path(request.folder).make_preferred().c_str(),
                                              nullptr, IID_PPV_ARGS(&folder)))) {
        dialog.SetFolder(folder.Get());
    }
}

Result<std::optional<fs::path>> show_file_dialog(const FileRequest& request) {
    const ComSession session;
    ComPtr<IFileDialog> dialog;
    HRESULT status =
        CoCreateInstance(request.writes() ? CLSID_FileSaveDialog : CLSID_FileOpenDialog, nullptr,
                         CLSCTX_INPROC_SERVER, IID_PPV_ARGS(&dialog));
    if (SUCCEEDED(status)) {
        describe(*dialog.Get(), request);
        status = dialog->Show(GetActiveWindow());
    }
    if (status == HRESULT_FROM_WIN32(ERROR_CANCELLED)) {
        return std::nullopt;
    }
    ComPtr<IShellItem> item;
    wchar_t* name = nullptr;
    if (FAILED(status) || FAILED(dialog->GetResult(&item)) ||
        FAILED(item->GetDisplayName(SIGDN_FILESYSPATH, &name))) {
        return tl::unexpected(Error{"Windows could not show its file dialog, or gave no file."});
    }
    const std::unique_ptr<wchar_t, decltype(&CoTaskMemFree)> owned(name, CoTaskMemFree);
    return fs::path(name);
}

} // namespace

FileDialog system_file_dialog() {
    return show_file_dialog;
}

} // namespace fourcorner::platform
