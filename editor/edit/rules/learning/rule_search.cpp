#include "edit/rules/learning/rule_search.hpp"

#include "base/lists.hpp"
#include "base/work_meter.hpp"
#include "edit/rules/compiled_rules.hpp"

namespace ledge::editor {
namespace learning {
namespace {

/// An example, and the way in which its rule fits it.
struct Member {
    std::uint32_t example = 0;
    Orientation way;
};
using Members = std::vector<Member>;

/// What a rule must give for `piece` to come of it in that way.
Piece unturned(Piece piece, Orientation way) {
    piece.tile = piece.tile.turned(inverse(way));
    piece.offset = oriented_step(piece.offset, inverse(way));
    return piece;
}

/// The bits that it takes to name the tiles of some examples, when each is expected as often as it has come so far.
class TileCoder {
public:
    explicit TileCoder(const std::vector<Example>& examples) {
        constexpr std::size_t deepest = 4;
        // The lower it is, the less readily a tile is taken for a variant.
        constexpr double taste_for_variants = 0.02;
        for (const Example& example : examples) {
            depth_ = std::clamp(example.stack.size(), depth_, deepest);
        }
        std::map<std::tuple<std::size_t, Id, unsigned, int, int, double>, std::uint32_t> known;
        std::size_t plain_count = 0;
        for (unsigned way = 0; way < numbers_.size(); ++way) {
            for (std::size_t slot = 0; slot < examples.size() * depth_; ++slot) {
                const std::vector<Piece>& stack = examples[slot / depth_].stack;
                const std::size_t depth = slot % depth_;
                const Piece piece =
                    depth < stack.size() ? unturned(stack[depth], Orientation::from_bits(way)) : Piece{};
                const std::tuple key(depth, piece.tile.tile(), piece.tile.orientation().bits(), piece.offset.x,
                                     piece.offset.y, piece.opacity);
                numbers_[way].push_back(known.try_emplace(key, known.size()).first->second);
            }
            plain_count = way == 0 ? known.size() : plain_count;
        }
        counts_.resize(known.size());
        for (std::size_t count = 0; count <= examples.size(); ++count) {
            const auto seen = static_cast<double>(count);
            bits_of_turn_.push_back(std::log2(seen + taste_for_variants));
            bits_saved_.push_back(std::log2(count == 0 ? taste_for_variants * static_cast<double>(depth_) /
                                                             static_cast<double>(plain_count)
                                                       : seen));
        }
    }

    double bits(const Members& members) {
        double total = 0;
        for (std::size_t turn = 0; turn < members.size(); ++turn) {
            for (const std::uint32_t number : numbers_of(members[turn])) {
                total += bits_of_turn_[turn] - bits_saved_[counts_[number]++];
            }
        }
        for (const Member& member : members) {
            std::ranges::for_each(numbers_of(member), [this](std::uint32_t number) { counts_[number] = 0; });
        }
        return total;
    }

    [[nodiscard]] bool are_alike(const Members& members) const {
        return std::ranges::all_of(members, [&](const Member& member) {
            return std::ranges::equal(numbers_of(member), numbers_of(members.front()));
        });
    }

private:
    [[nodiscard]] std::span<const std::uint32_t> numbers_of(Member member) const {
        return std::span(numbers_[member.way.bits()]).subspan(member.example * depth_, depth_);
    }

    std::size_t depth_ = 1;
    std::array<std::vector<std::uint32_t>, 8> numbers_; ///< By way, and then by example and depth.
    std::vector<std::uint32_t> counts_;
    std::vector<double> bits_of_turn_;
    std::vector<double> bits_saved_;
};

struct Draft {
    Rule rule;
    std::vector<const Question*> asked;
    Members members;
    double bits = 0; ///< Of the questions that it adds to the rule that it is an exception to.
};

/// An exception on its way to being found.
struct Trial {
    Draft draft;
    std::vector<std::uint8_t> fitting; ///< For each member of the rule, the ways in which the exception fits.
    double total = 0;                  ///< Bits, for it and for what is left of the rule.
};

/// Whether an exception with those mirrors fits only where its rule does.
bool stays_within(const Rule& rule, const Rule& exception) {
    const std::vector<Orientation> own = ways_of(rule);
    return std::ranges::all_of(ways_of(exception), [&](Orientation way) {
        return std::ranges::count(own, way) > 0 || std::ranges::all_of(rule.asks, [&](Ask ask) {
                   ask.at = oriented_step(ask.at, way);
                   return std::ranges::count(rule.asks, ask) > 0;
               });
    });
}

bool clashes(const Rule& rule, const Question& question) {
    return std::min(rule.every.width, question.every.width) > 1 ||
           std::min(rule.every.height, question.every.height) > 1;
}

class Search {
public:
    Search(const std::vector<Example>& examples, const std::vector<Question>& questions)
        : questions_(questions), coder_(examples) {
        for (const Example& example : examples) {
            std::ranges::for_each(example.stack,
                                  [this](const Piece& piece) { flips_ |= piece.tile.orientation().bits(); });
        }
    }

    /// Appends the rule's exceptions, and then the rule.
    void refine(Draft draft, std::vector<Draft>& drafts) {
        while (std::optional<Trial> trial = best_exception(draft)) {
            part(draft, ways_of(trial->draft.rule), trial->fitting);
            trial->draft.members = taken_;
            draft.members = left_;
            refine(std::move(trial->draft), drafts);
        }
        draft.bits += coder_.bits(draft.members);
        drafts.push_back(std::move(draft));
    }

private:
    void part(const Draft& draft, const std::vector<Orientation>& ways, const std::vector<std::uint8_t>& fitting) {
        taken_.clear();
        left_.clear();
        for (std::size_t index = 0; index < fitting.size(); ++index) {
            const auto fits = [&](Orientation way) { return (fitting[index] >> way.bits() & 1U) != 0; };
            if (fitting[index] == 0) {
                left_.push_back(draft.members[index]);
            } else {
                taken_.push_back({draft.members[index].example, *std::ranges::find_if(ways, fits)});
            }
        }
    }

    /// The rule again, with each set of mirrors that the examples make worth trying.
    [[nodiscard]] std::vector<Trial> starts(const Draft& draft) const {
        constexpr double bits_of_a_mirror = 0.5;
        std::vector<Trial> trials;
        for (const unsigned flips : {0U, 1U, 2U, 3U, 4U, 5U}) {
            Trial trial{{draft.rule, draft.asked, {}, flips == 0 ? 0 : bits_of_a_mirror}};
            const Orientation uses = Orientation::from_bits(flips);
            Rule& rule = trial.draft.rule;
            std::tie(rule.mirrors_across, rule.mirrors_down, rule.turns) =
                std::tie(uses.flip_x, uses.flip_y, uses.swap_axes);
            if ((flips & ~flips_) != 0 || !stays_within(draft.rule, rule)) {
                continue;
            }
            std::uint8_t ways = 0;
            std::ranges::for_each(ways_of(rule), [&](Orientation way) { ways |= 1U << way.bits(); });
            trial.fitting = mapped(draft.members, [&](Member member) {
                std::uint8_t fitting = ways;
                std::ranges::for_each(draft.asked,
                                      [&](const Question* one) { fitting &= one->answers[member.example]; });
                return fitting;
            });
            trials.push_back(std::move(trial));
        }
        return trials;
    }

    /// Keeps the best of those that ask one more question in `beam`.
    void extend(const Draft& draft, const Trial& trial, int tier, std::vector<Trial>& beam) {
        constexpr std::size_t beam_width = 8;
        // The rarer case is the exception, where all else is equal.
        constexpr double bits_per_member = 1e-4;
        const std::vector<Orientation> ways = ways_of(trial.draft.rule);
        std::vector<std::uint8_t> fitting(trial.fitting.size());
        for (const Question& question : questions_) {
            if (question.tier > tier) {
                continue;
            }
            for (std::size_t index = 0; index < fitting.size(); ++index) {
                fitting[index] = trial.fitting[index] & question.answers[draft.members[index].example];
            }
            if (fitting == trial.fitting || std::ranges::max(fitting) == 0 || clashes(trial.draft.rule, question)) {
                continue;
            }
            part(draft, ways, fitting);
            const double total = trial.draft.bits + question.bits + coder_.bits(taken_) + coder_.bits(left_) +
                                 bits_per_member * static_cast<double>(taken_.size());
            const auto place = std::ranges::upper_bound(beam, total, {}, &Trial::total);
            if (std::cmp_less(place - beam.begin(), beam_width) &&
                std::find_if(beam.begin(), place, [&](const Trial& other) { return other.fitting == fitting; }) ==
                    place) {
                Draft& added = beam.insert(place, {trial.draft, fitting, total})->draft;
                question.add_to(added.rule);
                added.asked.push_back(&question);
                added.bits += question.bits;
                beam.resize(std::min(beam.size(), beam_width));
            }
        }
        count_work(0);
    }

    /// A designer thinks of the four sides first, then of the corners, and only then of anything further.
    std::optional<Trial> best_exception(const Draft& draft) {
        std::optional<Trial> best;
        for (int tier = 0; tier <= Question::last_tier && !best; ++tier) {
            best = best_exception(draft, tier);
        }
        return best;
    }

    std::optional<Trial> best_exception(const Draft& draft, int tier) {
        constexpr int most_questions = 4;
        std::optional<Trial> best;
        const double unsplit = coder_.bits(draft.members);
        std::vector<Trial> beam = coder_.are_alike(draft.members) ? std::vector<Trial>() : starts(draft);
        for (int asked = 0; asked < most_questions; ++asked) {
            for (const Trial& trial : std::exchange(beam, {})) {
                extend(draft, trial, tier, beam);
            }
            if (!beam.empty() && beam.front().total < (best ? best->total : unsplit)) {
                best = beam.front();
            }
        }
        return best;
    }

    const std::vector<Question>& questions_;
    TileCoder coder_;
    unsigned flips_ = 0; ///< Those that any tile of the examples has.
    Members taken_;
    Members left_;
};

/// The rule for open air, or the one for all other kinds of cell that were dressed.
Draft first_draft(const std::vector<Term>& middles, bool is_air) {
    Draft draft{{.asks = {Ask{}}}};
    std::vector<Term>& kinds = draft.rule.asks.front().any_of;
    for (std::uint32_t example = 0; example < middles.size(); ++example) {
        if ((middles[example].kind == TermKind::nothing) == is_air) {
            draft.members.push_back({example});
            kinds.insert(kinds.end(), std::ranges::count(kinds, middles[example]) == 0 ? 1 : 0, middles[example]);
        }
    }
    return draft;
}

Rule finished(const Draft& draft, const std::vector<Example>& examples, const std::vector<Term>& middles) {
    Rule rule = draft.rule;
    for (const Member& member : draft.members) {
        const auto pieces =
            mapped(examples[member.example].stack, [&](const Piece& piece) { return unturned(piece, member.way); });
        Output* output = first_with(rule.outputs, &Output::pieces, pieces);
        ++(output != nullptr ? *output : rule.outputs.emplace_back(Output{pieces, 0})).weight;
    }
    std::ranges::stable_sort(rule.outputs, std::greater(), &Output::weight);
    rule.outputs.front().weight = rule.outputs.size() == 1 ? 1 : rule.outputs.front().weight;
    // All that it asks of the middle comes to the kinds that it was seen on.
    if (std::erase_if(rule.asks, [](const Ask& ask) { return ask.at == CellPoint{} && ask.source == 0; }) == 1) {
        rule.asks = draft.rule.asks;
        return rule;
    }
    Ask middle = draft.rule.asks.front();
    std::erase_if(middle.any_of, [&](const Term& kind) {
        return std::ranges::none_of(draft.members, [&](Member member) { return middles[member.example] == kind; });
    });
    rule.asks.insert(rule.asks.begin(), std::move(middle));
    return rule;
}

bool gives_nothing(const Rule& rule) {
    return rule.outputs.size() == 1 && rule.outputs.front().pieces.empty();
}

} // namespace
} // namespace learning

FoundRules search_rules(const std::vector<Example>& examples, const std::vector<Term>& middles,
                        const std::vector<Question>& questions) {
    learning::Search search(examples, questions);
    FoundRules found;
    for (const bool is_air : {false, true}) {
        std::vector<learning::Draft> drafts;
        search.refine(learning::first_draft(middles, is_air), drafts);
        const std::size_t first = found.rules.size();
        for (const learning::Draft& draft : drafts) {
            found.bits += draft.bits;
            if (!draft.members.empty()) {
                found.rules.push_back(learning::finished(draft, examples, middles));
            }
        }
        while (found.rules.size() > first && learning::gives_nothing(found.rules.back())) {
            found.rules.pop_back();
        }
    }
    return found;
}

} // namespace ledge::editor
