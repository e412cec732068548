// A grid line is a place that little of the art crosses: either two unrelated tiles meet there, or nothing is drawn.
// Each possible grid is scored by how surely its lines are such places, and by how usual a grid it is.
#include "edit/sheets/grid_guess.hpp"

#include <bit>

namespace ledge::editor {
namespace {

constexpr int smallest_tile = 8;
constexpr int largest_tile = 512;
constexpr int widest_gutter = 16;
constexpr int fewest_tiles_to_grow = 3;

/// Pixels looked at along each line. It is prime, so that the samples do not fall in step with the tiles.
constexpr int samples_per_line = 509;

/// A difference in a colour channel from which two pixels count as wholly unrelated.
constexpr double unrelated_difference = 96;

/// How much less usual each of these is than its opposite.
constexpr double gutter_weight = 0.9;
constexpr double bare_margin_weight = 0.6; ///< A margin with no spacing.
constexpr double lopsided_weight = 0.92;
constexpr double remainder_weight = 0.8;
constexpr double oblong_weight = 0.75;
constexpr double lost_art_weight = 0.5;

/// One column or one row of the sheet.
struct Line {
    double broken = 1;    ///< The share of what is drawn here that does not go on from the line before.
    bool is_plain = true; ///< All of one colour, or transparent.
    bool is_copy = true;  ///< Of the line before.
};

double difference_between(Color first, Color second) {
    const int largest = std::max({std::abs(first.red - second.red), std::abs(first.green - second.green),
                                  std::abs(first.blue - second.blue), std::abs(first.alpha - second.alpha)});
    return std::min(1.0, largest / unrelated_difference);
}

/// The columns of a sheet, or its rows.
class Lines {
public:
    Lines(const Image& sheet, bool rows) {
        const Size size = rows ? Size{sheet.size.height, sheet.size.width} : sheet.size;
        const int samples = std::min(size.height, samples_per_line);
        std::vector<Color> before(samples);
        std::vector<Color> pixels(samples);
        for (int line = 0; line < size.width; ++line) {
            for (int sample = 0; sample < samples; ++sample) {
                const int along = sample * size.height / samples;
                const Color pixel = sheet.pixels[sheet.index_of(rows ? Point{along, line} : Point{line, along})];
                pixels[sample] = pixel.alpha == 0 ? Color{} : pixel;
            }
            lines_.push_back(measure(pixels, before));
            pixels.swap(before);
        }
        measure_spread();
    }

    [[nodiscard]] int length() const { return static_cast<int>(lines_.size()); }

    /// How far the grid's lines stand out from all lines, in standard errors, weighted by how well the grid fills the
    /// sheet. None if no tile fits, or a margin or a spacing would cut art away.
    [[nodiscard]] std::optional<double> evidence(int tile, int margin, int spacing) const {
        const int period = tile + spacing;
        const int count = (length() - margin + spacing) / period;
        if (count < 1 || !is_gutter(0, margin)) {
            return std::nullopt;
        }
        std::array<double, widest_gutter + 1> sums{};
        for (int gutter = margin + tile; gutter < margin + (count - 1) * period; gutter += period) {
            if (!is_gutter(gutter, gutter + spacing)) {
                return std::nullopt;
            }
            for (int step = 0; step <= spacing; ++step) {
                sums[step] += lines_[gutter + step].broken - mean_;
            }
        }
        const double best = *std::max_element(sums.begin(), sums.begin() + spacing + 1);
        const double score = count > 1 ? best / std::sqrt(count - 1) / deviation_ : 0;
        // The 1 lets a grid that fits win where the pixels say nothing.
        return (1 + score) * fit_weight(length() - (margin + count * period - spacing), margin, spacing);
    }

    /// `tile` or a multiple of it, in a sheet without gutters. It grows if the art runs across the lines that this
    /// drops as freely as anywhere, which tells a tall character from two square tiles.
    [[nodiscard]] int whole_tile(int tile) const {
        for (const int parts : {2, 3}) {
            const int larger = tile * parts;
            if (length() % larger != 0 || length() / larger < fewest_tiles_to_grow) {
                continue;
            }
            double weakest_kept = 1;
            double strongest_dropped = 0;
            for (int line = tile; line < length(); line += tile) {
                if (line % larger == 0) {
                    weakest_kept = std::min(weakest_kept, lines_[line].broken);
                } else {
                    strongest_dropped = std::max(strongest_dropped, lines_[line].broken);
                }
            }
            if (weakest_kept > strongest_dropped && strongest_dropped < mean_ + deviation_) {
                return larger;
            }
        }
        return tile;
    }

    /// The tile of a sheet of flat or merely bordered tiles. Most of its lines repeat the one before, which leaves the
    /// statistics nothing to go on, but those that do not are at the same places in every tile.
    [[nodiscard]] std::optional<int> flat_tile() const {
        const auto copies = std::count_if(lines_.begin(), lines_.end(), [](const Line& line) { return line.is_copy; });
        const auto alike = [](const Line& one, const Line& other) { return one.is_copy == other.is_copy; };
        for (int tile = 1; 2 * copies > length() && copies + 1 < length() && tile <= length() / 2; ++tile) {
            if (length() % tile == 0 &&
                std::equal(lines_.begin() + 1 + tile, lines_.end(), lines_.begin() + 1, alike)) {
                return tile >= smallest_tile ? std::optional(tile) : std::nullopt;
            }
        }
        return std::nullopt;
    }

private:
    static Line measure(const std::vector<Color>& pixels, const std::vector<Color>& before) {
        Line line;
        double broken = 0;
        int drawn = 0;
        for (std::size_t sample = 0; sample < pixels.size(); ++sample) {
            drawn += pixels[sample].alpha > 0 || before[sample].alpha > 0 ? 1 : 0;
            broken += difference_between(pixels[sample], before[sample]);
            line.is_plain = line.is_plain && pixels[sample] == pixels[0];
        }
        line.is_copy = broken == 0;
        line.broken = drawn > 0 ? broken / drawn : 1;
        return line;
    }

    /// Repeated lines are left out, so that enlarged pixel art measures as it does at its own size.
    void measure_spread() {
        constexpr double least_deviation = 0.02;
        double sum = 0;
        double squares = 0;
        int count = 0;
        for (const Line& line : lines_) {
            sum += line.broken;
            squares += line.broken * line.broken;
            count += line.broken > 0 ? 1 : 0;
        }
        mean_ = sum / std::max(count, 1);
        deviation_ = std::sqrt(std::max(0.0, squares / std::max(count, 1) - mean_ * mean_)) + least_deviation;
    }

    /// Each line between tiles is plain, or repeats the edge of the nearer tile, as in an extruded sheet.
    [[nodiscard]] bool is_gutter(int first, int end) const {
        for (int line = first; line < end; ++line) {
            const bool leans_back = first > 0 && 2 * line < first + end - 1;
            if (!lines_[line].is_plain && !lines_[leans_back ? line : line + 1].is_copy) {
                return false;
            }
        }
        return true;
    }

    /// For the lines that are left over after the last tile.
    [[nodiscard]] double fit_weight(int remainder, int margin, int spacing) const {
        const auto is_spare = [](const Line& line) { return line.is_plain || line.is_copy; };
        if (!std::all_of(lines_.end() - remainder, lines_.end(), is_spare)) {
            return lost_art_weight;
        }
        if (remainder == margin) {
            return 1;
        }
        return remainder == spacing || remainder == 0 ? lopsided_weight : remainder_weight;
    }

    std::vector<Line> lines_;
    double mean_ = 0;
    double deviation_ = 1;
};

/// Artists favour powers of two, then multiples of eight, of four, and of two.
double size_weight(int tile) {
    constexpr std::array<double, 4> by_trailing_zeros{0.68, 0.7, 0.75, 0.9};
    const auto bits = static_cast<unsigned>(tile);
    return std::has_single_bit(bits) ? 1 : by_trailing_zeros[std::min(std::countr_zero(bits), 3)];
}

double weight_of_gutters(int margin, int spacing) {
    if (spacing > 0) {
        return gutter_weight;
    }
    return margin > 0 ? bare_margin_weight : 1;
}

struct Guess {
    Slicing slicing;
    double score = 0;

    void consider(const Slicing& other, double other_score) {
        if (other_score > score) {
            *this = {other, other_score};
        }
    }
};

Guess best_with_gutters(const Lines& columns, const Lines& rows, int margin, int spacing) {
    Guess best;
    Guess across;
    Guess down;
    for (int tile = smallest_tile; tile <= largest_tile; ++tile) {
        const Slicing square{{tile, tile}, margin, spacing};
        const std::optional<double> in_columns = columns.evidence(tile, margin, spacing);
        const std::optional<double> in_rows = rows.evidence(tile, margin, spacing);
        across.consider(square, in_columns.value_or(0) * size_weight(tile));
        down.consider(square, in_rows.value_or(0) * size_weight(tile));
        if (in_columns && in_rows) {
            best.consider(square, (*in_columns + *in_rows) * size_weight(tile));
        }
    }
    if (across.score > 0 && down.score > 0) {
        const Size oblong{across.slicing.tile.width, down.slicing.tile.height};
        best.consider({oblong, margin, spacing}, (across.score + down.score) * oblong_weight);
    }
    return best;
}

/// The smallest even part of the sheet's width or height whose cuts cross no more than the tips of pictures.
std::optional<int> uncut_side(const Image& sheet, bool of_rows) {
    constexpr int pixels_per_tip = 12;
    const int length = of_rows ? sheet.size.height : sheet.size.width;
    const int across = of_rows ? sheet.size.width : sheet.size.height;
    const auto is_drawn = [&](int line, int along) {
        return sheet.at(of_rows ? Point{along, line} : Point{line, along}).alpha > 0;
    };
    const auto cuts_art = [&](int line) {
        int crossed = 0;
        for (int along = 0; along < across; ++along) {
            crossed += is_drawn(line - 1, along) && is_drawn(line, along) ? 1 : 0;
        }
        return crossed * pixels_per_tip > across;
    };
    for (int side = 2 * smallest_tile; side <= std::min(length / 2, largest_tile); side += 2) {
        bool is_clean = length % side == 0;
        for (int line = side; line < length && is_clean; line += side) {
            is_clean = !cuts_art(line);
        }
        if (is_clean) {
            return side;
        }
    }
    return std::nullopt;
}

} // namespace

Slicing guess_standing_slicing(const Image& sheet) {
    const std::optional<int> height = uncut_side(sheet, true);
    const Slicing plain = guess_slicing(sheet);
    if (!height || plain.margin + plain.spacing > 0) {
        return plain;
    }
    return {{uncut_side(sheet, false).value_or(plain.tile.width), *height}};
}

Slicing guess_slicing(const Image& sheet) {
    const Lines columns(sheet, false);
    const Lines rows(sheet, true);
    const std::optional<int> flat_width = columns.flat_tile();
    const std::optional<int> flat_height = sheet.size.height == flat_width ? flat_width : rows.flat_tile();
    if (flat_width && flat_height && sheet.at({}).alpha > 0) {
        return {{*flat_width, *flat_height}};
    }
    const Size usual = Slicing{}.tile;
    Guess best{{{std::clamp(sheet.size.width, 1, usual.width), std::clamp(sheet.size.height, 1, usual.height)}}};
    for (int margin = 0; margin <= widest_gutter; ++margin) {
        for (int spacing = 0; spacing <= widest_gutter; ++spacing) {
            const Guess guess = best_with_gutters(columns, rows, margin, spacing);
            best.consider(guess.slicing, guess.score * weight_of_gutters(margin, spacing));
        }
    }
    if (best.slicing.margin + best.slicing.spacing == 0) {
        best.slicing.tile = {columns.whole_tile(best.slicing.tile.width), rows.whole_tile(best.slicing.tile.height)};
    }
    return best.slicing;
}

} // namespace ledge::editor
