// Tidying as a step of a search.
#pragma once

#include "solver/cancel_check.hpp"

#include <ledge/margins.hpp>

namespace ledge::detail {

/// A quick search gives a direct proof, and tidying it would take longer than finding it did.
[[nodiscard]] inline bool is_worth_tidying(const Replay& proof, std::int64_t ticks_searched) {
    constexpr std::int64_t tidying_ticks_per_tick = 16;
    return ticks_searched >= tidying_ticks_per_tick * proof.ticks();
}

[[nodiscard]] inline Replay tidy_or_cancel(const World& world, const Replay& proof, const MarginOptions& options) {
    std::optional<Replay> tidied = tidy_proof(world, proof, options);
    if (!tidied) {
        throw SearchCancelled{};
    }
    return *std::move(tidied);
}

} // namespace ledge::detail
