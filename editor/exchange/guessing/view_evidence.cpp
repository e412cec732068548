// Tells a side view from a top view. No one sign is sure, so each adds its weight.
#include "base/lists.hpp"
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

/// 1 if the thing is nearer to the ground below it than to that above, -1 if it is further, or else 0.
int lean_of(const Survey& survey, const SurveyedThing& thing, const CellMarks& ground) {
    constexpr int furthest = 12;
    const int inside = (thing.box.height - 1) / (2 * survey.level.tile_size.height);
    const auto gap = [&](int step) {
        int count = 1;
        while (count < furthest && !ground.at(survey.middle_of(thing) + CellPoint{0, step * count})) {
            ++count;
        }
        return std::max(1, count - inside);
    };
    return std::clamp(gap(-1) - gap(1), -1, 1);
}

/// The share of the open cells that no art covers. Where walls enclose much, the void outside them does not count.
double bare_share_of(const CellMarks& ground, const CellMarks& art) {
    CellMarks closed = ground;
    ground.for_each_cell([&](CellPoint place) {
        if (!ground.bounds().grown(-1).contains(place) && !closed.at(place)) {
            closed.flood(place);
        }
    });
    const std::int64_t area = std::int64_t{art.bounds().width} * art.bounds().height;
    const CellMarks& passed_over = 2 * (area - closed.count()) > ground.count() ? closed : ground;
    double bare = 0;
    art.for_each_cell([&](CellPoint place) { bare += passed_over.at(place) || art.at(place) ? 0 : 1; });
    return bare / static_cast<double>(std::max<std::int64_t>(area - passed_over.count(), 1));
}

struct ViewCounts {
    struct Leaning {
        double count = 0;
        double sum = 0;
    };

    std::map<std::string, Leaning> leanings; ///< Of the small things in the open, by subject.
    double things = 0;
    double buried_things = 0; ///< In what was taken for the ground. If most are, that is a floor.
    double bare_things = 0;   ///< With no art behind them.
    double harms = 0;         ///< Cells that hurt and touch the ground over or under them.
    double lying_harms = 0;
    double flat_faces = 0;
    double upright_faces = 0;
    double levels = 0;
    double bare_share = 0; ///< These three are summed over the levels.
    double sinking = 0;
    double wide = 0;
    bool has_parallax = false;

    void add_things(const Survey& survey, const CellMarks& ground, const CellMarks& art) {
        for (const SurveyedThing& thing : survey.things) {
            const CellPoint middle = survey.middle_of(thing);
            if (!thing.is_small || thing.flags.any_of({Flag::solid, Flag::one_way})) {
                continue;
            }
            if (ground.at(middle)) {
                ++buried_things;
                continue;
            }
            ++things;
            ++leanings[thing.subject].count;
            leanings[thing.subject].sum += lean_of(survey, thing, ground);
            bare_things += art.at(middle) ? 0 : 1;
        }
        const CellMarks harm = survey.acting({Flag::hazard});
        harm.for_each_cell([&](CellPoint place) {
            if (harm.at(place) && !ground.at(place)) {
                const int under = ground.at(place + CellPoint{0, 1}) ? 1 : 0;
                harms += under + (ground.at(place + CellPoint{0, -1}) ? 1 : 0);
                lying_harms += under;
            }
        });
    }

    void add_cells(const Level& level, const CellMarks& ground, const CellMarks& art) {
        const Size size = level.size;
        double lower = 0;
        art.for_each_cell([&](CellPoint place) {
            const auto differs = [&](CellPoint step) {
                return art.bounds().contains(place + step) && ground.at(place + step) != ground.at(place) ? 1 : 0;
            };
            flat_faces += differs({0, 1});
            upright_faces += differs({1, 0});
            lower += ground.at(place) ? (2.0 * place.y + 1) / size.height - 1 : 0;
        });
        const auto walls = static_cast<double>(ground.count());
        ++levels;
        bare_share += bare_share_of(ground, art);
        sinking += lower / std::max(walls, 1.0);
        wide += size.width >= 2 * size.height ? 1 : 0;
        has_parallax = has_parallax || first_where(level.layers, [](const Layer& layer) {
                                           return layer.parallax != Parallax{};
                                       }) != nullptr;
    }

    /// From 0 to 1.
    [[nodiscard]] double trust_in_things() const { return std::min(1.0, things / 12); }
};

Sign sign_of_gravity(const ViewCounts& counts) {
    // Hundreds of coins in mid-air must not outvote the few things that stand.
    double sum = 0;
    double votes = 0;
    for (const auto& [subject, leaning] : counts.leanings) {
        sum += leaning.sum / std::sqrt(leaning.count);
        votes += std::sqrt(leaning.count);
    }
    const double weight = counts.flat_faces > 0 ? std::clamp(12 * (0.27 - sum / std::max(votes, 1.0)), -5.0, 2.5) : 0;
    return {weight * counts.trust_in_things(), "things do not rest on anything", "things rest on the ground"};
}

/// The void around a room is bare in either view, so what lies behind the things tells more.
Sign sign_of_floor(const ViewCounts& counts) {
    const double bare = std::lerp(counts.bare_share / counts.levels, counts.bare_things / std::max(counts.things, 1.0),
                                  counts.trust_in_things());
    const bool is_a_floor = counts.buried_things > 3 * counts.things + 3;
    return {std::clamp(6 * (0.3 - (is_a_floor ? 0 : bare)), -1.0, 1.8), "a floor covers the open space",
            "the open space is bare"};
}

Sign sign_of_words(const std::vector<Subject>& subjects) {
    double weight = 0;
    for (const Subject& subject : subjects) {
        const bool is_of_the_side =
            flags_of_meaning(subject.reading.meaning).any_of({Flag::one_way, Flag::ladder, Flag::spring}) ||
            mentions(subject.name, "platform jump parallax sky cloud slope");
        weight += is_of_the_side && subject.count > 0 ? -1.2 : 0;
        weight += mentions(subject.name, "roof fringe overworld indoor interior outdoor road") ? 1 : 0;
    }
    return {std::clamp(weight, -3.6, 1.5), "its names speak of it", "its names speak of it"};
}

} // namespace

ViewGuess guess_view(const std::vector<Survey>& surveys, const std::vector<Subject>& subjects) {
    constexpr int smallest_side = 8;
    const auto is_slanted = [](const Survey& survey) { return !survey.level.grid.is_orthogonal(); };
    if (!surveys.empty() && std::ranges::all_of(surveys, is_slanted)) {
        return {MovementMode::top_down, "Seen from above, as the grid is not square."};
    }
    if (find_floor(surveys, subjects) != nullptr) {
        return {MovementMode::top_down, "Seen from above, as the player starts within the floor."};
    }
    ViewCounts counts;
    for (const Survey& survey : surveys) {
        const CellMarks ground = survey.acting({Flag::solid, Flag::one_way});
        const CellMarks art = survey.covered();
        if (std::min(survey.level.size.width, survey.level.size.height) >= smallest_side && art.count() > 0) {
            counts.add_things(survey, ground, art);
            counts.add_cells(survey.level, ground, art);
        }
    }
    if (counts.levels == 0) {
        return {MovementMode::platformer, "Seen from the side, as the levels show too little to tell."};
    }
    const double flatness = counts.flat_faces / (counts.upright_faces + 1);
    std::array signs{sign_of_gravity(counts),
                     sign_of_words(subjects),
                     sign_of_floor(counts),
                     Sign{-std::clamp(2.5 * (flatness - 1.1), 0.0, 1.5), "", "the walls are mostly floors"},
                     Sign{-std::clamp(8 * (counts.sinking / counts.levels - 0.1), 0.0, 3.0), "", "the walls lie low"},
                     Sign{-std::clamp(4 * (2 * counts.lying_harms - counts.harms) / (counts.harms + 5) - 0.5, 0.0, 2.0),
                          "", "the hazards lie on the ground"},
                     Sign{-1.5 * counts.wide / counts.levels, "", "the levels are wide"},
                     Sign{counts.has_parallax ? -2.0 : 0, "", "layers scroll at their own speed"}};
    double sum = 0;
    std::ranges::for_each(signs, [&](const Sign& sign) { sum += sign.weight; });
    const bool from_above = sum > 0.8;
    const double direction = from_above ? 1 : -1;
    std::ranges::stable_sort(signs, {}, [direction](const Sign& sign) { return -direction * sign.weight; });
    std::vector<std::string_view> reasons;
    for (const Sign& sign : std::span(signs).first(2)) {
        reasons.insert(reasons.end(), direction * sign.weight > 0.5 ? 1 : 0,
                       from_above ? sign.from_above : sign.from_the_side);
    }
    return {from_above ? MovementMode::top_down : MovementMode::platformer,
            fmt::format("Seen from {}, as {}.", from_above ? "above" : "the side",
                        reasons.empty() ? "nothing says otherwise" : fmt::to_string(fmt::join(reasons, " and ")))};
}

} // namespace ledge::editor
