#include "base/wording.hpp"

#include <algorithm>

namespace ledge::editor {

std::string unused_name(std::string_view wanted, const std::function<bool(const std::string&)>& is_taken) {
    std::string name(wanted);
    for (int number = 2; is_taken(name); ++number) {
        name.assign(wanted).append(" ").append(std::to_string(number));
    }
    return name;
}

char lower_letter(char byte) {
    return byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
}

std::string lower_text(std::string_view text) {
    std::string lowered(text);
    std::transform(lowered.begin(), lowered.end(), lowered.begin(), lower_letter);
    return lowered;
}

} // namespace ledge::editor
