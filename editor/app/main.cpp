#include "app/editor_main.hpp"
#include "cli/command_line.hpp"
#include "platform/files.hpp"
#include "platform/system.hpp"

#include <cstdio>

namespace ledge::editor {
namespace {

struct Runner {
    int operator()(ExitCode code) const { return static_cast<int>(code); }

    int operator()(const EditorCommand& command) const {
        run_editor(command.open ? std::optional(path_from_text(*command.open)) : std::nullopt);
        return static_cast<int>(ExitCode::success);
    }

    int operator()(const auto& command) const {
        const ExitCode code = run_command(command);
        if (std::fflush(stdout) != 0) {
            throw Error("the standard output cannot be written");
        }
        return static_cast<int>(code);
    }
};

} // namespace
} // namespace ledge::editor

int main(int count, char** arguments) {
    using namespace ledge::editor;
    try {
        prepare_process();
        return std::visit(Runner{}, parse_command_line(count, arguments));
    } catch (const std::bad_alloc&) {
        report_failure("there is not enough memory");
    } catch (const std::exception& failure) {
        report_failure(failure.what());
    }
    return static_cast<int>(ExitCode::failure);
}
