#include "base/text_search.hpp"

#include "base/wording.hpp"

#include <algorithm>

namespace ledge::editor {

std::vector<std::string> split_text(std::string_view text, char separator) {
    std::vector<std::string> parts;
    while (!text.empty()) {
        const std::string_view part = text.substr(0, text.find(separator));
        text.remove_prefix(std::min(text.size(), part.size() + 1));
        if (const std::size_t first = part.find_first_not_of(' '); first != std::string_view::npos) {
            parts.emplace_back(part.substr(first, part.find_last_not_of(' ') + 1 - first));
        }
    }
    return parts;
}

bool contains_word(std::string_view text, std::string_view word) {
    return std::search(text.begin(), text.end(), word.begin(), word.end(),
                       [](char one, char other) { return lower_letter(one) == lower_letter(other); }) != text.end();
}

bool contains_words(std::string_view text, const std::vector<std::string>& words) {
    return std::ranges::all_of(words, [text](const std::string& word) { return contains_word(text, word); });
}

} // namespace ledge::editor
