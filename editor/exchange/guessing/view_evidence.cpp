// Tells a side view from a top view. No one sign is sure, so each adds its weight.
#include "exchange/guessing/evidence.hpp"
#include "exchange/name_guessing.hpp"

#include <fmt/format.h>

namespace ledge::editor {
namespace {

struct Sign {
    double weight = 0; ///< Above 0 for a top view.
    std::string_view from_above;
    std::string_view from_the_side;
};

struct ViewCounts {
    double things = 0;
    double standing = 0;
    double hanging = 0;
    double levels = 0;
    double bare_share = 0; ///< These three are summed over the levels.
    double sinking = 0;
    double wide = 0;
    bool has_parallax = false;

    void add_things(const Survey& survey, const CellMarks& ground) {
        for (const SurveyedThing& thing : survey.things) {
            if (thing.is_small && !thing.flags.any_of({Flag::solid, Flag::one_way}) &&
                !ground.at(survey.middle_of(thing))) {
                ++things;
                standing += survey.touches(ground, thing, {0, 1}) ? 1 : 0;
                hanging += survey.touches(ground, thing, {0, -1}) ? 1 : 0;
            }
        }
    }

    void add_cells(const Survey& survey, const CellMarks& ground) {
        constexpr int smallest_side = 8;
        const Size size = survey.level.size;
        const CellMarks art = survey.covered();
        if (std::min(size.width, size.height) < smallest_side || art.count() == 0) {
            return;
        }
        double open = 0;
        double bare = 0;
        double lower = 0;
        art.for_each_cell([&](CellPoint place) {
            open += ground.at(place) ? 0 : 1;
            bare += ground.at(place) || art.at(place) ? 0 : 1;
            lower += ground.at(place) ? (2.0 * place.y + 1) / size.height - 1 : 0;
        });
        ++levels;
        bare_share += bare / std::max(open, 1.0);
        sinking += lower / std::max<double>(1, size.width * size.height - open);
        wide += size.width >= 2 * size.height ? 1 : 0;
        for (const Layer& layer : survey.level.layers) {
            has_parallax = has_parallax || layer.parallax != Parallax{};
        }
    }
};

Sign sign_of_gravity(const ViewCounts& counts) {
    constexpr double things_for_full_weight = 12;
    // Among walls seen from above, about as many things have one over them as under them.
    const double lean = (counts.standing - counts.hanging) / std::max(counts.things, 1.0);
    const double weight = std::clamp(12 * (0.15 - lean), -5.0, 2.0);
    return {counts.standing + counts.hanging > 0 ? weight * std::min(1.0, counts.things / things_for_full_weight) : 0,
            "things do not rest on anything", "things rest on the ground"};
}

Sign sign_of_words(const std::vector<Subject>& subjects) {
    double weight = 0;
    for (const Subject& subject : subjects) {
        const bool is_of_the_side =
            flags_of_meaning(subject.reading.meaning).any_of({Flag::one_way, Flag::ladder, Flag::spring}) ||
            mentions(subject.name, "platform jump parallax sky cloud slope");
        weight += is_of_the_side && subject.count > 0 ? -1 : 0;
        weight += mentions(subject.name, "roof fringe overworld indoor interior outdoor road") ? 1 : 0;
    }
    return {std::clamp(weight, -2.0, 1.5), "its names suggest", "its names suggest"};
}

} // namespace

ViewGuess guess_view(const std::vector<Survey>& surveys, const std::vector<Subject>& subjects) {
    ViewCounts counts;
    for (const Survey& survey : surveys) {
        const CellMarks ground = survey.acting({Flag::solid, Flag::one_way});
        counts.add_things(survey, ground);
        counts.add_cells(survey, ground);
    }
    const double levels = std::max(counts.levels, 1.0);
    const double of_floor = counts.levels > 0 ? std::clamp(6 * (0.3 - counts.bare_share / levels), -2.0, 1.8) : 0;
    std::array signs{sign_of_gravity(counts),
                     sign_of_words(subjects),
                     Sign{of_floor, "a floor covers the open space", "the open space is bare"},
                     Sign{-std::clamp(8 * (counts.sinking / levels - 0.1), 0.0, 3.0), "", "the walls lie low"},
                     Sign{-1.5 * counts.wide / levels, "", "the levels are wide"},
                     Sign{counts.has_parallax ? -2.0 : 0, "", "layers scroll at their own speed"}};
    double sum = 0;
    std::ranges::for_each(signs, [&](const Sign& sign) { sum += sign.weight; });
    const bool from_above = sum > 1;
    const double direction = from_above ? 1 : -1;
    std::ranges::stable_sort(signs, {}, [direction](const Sign& sign) { return -direction * sign.weight; });
    std::vector<std::string_view> reasons;
    for (const Sign& sign : std::span(signs).first(2)) {
        reasons.insert(reasons.end(), direction * sign.weight > 0.5 ? 1 : 0,
                       from_above ? sign.from_above : sign.from_the_side);
    }
    fmt::print(stderr, "VIEW {:.1f} things {} standing {} hanging {} bare {:.2f} sink {:.2f} wide {:.2f} words {}\n",
               sum, counts.things, counts.standing, counts.hanging, counts.bare_share / levels, counts.sinking / levels,
               counts.wide / levels, sign_of_words(subjects).weight);
    return {from_above ? MovementMode::top_down : MovementMode::platformer,
            fmt::format("Seen from {}, as {}.", from_above ? "above" : "the side",
                        reasons.empty() ? "nothing says otherwise" : fmt::to_string(fmt::join(reasons, " and ")))};
}

} // namespace ledge::editor
