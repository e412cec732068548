#include "session/commands/performing.hpp"

#include "base/work_meter.hpp"
#include "platform/memory.hpp"

#include <future>
#include <utility>

namespace ledge::editor {
namespace {

/// One pass over the open level.
std::int64_t cells_of_open_level(const Workspace& workspace) {
    std::int64_t cells = 0;
    if (const Level* level = workspace.level()) {
        for (const Layer& layer : level->layers) {
            cells += std::int64_t{layer.cells.size().width} * layer.cells.size().height;
        }
    }
    return cells;
}

/// An action at work on its copy.
class Attempt {
public:
    Attempt(const Workspace& workspace, WorkspaceAction action)
        : revision_(workspace.document.revision()),
          copy_(workspace),
          result_(std::async(std::launch::async, [this, action = std::move(action)] {
              const WorkMeter meter(progress_, cells_of_open_level(copy_), require_spare_memory);
              return action(copy_);
          })) {}
    /// Waits for the thread.
    ~Attempt() { progress_.cancel(); }
    Attempt(const Attempt&) = delete;
    Attempt& operator=(const Attempt&) = delete;

    [[nodiscard]] bool ends_within(std::chrono::milliseconds time) const {
        return result_.wait_for(time) == std::future_status::ready;
    }

    /// Waits for the end. Throws Cancelled if `job` was cancelled.
    void follow(Progress& job) {
        constexpr std::chrono::milliseconds between_looks(20);
        while (!ends_within(between_looks)) {
            if (job.cancelled()) {
                progress_.cancel();
            } else {
                job.report(progress_.fraction());
            }
        }
        job.report(1);
    }

    /// A save that ended meanwhile, for one, is something that the copy does not know of.
    [[nodiscard]] bool is_behind(const Workspace& workspace) const {
        return workspace.document.revision() != revision_;
    }

    /// Throws what the action threw.
    void deliver(Workspace& workspace, const Reply<Feedback>& reply) {
        const Feedback feedback = result_.get();
        workspace = std::move(copy_);
        reply.succeed(feedback);
    }

private:
    std::uint64_t revision_;
    Workspace copy_;
    Progress progress_;
    std::future<Feedback> result_;
};

} // namespace

WorkspaceAction command_action(const Command& command, Arguments arguments) {
    return [&command, shared = std::make_shared<const Arguments>(std::move(arguments))](Workspace& workspace) {
        return run_command(workspace, command.id, *shared);
    };
}

void perform(Workspace& workspace, JobQueue& jobs, const std::string& title, const WorkspaceAction& action,
             const Reply<Feedback>& reply, std::chrono::milliseconds patience) {
    std::shared_ptr<Attempt> begun = jobs.blocking() ? nullptr : std::make_shared<Attempt>(workspace, action);
    if (begun && begun->ends_within(patience)) {
        begun->deliver(workspace, reply);
        return;
    }
    auto prepare = [=, &workspace, &jobs]() mutable -> Job::Work {
        const auto attempt = begun ? std::exchange(begun, nullptr) : std::make_shared<Attempt>(workspace, action);
        return [=, &workspace, &jobs](Progress& progress) {
            attempt->follow(progress);
            return [=, &workspace, &jobs] {
                if (attempt->is_behind(workspace)) {
                    perform(workspace, jobs, title, action, reply, patience);
                } else {
                    attempt->deliver(workspace, reply);
                }
            };
        };
    };
    jobs.add({title, std::move(prepare), reply.on_failure, true});
}

} // namespace ledge::editor
