#include "platform/programs.hpp"

#include "base/error.hpp"
#include "base/id.hpp"
#include "base/text_search.hpp"
#include "base/wording.hpp"
#include "platform/disk.hpp"
#include "platform/paths.hpp"
#include "platform/windows/calls.hpp"

#include <span>

namespace ledge::editor {
namespace {

namespace fs = std::filesystem;

/// Windows itself would look in the working folder first, where a project could bring a git.exe of its own.
fs::path find_program(const std::string& name) {
    const fs::path given = path_from_text(name);
    const std::wstring path =
        text_from([](wchar_t* text, DWORD room) { return ::GetEnvironmentVariableW(L"PATH", text, room); });
    std::vector<fs::path> places{given};
    if (!given.has_parent_path()) {
        places.clear();
        for (std::string& folder : split_text(narrow_text(path), ';')) {
            std::erase(folder, '"');
            if (path_from_text(folder).is_absolute()) {
                places.push_back(path_from_text(folder) / given);
            }
        }
    }
    for (const fs::path& place : places) {
        for (const std::string_view ending : {".exe", ".com", ".bat", ".cmd", ""}) {
            if (const fs::path file = fs::path(place).concat(ending); file.has_extension() && is_file(file)) {
                return whole_path(file);
            }
        }
    }
    throw std::system_error(std::make_error_code(std::errc::no_such_file_or_directory), name);
}

/// As the C library reads it back: a backslash is doubled only before a quote.
std::string quoted_argument(std::string_view argument) {
    std::string text = "\"";
    std::size_t backslashes = 0;
    for (const char letter : argument) {
        text.append(letter == '"' ? backslashes + 1 : 0, '\\').push_back(letter);
        backslashes = letter == '\\' ? backslashes + 1 : 0;
    }
    return text.append(backslashes, '\\') + '"';
}

Handle start_process(const std::vector<std::string>& arguments, STARTUPINFOW setup, DWORD flags) {
    const fs::path program = find_program(arguments.front());
    const std::string extension = lower_text(path_text(program.extension()));
    const bool is_batch = extension == ".bat" || extension == ".cmd";
    std::string line = quoted_argument(narrow_text(plain_name(program)));
    for (const std::string& argument : std::span(arguments).subspan(1)) {
        if (is_batch && argument.find_first_of("\"%!^&|<>\r\n") != std::string::npos) {
            throw Error("A batch file cannot be given \"" + argument +
                        "\", as it could run part of that as a command.");
        }
        line += " " + quoted_argument(argument);
    }
    setup.cb = sizeof setup;
    PROCESS_INFORMATION started{};
    const BOOL inherits = (setup.dwFlags & STARTF_USESTDHANDLES) != 0 ? TRUE : FALSE;
    if (::CreateProcessW(nullptr, wide_text(line).data(), nullptr, nullptr, inherits, flags, nullptr, nullptr, &setup,
                         &started) == 0) {
        throw std::system_error(last_failure(), arguments.front());
    }
    ::CloseHandle(started.hThread);
    return Handle(started.hProcess);
}

/// A file that a started program inherits, and which goes when it is closed.
class ScratchFile {
public:
    ScratchFile() {
        const fs::path folder =
            path_from_name(text_from([](wchar_t* text, DWORD room) { return ::GetTempPathW(room, text); }));
        SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
        file_ = open_handle(folder / ("ledge-" + to_string(random_id())), GENERIC_READ | GENERIC_WRITE, CREATE_NEW,
                            FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE, &inherited);
        check_call(file_ != nullptr);
    }

    [[nodiscard]] HANDLE handle() const { return file_.get(); }

    [[nodiscard]] std::string text() const {
        std::string bytes(::GetFileSize(handle(), nullptr), '\0');
        DWORD size = 0;
        check_call(::SetFilePointerEx(handle(), {}, nullptr, FILE_BEGIN) != 0 &&
                   ::ReadFile(handle(), bytes.data(), static_cast<DWORD>(bytes.size()), &size, nullptr) != 0);
        return bytes;
    }

private:
    Handle file_;
};

} // namespace

void start_program(const std::vector<std::string>& arguments) {
    start_process(arguments, {}, 0);
}

ProgramResult run_program(const std::vector<std::string>& arguments) {
    // Files, unlike pipes, never fill up while the other one is being read.
    const ScratchFile input;
    const ScratchFile output;
    const ScratchFile errors;
    const Handle process = start_process(arguments,
                                         {.dwFlags = STARTF_USESTDHANDLES,
                                          .hStdInput = input.handle(),
                                          .hStdOutput = output.handle(),
                                          .hStdError = errors.handle()},
                                         CREATE_NO_WINDOW);
    DWORD status = 0;
    check_call(::WaitForSingleObject(process.get(), INFINITE) == WAIT_OBJECT_0 &&
               ::GetExitCodeProcess(process.get(), &status) != 0);
    return {status == 0, output.text(), errors.text()};
}

} // namespace ledge::editor
