#include "base/work_meter.hpp"

#include <utility>

namespace ledge::editor {
namespace {

thread_local WorkMeter* current_meter = nullptr;

} // namespace

WorkMeter::WorkMeter(Progress& progress, std::int64_t expected, void (*check)())
    : progress_(progress), expected_(expected), check_(check), outer_(std::exchange(current_meter, this)) {}

WorkMeter::~WorkMeter() {
    current_meter = outer_;
}

void WorkMeter::add(std::int64_t cells) {
    constexpr std::int64_t between_checks = 1 << 20;
    if (done_ / between_checks != (done_ + cells) / between_checks) {
        check_();
    }
    done_ += cells;
    progress_.report(static_cast<double>(done_) / static_cast<double>(done_ + expected_ + 1));
}

void report_work(double fraction) {
    if (current_meter != nullptr) {
        current_meter->report(fraction);
    }
}

void count_work(std::int64_t cells) {
    if (current_meter != nullptr) {
        current_meter->add(cells);
    }
}

} // namespace ledge::editor
