#include "core/solver/corpus_levels.hpp"

#include <fstream>

namespace ledge::test {
namespace {

char drawn_letter(char letter) {
    if (std::string_view("XS?Q<>[]Bb").find(letter) != std::string_view::npos) {
        return '#';
    }
    return letter == 'o' ? 'o' : '.';
}

} // namespace

std::vector<CorpusLevel> corpus_levels() {
    const char* const corpus = std::getenv("LEDGE_CORPUS");
    if (corpus == nullptr) {
        return {};
    }
    std::vector<CorpusLevel> levels;
    for (const auto& entry : std::filesystem::directory_iterator(std::filesystem::path(corpus) / "ascii/levels")) {
        CorpusLevel level{entry.path().stem().string()};
        std::ifstream file(entry.path());
        for (std::string row; file >> row;) {
            std::transform(row.begin(), row.end(), row.begin(), drawn_letter);
            row.back() = 'G';
            level.rows.push_back(row);
        }
        levels.push_back(std::move(level));
    }
    std::sort(levels.begin(), levels.end(), [](const auto& one, const auto& other) { return one.name < other.name; });
    return levels;
}

Movement corpus_movement() {
    return {.run_speed = 11, .jump_height = 4.4, .jump_time = 0.42};
}

} // namespace ledge::test
