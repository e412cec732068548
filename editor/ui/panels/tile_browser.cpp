#include "ui/panels/tile_browser.hpp"

#include "base/text_search.hpp"
#include "edit/tile_edits.hpp"
#include "ui/kit/fields.hpp"

namespace ledge::editor {

const std::vector<Id>& TileBrowser::matches(const Project& project, Id tileset) {
    if (searched_.shared().same_as(project.tilesets.shared()) && searched_for_ == std::pair(query, tileset)) {
        return matches_;
    }
    searched_ = project.tilesets;
    searched_for_ = {query, tileset};
    matches_.clear();
    const std::vector<std::string> words = split_text(query, ' ');
    for (const Tileset& candidate : project.tilesets) {
        if (tileset && candidate.id != tileset) {
            continue;
        }
        std::vector<std::string> others = words;
        std::erase_if(others, [&](const std::string& word) { return !tileset && contains_word(candidate.name, word); });
        for (const TileType& type : candidate.types) {
            if (tile_matches(type, others)) {
                matches_.push_back(type.id);
            }
        }
    }
    return matches_;
}

std::optional<Id> TileBrowser::draw(TileArt& art, const Project& project, Id tileset, const std::vector<Id>& selected) {
    const std::vector<Id>& tiles = matches(project, tileset);
    ui().probe.add_fact("matches", std::to_string(tiles.size()));
    if (tiles.empty()) {
        paragraph(query.empty() ? "No tile types yet." : "No name, tag or behaviour matches.", colors().faint);
        return std::nullopt;
    }
    art.use(project);
    const ScrollArea scroll("tiles");
    const auto columns = static_cast<std::size_t>(std::max(1.0F, free_area().width / scaled(38)));
    const float side = std::floor(free_area().width / static_cast<float>(columns));
    std::optional<Id> clicked;
    DrawList pictures;
    std::vector<ScreenRect> animated;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2());
    visible_rows((tiles.size() + columns - 1) / columns, [&](std::size_t row) {
        for (std::size_t index = row * columns; index < std::min(tiles.size(), (row + 1) * columns); ++index) {
            if (index % columns != 0) {
                ImGui::SameLine();
            }
            const IdScope scope(index);
            const FoundTile tile = art.find(tiles[index]);
            const std::string name = tile_name(*tile.tileset, *tile.type);
            const Hit hit = hit_area(name, {side, side});
            tooltip(name);
            fill_rect(hit.area.grown(-1), hit.hovered ? colors().control_hover : colors().checker_dark, scaled(3));
            if (std::find(selected.begin(), selected.end(), tiles[index]) != selected.end()) {
                outline_rect(hit.area.grown(-1), colors().accent, scaled(2), scaled(3));
            }
            art.draw_thumbnail(pictures, hit.area.grown(-scaled(3)), tiles[index]);
            if (tile.type->frames.size() > 1) {
                animated.push_back(hit.area.grown(-scaled(2)));
            }
            clicked = hit.clicked || hit.right_clicked ? tiles[index] : clicked;
        }
    });
    ImGui::PopStyleVar();
    draw_art(std::move(pictures));
    std::ranges::for_each(animated, mark_as_animated);
    return clicked;
}

std::optional<Id> TileBrowser::draw_matches(TileArt& art, const Project& project) {
    if (const std::vector<Id>& tiles = matches(project, {}); tiles.empty()) {
        marked_ = {};
    } else {
        const auto known = std::ranges::find(tiles, marked_);
        const std::ptrdiff_t step = (key_pressed(Key::down) ? 1 : 0) - (key_pressed(Key::up) ? 1 : 0);
        const std::ptrdiff_t place = known != tiles.end() ? known - tiles.begin() + step : 0;
        marked_ = tiles[std::clamp<std::ptrdiff_t>(place, 0, std::ssize(tiles) - 1)];
    }
    const std::optional<Id> clicked = draw(art, project, {}, {marked_});
    return marked_ && key_pressed(Key::enter) ? marked_ : clicked;
}

void TileBrowser::start_at(FoundTile tile) {
    marked_ = {};
    query.clear();
    sheet_ = tile && tile.type->region.image.empty() ? tile.tileset->id : Id{};
    view_ = {};
}

std::optional<Id> TileBrowser::draw_sheets(TileArt& art, const Project& project, Id selected) {
    const Tileset* tileset = project.tilesets.find(sheet_);
    if (begin_drop_down("Sheet", tileset != nullptr ? tileset->name : "All tiles")) {
        sheet_ = drop_down_row("All tiles", tileset == nullptr) ? Id{} : sheet_;
        for (const Tileset& other : project.tilesets) {
            if (const IdScope scope(other.id.value); drop_down_row(other.name, &other == tileset)) {
                sheet_ = other.id;
                view_ = {};
            }
        }
        ImGui::EndPopup();
    }
    if (tileset == nullptr || tileset->image.empty()) {
        return draw(art, project, sheet_, {selected});
    }
    const ShownSheet sheet{project, *tileset};
    const WorldRect area = to_world(sheet.area());
    const bool is_new = view_.screen.empty();
    view_.screen = free_area();
    if (is_new && !view_.screen.empty()) {
        const TileType* type = tileset->types.find(selected);
        view_.fit({0, 0, area.width, 1}, 0);
        view_.zoom = std::max(view_.zoom, scaled(12) / static_cast<double>(tileset->slicing.tile.width));
        view_.center = type != nullptr ? to_world(type->region.rect).center() : WorldPoint{};
    }
    const ViewportInput input = viewport_.interact("Tiles of the sheet", view_, {.wheel_scrolls = true});
    confine(view_, {0, 0, area.width, std::max(area.height, view_.screen.height / view_.zoom)});
    ui().probe.add_view("Picker", view_);
    const ClipScope clip(view_.screen);
    picture_.draw(view_, art, sheet, false);
    SheetPicture::mark(view_, sheet, {selected});
    const TileType* pointed = input.pointer ? picture_.tile_at(pixel_at(input.pointer->position)) : nullptr;
    if (pointed == nullptr) {
        return std::nullopt;
    }
    draw_marks(view_, {.frames = {{to_world(pointed->region.rect), MarkStyle::cursor, pointed->name}}});
    const bool clicked = std::ranges::count(input.events, ViewportEvent::Kind::release, &ViewportEvent::kind) > 0;
    return clicked ? std::optional(pointed->id) : std::nullopt;
}

void draw_tile_picture(ScreenRect box, TileArt& art, Id tile, std::int64_t milliseconds) {
    draw_checkerboard(box);
    DrawList list;
    art.draw_thumbnail(list, box, tile, milliseconds);
    draw_art(std::move(list));
}

bool tile_input(std::string_view name, Id& tile, TileArt& art, const Project& project, TileBrowser& browser,
                float width) {
    const FoundTile found = project.find_tile(tile);
    const ScreenRect picture{free_area().x, free_area().y, control_height(), control_height()};
    ImGui::Dummy({picture.width, picture.height});
    art.use(project);
    draw_tile_picture(picture, art, tile);
    ImGui::SameLine(0, scaled(4));
    const std::string current = found ? tile_name(*found.tileset, *found.type) : tile ? "Missing tile" : "None";
    if (!begin_drop_down(name, current, width > 0 ? width - picture.width - scaled(4) : 0, scaled(264))) {
        return false;
    }
    const Id before = tile;
    if (ImGui::IsWindowAppearing()) {
        browser.start_at(found);
    }
    text_input("Search tiles", browser.query, "Name, tag or tileset", ImGui::IsWindowAppearing());
    tile = browser.query.empty() && drop_down_row("None", !tile) ? Id{} : tile;
    ImGui::BeginChild("choices", {0, scaled(260)});
    const std::optional<Id> clicked =
        browser.query.empty() ? browser.draw_sheets(art, project, tile) : browser.draw_matches(art, project);
    ImGui::EndChild();
    if (clicked) {
        tile = *clicked;
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
    return tile != before;
}

} // namespace ledge::editor
