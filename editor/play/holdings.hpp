// What a player of the project can come to hold, and what they hold now.
#pragma once

#include "play/run.hpp"

namespace ledge::editor {

struct Obtainable {
    std::vector<std::string> variables; ///< The declared ones first.
    std::vector<std::string> abilities; ///< The keys of settings.

    [[nodiscard]] bool empty() const { return variables.empty() && abilities.empty(); }
};

/// The project's variables, and what its types and its loaded levels name.
Obtainable obtainable_in(const Project& project);

/// Without what the project no longer offers.
Holdings still_obtainable(Holdings holdings, const Obtainable& obtainable);

/// A few words for each of those variables that is not 0, with the time left if it counts down, and for each ability.
/// Flags are left out.
std::vector<std::string> held_words(const Project& project, const Journey& journey,
                                    const std::vector<std::string>& variables);

/// The same for the flags: declared variables that neither count down nor count coins, and that nothing in the types
/// or the loaded levels adds to, spends or is picked up for.
std::vector<std::string> flag_words(const Project& project, const Journey& journey);

} // namespace ledge::editor
