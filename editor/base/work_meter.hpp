// Lets loops deep inside an edit show progress and be cancelled, though nobody hands them a Progress.
#pragma once

#include "base/progress.hpp"

#include <cstdint>

namespace ledge::editor {

/// While it lives, count_work() on its thread reports to `progress`.
class WorkMeter {
public:
    /// Nobody knows how many passes an edit will make, so the fraction is a half at `expected` cells and nears 1.
    /// `check` is called about every million cells, and may throw.
    WorkMeter(Progress& progress, std::int64_t expected, void (*check)());
    ~WorkMeter();
    WorkMeter(const WorkMeter&) = delete;
    WorkMeter& operator=(const WorkMeter&) = delete;

    void add(std::int64_t cells);
    void report(double fraction) { progress_.report(fraction); }

private:
    Progress& progress_;
    std::int64_t expected_;
    void (*check_)();
    std::int64_t done_ = 0;
    WorkMeter* outer_;
};

/// Throws Cancelled if this thread has a meter whose work should stop. Without a meter it does nothing.
void count_work(std::int64_t cells);
/// The same for work that knows how much of it is done.
void report_work(double fraction);

} // namespace ledge::editor
