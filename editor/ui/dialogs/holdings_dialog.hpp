// Asks which variables and abilities a run begins with.
#pragma once

#include "play/holdings.hpp"
#include "ui/dialogs/dialog.hpp"

namespace ledge::editor {

struct HoldingsRequest {
    std::string verb; ///< On the main button.
    Obtainable offered;
    Holdings chosen;
    Movement movement; ///< Without abilities.
    std::function<void(const Holdings&)> on_confirmed;
};

std::unique_ptr<Dialog> holdings_dialog(HoldingsRequest request);

} // namespace ledge::editor
