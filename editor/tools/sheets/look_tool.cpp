// The tools that add what is clicked on the sheet to the selected tile type, as frames or as variants.
#include "edit/tile_edits.hpp"
#include "tools/sheets/sheet_places.hpp"

namespace ledge::editor {
namespace {

/// The region of the type under the pointer if it is off the grid, and otherwise one the size of the selected tile's,
/// a whole number of such steps away from it.
std::optional<Region> region_under(const Workspace& workspace, const Pointer& pointer) {
    const Tileset& tileset = *workspace.tileset();
    const Slicing& slicing = tileset.slicing;
    const Point pixel = pixel_at(pointer.position);
    Region region = workspace.sole_tile()->region;
    const TileType* under = tile_on_sheet(tileset, region.image, pixel);
    if (under != nullptr && under->region.rect != slicing.rect_of(slicing.slot_at(pixel))) {
        return under->region;
    }
    const Size step{region.rect.width + slicing.spacing, region.rect.height + slicing.spacing};
    const Point offset = pixel - region.rect.origin();
    region.rect = region.rect.moved({floor_divide(offset.x, std::max(step.width, 1)) * step.width,
                                     floor_divide(offset.y, std::max(step.height, 1)) * step.height});
    const Image* image = workspace.project().find_image(tileset.image_of(region));
    return image != nullptr && image->bounds().joined(region.rect) == image->bounds() ? std::optional(region)
                                                                                      : std::nullopt;
}

class LookTool final : public Tool {
public:
    Press press(Workspace& workspace, const Pointer& pointer) override {
        last_.reset();
        workspace.document.begin(workspace.sheet_tool() == ToolKind::frames ? "Add frames" : "Add variants");
        drag(workspace, pointer);
        return {.drags = true};
    }

    void drag(Workspace& workspace, const Pointer& pointer) override {
        const std::optional<Region> region = region_under(workspace, pointer);
        if (!region || std::exchange(last_, region) == region) {
            return;
        }
        workspace.document.extend([&](Project& project) {
            TileType& type = project.edit_tile(workspace.selection.tiles.front());
            const auto shows_it = [&](const Variant& variant) { return variant.region == *region; };
            if (workspace.sheet_tool() == ToolKind::frames) {
                if (!type.frames.empty() || *region != type.region) {
                    add_frame(type, *region);
                }
            } else if (*region != type.region && std::ranges::none_of(type.variants, shows_it)) {
                type.variants.push_back({*region});
            }
        });
    }

    void mark(const Workspace& workspace, const Pointer& pointer, Marks& marks) const override {
        const TileType& type = *workspace.sole_tile();
        for_each_region(type, [&](const Region& region) {
            if (region.image == type.region.image) {
                marks.frames.push_back({to_world(region.rect), MarkStyle::selection});
            }
        });
        if (const std::optional<Region> region = region_under(workspace, pointer)) {
            marks.frames.push_back({to_world(region->rect), MarkStyle::cursor,
                                    workspace.sheet_tool() == ToolKind::frames ? "Add frame" : "Add variant"});
        }
    }

    [[nodiscard]] std::string hint(const Workspace& workspace) const override {
        return workspace.sheet_tool() == ToolKind::frames ? "Click or drag: add frames in order  ·  Esc: done"
                                                          : "Click or drag: add variants  ·  Esc: done";
    }

private:
    std::optional<Region> last_;
};

} // namespace

std::unique_ptr<Tool> make_look_tool() {
    return std::make_unique<LookTool>();
}

} // namespace ledge::editor
