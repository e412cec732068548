#include "edit/sheets/grid_guess.hpp"
#include "edit/templates/block_art.hpp"
#include "storage/image_file.hpp"

#include <gtest/gtest.h>

namespace ledge::editor {

void PrintTo(const Slicing& slicing, std::ostream* stream) {
    *stream << slicing.tile.width << " x " << slicing.tile.height << ", margin " << slicing.margin << ", spacing "
            << slicing.spacing;
}

namespace {

/// Seven by five tiles, each of its own colour with some grain.
Image grainy_sheet(const Slicing& slicing, Color gutter) {
    const Rect last = slicing.rect_of({6, 4});
    Image sheet = Image::blank({last.right() + slicing.margin, last.bottom() + slicing.margin});
    for (int y = 0; y < sheet.size.height; ++y) {
        for (int x = 0; x < sheet.size.width; ++x) {
            const CellPoint slot = slicing.slot_at({x, y});
            const auto bits = (hash_place(1, slot.x, slot.y) & 0xe0e0e0U) | (hash_place(2, x, y) & 0x1f1f1fU);
            const bool in_tile = slot.x >= 0 && slot.y >= 0 && slicing.rect_of(slot).contains({x, y});
            sheet.set({x, y}, in_tile ? Color::rgb(bits) : gutter);
        }
    }
    return sheet;
}

} // namespace

TEST(GridGuess, FindsSizeMarginAndSpacing) {
    for (const Slicing& slicing :
         {Slicing{{8, 8}}, Slicing{{16, 16}, 0, 1}, Slicing{{18, 18}}, Slicing{{24, 24}, 2, 2}, Slicing{{16, 32}},
          Slicing{{32, 48}}, Slicing{{21, 21}, 1, 2}, Slicing{{70, 70}, 0, 2}}) {
        EXPECT_EQ(guess_slicing(grainy_sheet(slicing, {})), slicing);
        EXPECT_EQ(guess_slicing(grainy_sheet(slicing, Color::rgb(0xff00ff))), slicing);
    }
}

TEST(GridGuess, FindsTheGridOfTilesWithTransparentParts) {
    for (const int side : {16, 32, 48}) {
        EXPECT_EQ(guess_slicing(draw_block_sheet({side, side})), (Slicing{{side, side}}));
    }
}

TEST(GridGuess, FindsTheGridOfFlatAndOfBorderedPlaceholders) {
    for (const auto& [side, count] : {std::pair{16, Size{4, 3}}, {8, {16, 16}}, {24, {6, 4}}, {32, {8, 1}}}) {
        for (const int border : {0, 1}) {
            const Slicing slicing{{side, side}};
            Image sheet = Image::blank({count.width * side, count.height * side});
            for (int index = 0; index < std::ssize(sheet.pixels); ++index) {
                const Point pixel{index % sheet.size.width, index / sheet.size.width};
                const CellPoint slot = slicing.slot_at(pixel);
                const bool inside = slicing.rect_of(slot).grown(-border).contains(pixel);
                sheet.set(pixel, Color::rgb(inside ? hash_place(1, slot.x, slot.y) & 0xffffffU : 0));
            }
            EXPECT_EQ(guess_slicing(sheet), slicing) << side << " px, border " << border;
        }
    }
}

TEST(GridGuess, ATinyOrBlankImageStillHasOneTile) {
    EXPECT_EQ(guess_slicing(Image::blank({3, 1})), (Slicing{{3, 1}}));
    EXPECT_GE(guess_slicing(Image::blank({100, 100})).count_in({100, 100}).width, 1);
}

TEST(GridGuess, IsRightForTheCorpusGridSheets) {
    const char* const corpus = std::getenv("LEDGE_CORPUS");
    if (corpus == nullptr) {
        GTEST_SKIP() << "LEDGE_CORPUS is not set";
    }
    const auto guess = [&](const char* name) {
        return guess_slicing(read_image(std::filesystem::path(corpus) / "atlas/phaser" / name));
    };
    EXPECT_EQ(guess("kenney-tileset-64px.png"), (Slicing{{64, 64}}));
    EXPECT_EQ(guess("kenney-tileset-64px-extruded.png"), (Slicing{{64, 64}, 1, 2}));
    EXPECT_EQ(guess("0x72-industrial-player-32px-extruded.png"), (Slicing{{32, 32}, 1, 2}));
}

} // namespace ledge::editor
