// Finds the places that changed in a level, and marks them on a picture of it.
#pragma once

#include "render/view.hpp"
#include "team/diff/changed_cells.hpp"
#include "team/diff/diff.hpp"

namespace ledge::editor {

/// By diff::ChangeKind.
inline constexpr std::array<Color, diff::change_kind_count> change_colors{Color::rgb(0x3ee07a), Color::rgb(0xff4d6a),
                                                                          Color::rgb(0xffc53d)};

enum class ChangeSide : std::uint8_t { before, after };

/// Gets areas in pixels of that side's level.
using MarkVisitor = std::function<void(Rect area, diff::ChangeKind kind)>;

/// The level must have both sides.
void for_each_change_mark(const diff::ChangedLevel& level, ChangeSide side, const Project& project,
                          const MarkVisitor& visit);

/// Marks for one picture. Those of a kind that touch get one outline.
class ChangeMarks {
public:
    /// The box of one of the grid's cells is marked by its outline.
    ChangeMarks(const View& view, const GridGeometry& grid);

    void add(Rect area, diff::ChangeKind kind);

    /// Dims the rest of the picture, which has the size of the view.
    void draw_on(Image& picture) const;

private:
    View view_;
    GridGeometry grid_;
    Image marks_; ///< Each pixel has its mark's colour, or is transparent.
    bool is_empty_ = true;
};

} // namespace ledge::editor
