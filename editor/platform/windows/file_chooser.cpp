#include "platform/file_chooser.hpp"

#include "platform/windows/calls.hpp"

#include <shobjidl.h>

#include <bit>
#include <stdexcept>

namespace ledge::editor {
namespace {

void check_dialog(bool succeeded) {
    if (!succeeded) {
        throw std::runtime_error("Windows shows no file dialog");
    }
}

class ComLifetime {
public:
    ComLifetime() { check_dialog(SUCCEEDED(::CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED))); }
    ComLifetime(const ComLifetime&) = delete;
    ComLifetime& operator=(const ComLifetime&) = delete;
    ~ComLifetime() { ::CoUninitialize(); }
};

void describe_question(IFileDialog& dialog, const ChooserQuestion& question) {
    FILEOPENDIALOGOPTIONS options = 0;
    dialog.GetOptions(&options);
    dialog.SetOptions(options | FOS_FORCEFILESYSTEM | FOS_NOCHANGEDIR |
                      (question.kind == ChooserQuestion::Kind::folder ? DWORD{FOS_PICKFOLDERS} : 0));
    dialog.SetTitle(wide_text(question.title).c_str());
    dialog.SetOkButtonLabel(wide_text(question.verb).c_str());
    dialog.SetFileName(wide_text(question.name).c_str());
    if (const auto folder = owned_from<IShellItem>([&](auto** made) {
            return ::SHCreateItemFromParsingName(plain_name(question.folder).c_str(), nullptr, IID_PPV_ARGS(made));
        })) {
        dialog.SetFolder(folder.get());
    }
    std::wstring patterns;
    for (const std::string& extension : question.extensions) {
        patterns += (patterns.empty() ? L"*." : L";*.") + wide_text(extension);
    }
    if (!patterns.empty()) {
        const std::wstring name = wide_text(question.filter_name);
        const COMDLG_FILTERSPEC filter{name.c_str(), patterns.c_str()};
        dialog.SetFileTypes(1, &filter);
    }
}

} // namespace

bool may_have_file_chooser() {
    return true;
}

/// The dialog disables the editor's window, so nothing there can withdraw the question.
std::optional<std::filesystem::path> ask_file_chooser(const ChooserQuestion& question,
                                                      const std::atomic<bool>& /*withdrawn*/) {
    const ComLifetime com;
    const auto dialog = owned_from<IFileDialog>([&](auto** made) {
        const bool saves = question.kind == ChooserQuestion::Kind::new_name;
        return ::CoCreateInstance(saves ? CLSID_FileSaveDialog : CLSID_FileOpenDialog, nullptr, CLSCTX_INPROC_SERVER,
                                  IID_PPV_ARGS(made));
    });
    check_dialog(dialog != nullptr);
    describe_question(*dialog, question);
    if (dialog->Show(std::bit_cast<HWND>(question.window)) == HRESULT_FROM_WIN32(ERROR_CANCELLED)) {
        return std::nullopt;
    }
    const auto item = owned_from<IShellItem>([&](auto** made) { return dialog->GetResult(made); });
    wchar_t* name = nullptr;
    check_dialog(item && SUCCEEDED(item->GetDisplayName(SIGDN_FILESYSPATH, &name)));
    const std::unique_ptr<void, decltype(&::CoTaskMemFree)> owner(name, ::CoTaskMemFree);
    return path_from_name(name);
}

} // namespace ledge::editor
