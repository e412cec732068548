// The words of a legend that stand for logic presets, such as `key:Red` and `ability:dash=on`.
#pragma once

#include "edit/logic/presets.hpp"

namespace ledge::editor {

/// Nothing if it starts with no preset's word. Throws Error if it does, and the rest is wrong.
std::optional<PresetChoice> parse_preset_word(std::string_view text);

/// The word that gives just this behaviour, or nothing.
std::string preset_word_of(const Behaviour& behaviour);

/// Such as " key:NAME lock:NAME", for messages.
std::string preset_word_forms();

} // namespace ledge::editor
