#include "script/supervising.hpp"

#include "base/work_meter.hpp"
#include "platform/memory.hpp"
#include "script/api/functions.hpp"

#include <fmt/core.h>

#include <future>
#include <thread>

namespace ledge::editor::script {
namespace {

using Seconds = std::chrono::duration<double>;

/// Returns false once the time is up. Throws what `options.report` throws.
bool wait_for_script(const std::future<void>& result, const Stage& stage, const ScriptOptions& options) {
    constexpr std::chrono::milliseconds between_looks(20);
    constexpr double seconds_to_half = 5;
    const auto start = std::chrono::steady_clock::now();
    while (result.wait_for(between_looks) != std::future_status::ready) {
        const Seconds taken = std::chrono::steady_clock::now() - start;
        if (options.time_limit && taken > *options.time_limit) {
            return false;
        }
        if (const double stated = stage.stated_share; options.report) {
            options.report(stated > 0 ? stated : taken.count() / (taken.count() + seconds_to_half));
        }
    }
    return true;
}

} // namespace

void supervise(std::shared_ptr<Sandbox>& sandbox, const std::shared_ptr<Stage>& stage, const ScriptOptions& options,
               std::function<void(const Call&)> body) {
    const bool is_new = !sandbox;
    const std::shared_ptr<Sandbox> used = is_new ? std::make_shared<Sandbox>() : std::exchange(sandbox, nullptr);
    std::packaged_task<void()> task([used, stage, is_new, body = std::move(body)] {
        const WorkMeter meter(stage->progress, 0, require_spare_memory);
        used->run(*stage, [&](lua_State* lua) {
            is_new ? open_api(Call(lua)) : void();
            body(Call(lua));
        });
    });
    std::future<void> result = task.get_future();
    std::thread thread(std::move(task));

    std::exception_ptr interruption;
    bool is_in_time = false;
    try {
        is_in_time = wait_for_script(result, *stage, options);
    } catch (...) {
        interruption = std::current_exception();
    }
    if (!is_in_time) {
        stage->progress.cancel();
    }
    // No hook can end a search for a pattern.
    constexpr std::chrono::seconds patience(2);
    const bool has_ended = result.wait_for(patience) == std::future_status::ready;
    has_ended ? thread.join() : thread.detach();
    sandbox = has_ended && !used->was_stopped() ? used : nullptr;
    if (interruption) {
        std::rethrow_exception(interruption);
    }
    if (is_in_time) {
        result.get();
        return;
    }
    std::string cause = "the script was stopped";
    try {
        has_ended ? result.get() : void();
    } catch (const Error& failure) {
        cause = failure.what();
    }
    throw Error(fmt::format("{} after its {:g} seconds", cause, options.time_limit.value_or(Seconds()).count()));
}

} // namespace ledge::editor::script
