#include "platform/programs.hpp"

#include "platform/posix/calls.hpp"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <memory>
#include <thread>

#ifdef __APPLE__
extern char** environ;
#endif

namespace ledge::editor {
namespace {

/// A file with no name, which goes when it is closed.
class ScratchFile {
public:
    ScratchFile() : file_(std::tmpfile(), std::fclose) { check_call(file_ != nullptr); }

    [[nodiscard]] int number() const { return ::fileno(file_.get()); }

    [[nodiscard]] std::string text() const {
        const off_t size = ::lseek(number(), 0, SEEK_END);
        check_call(size >= 0 && std::fseek(file_.get(), 0, SEEK_SET) == 0);
        std::string bytes(size, '\0');
        check_call(std::fread(bytes.data(), 1, bytes.size(), file_.get()) == bytes.size());
        return bytes;
    }

private:
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
};

pid_t spawn_program(std::vector<std::string> arguments, const posix_spawn_file_actions_t* actions) {
    std::vector<char*> pointers(arguments.size() + 1);
    std::transform(arguments.begin(), arguments.end(), pointers.begin(), [](std::string& one) { return one.data(); });
    pid_t child = 0;
    if (const int failure = posix_spawnp(&child, pointers.front(), actions, nullptr, pointers.data(), environ)) {
        throw std::system_error(failure, std::generic_category(), arguments.front());
    }
    return child;
}

} // namespace

void start_program(const std::vector<std::string>& arguments) {
    const pid_t child = spawn_program(arguments, nullptr);
    std::thread([child] { waitpid(child, nullptr, 0); }).detach();
}

ProgramResult run_program(const std::vector<std::string>& arguments) {
    // Files, unlike pipes, never fill up while the other one is being read.
    const std::array<ScratchFile, 3> streams;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    const std::unique_ptr<posix_spawn_file_actions_t, int (*)(posix_spawn_file_actions_t*)> owner(
        &actions, posix_spawn_file_actions_destroy);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        posix_spawn_file_actions_adddup2(&actions, streams[stream].number(), stream);
    }
    const pid_t child = spawn_program(arguments, &actions);
    int status = 0;
    while (::waitpid(child, &status, 0) < 0) {
        check_call(errno == EINTR);
    }
    return {status == 0, streams[STDOUT_FILENO].text(), streams[STDERR_FILENO].text()};
}

} // namespace ledge::editor
