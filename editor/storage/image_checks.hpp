// What stb_image takes on trust in a file whose header it has accepted.
#pragma once

#include <cstdint>
#include <string_view>

namespace ledge::editor {

/// False if the file is taken for a TGA only because no signature says otherwise. That format has none at its start,
/// so such a file must end with its pixels, with padding, or with TGA's footer.
bool is_surely_an_image(std::string_view bytes);

/// True for a JPEG with a Huffman table of more than 256 codes, which stb_image 2.27 writes past its arrays.
bool overfills_jpeg_tables(std::string_view bytes);

/// The most pixels that the file's format can pack into its length.
std::int64_t most_pixels_in(std::string_view bytes);

} // namespace ledge::editor
