#include "edit/templates/pixel_font.hpp"

#include "base/id.hpp"

namespace ledge::editor {
namespace {

/// From '!' to '~'. Each octal digit is a row, from the top, with 4 for its left pixel.
constexpr std::array<std::uint16_t, '~' - '!' + 1> glyphs{
    022202, 055000, 057575, 036236, 051245, 025253, 022000, 012221, 042224, 005250, 002720, 000024, // ! to ,
    000700, 000002, 011244, 075557, 026227, 071747, 071317, 055711, 074717, 074757, 071122, 075757, // - to 8
    075717, 002020, 002024, 012421, 007070, 042124, 061202, 025743, 025755, 065656, 034443, 065556, // 9 to D
    074647, 074644, 034553, 055755, 072227, 011152, 055655, 044447, 057755, 065555, 025552, 065644, // E to P
    025573, 065655, 034216, 072222, 055557, 055552, 055775, 055255, 055222, 071247, 064446, 044211, // Q to backslash
    031113, 025000, 000007, 042000, 003553, 044656, 003443, 011353, 002743, 012722, 035316, 044655, // ] to h
    020222, 010116, 045665, 062223, 007755, 006555, 002552, 006564, 003531, 003444, 003616, 027221, // i to t
    005553, 005552, 005577, 005225, 055316, 007367, 032623, 022222, 062326, 003600,                 // u to ~
};

} // namespace

bool glyph_has_pixel(char32_t character, Point pixel) {
    if (!Rect{0, 0, glyph_size.width, glyph_size.height}.contains(pixel)) {
        return false;
    }
    if (character < U'!' || character > U'~') {
        return hash_place(character, pixel.x % 2, pixel.y) % 2 == 0;
    }
    const int bit = (glyph_size.height - pixel.y) * glyph_size.width - 1 - pixel.x;
    return (glyphs[character - U'!'] >> bit & 1) != 0;
}

} // namespace ledge::editor
