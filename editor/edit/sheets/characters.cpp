#include "edit/sheets/characters.hpp"

#include "base/lists.hpp"
#include "base/text_search.hpp"
#include "base/wording.hpp"
#include "edit/entity_boxes.hpp"
#include "edit/entity_types.hpp"
#include "edit/project_edits.hpp"
#include "edit/sheets/grid_guess.hpp"
#include "edit/tile_edits.hpp"

namespace ledge::editor {
namespace {

constexpr int block_columns = 3;
constexpr int block_rows = 4;

/// The shortest step that divides a side so that every line between two steps lies clear of the art, but for that
/// share of the busiest line. A tail or a hat may touch the next frame's.
std::optional<int> clear_step(const Image& sheet, bool down, int touching_percent = 4) {
    constexpr int least_step = 8;
    const int length = down ? sheet.size.height : sheet.size.width;
    const int breadth = down ? sheet.size.width : sheet.size.height;
    std::vector<int> crossings(length);
    for (int line = 1; line < length; ++line) {
        for (int along = 0; along < breadth; ++along) {
            const auto shows = [&](int at) { return sheet.at(down ? Point{along, at} : Point{at, along}).alpha > 0; };
            crossings[line] += shows(line - 1) && shows(line) ? 1 : 0;
        }
    }
    const int most = *std::ranges::max_element(crossings);
    for (int step = least_step; step <= length; ++step) {
        bool is_clear = length % step == 0;
        for (int line = step; is_clear && line < length; line += step) {
            is_clear = crossings[line] * 100 <= most * touching_percent;
        }
        if (is_clear) {
            return step;
        }
    }
    return std::nullopt;
}

bool has_art_in(const Image& sheet, Rect rect, std::optional<Color> key) {
    return rect.clipped(sheet.bounds()) == rect && !opaque_bounds(sheet, rect, key).empty();
}

int blocks_across(const Slicing& grid, Size sheet) {
    return std::max(1, grid.count_in(sheet).width / block_columns);
}

std::vector<Rect> frames_of_row(const Image& sheet, const CharacterOptions& options, int row) {
    const Slicing& grid = options.frames;
    std::vector<Rect> frames;
    if (sheet_layouts()[options.layout].has_blocks) {
        const int across = blocks_across(grid, sheet.size);
        const CellPoint corner{options.first % across * block_columns, options.first / across * block_rows + row};
        for (const int column : {1, 0, 1, 2}) {
            frames.push_back(grid.rect_of(corner + CellPoint{column, 0}));
        }
        std::erase_if(frames, [&](Rect rect) { return !has_art_in(sheet, rect, options.color_key); });
        return frames;
    }
    const int line = options.first + row;
    for (int index = 0; options.most_frames == 0 || index < options.most_frames; ++index) {
        const Rect rect = grid.rect_of(sheet_layouts()[options.layout].is_by_columns ? CellPoint{line, index}
                                                                                     : CellPoint{index, line});
        if (!has_art_in(sheet, rect, options.color_key)) {
            break;
        }
        frames.push_back(rect);
    }
    return frames;
}

/// Several characters of one sheet share a tileset.
Tileset& tileset_for(Project& project, const std::string& image, const CharacterOptions& options, Id id) {
    const Tileset* known = first_where(project.tilesets, [&](const Tileset& tileset) {
        return tileset.image == image && tileset.color_key == options.color_key && tileset.read_error.empty();
    });
    if (known != nullptr) {
        return project.tilesets.edit(known->id);
    }
    Tileset& tileset = add_tileset(project, options.name, image, derived_id(id, "tileset"));
    tileset.slicing = options.frames;
    tileset.color_key = options.color_key;
    return tileset;
}

std::optional<Clip> clip_called(std::string_view name) {
    std::string spaced = lower_text(name);
    std::ranges::replace_if(spaced, [](char letter) { return letter == '_' || letter == '-' || letter == '/'; }, ' ');
    const std::vector<std::string> words = split_text(spaced, ' ');
    const auto says = [&](std::initializer_list<std::string_view> stems) {
        return std::ranges::any_of(words, [&](const std::string& word) {
            return std::ranges::any_of(stems,
                                       [&](std::string_view stem) { return word.find(stem) != std::string::npos; });
        });
    };
    const std::optional<Clip> toward = says({"north", "up", "back"})      ? Clip::walk_north
                                       : says({"south", "down", "front"}) ? Clip::walk_south
                                       : says({"west", "left"})           ? Clip::walk_west
                                       : says({"east", "right", "side"})  ? std::optional(Clip::walk_east)
                                                                          : std::nullopt;
    if (says({"idle", "stand"})) {
        return toward == Clip::walk_north || toward == Clip::walk_west ? std::nullopt : std::optional(Clip::idle);
    }
    for (const Clip clip : {Clip::jump, Clip::fall, Clip::climb}) {
        if (says({clip_names[static_cast<std::size_t>(clip)]})) {
            return toward == Clip::walk_west ? std::nullopt : std::optional(clip);
        }
    }
    if (says({"walk", "run", "move"})) {
        return toward.value_or(Clip::walk_east);
    }
    return words.size() == 1 && !says({"attack", "hit", "hurt", "pick"}) ? toward : std::nullopt;
}

/// Such as "hero-idle.png", or "hero-front" beside "hero-front-walk.1".
bool is_standing_frame(const TileType& tile) {
    return tile.frames.empty() && tile.name.find_first_of("0123456789") == std::string::npos &&
           (clip_called(tile.name) == Clip::idle ||
            (!clip_called(tile.name) && clip_called(tile.name + " walk") == Clip::walk_south));
}

void animate_numbered_tiles(Tileset& tileset, int milliseconds) {
    std::map<std::string, std::map<std::pair<std::size_t, std::string>, const TileType*>> series;
    const IdList<TileType> tiles = tileset.types;
    for (const TileType& tile : tiles) {
        const std::size_t last_digit = tile.name.find_last_of("0123456789");
        const std::size_t last_letter = tile.name.find_last_not_of("0123456789._- ", last_digit);
        if (last_digit != std::string::npos && last_letter != std::string::npos) {
            // A longer number comes later.
            series[tile.name.substr(0, last_letter + 1)][{tile.name.size(), tile.name}] = &tile;
        }
    }
    for (const auto& [name, members] : series) {
        TileType animation = *members.begin()->second;
        animation.id = derived_id(animation.id, "series");
        animation.name = name;
        animation.frames =
            mapped(members, [&](const auto& member) { return Frame{member.second->region, milliseconds}; });
        if (members.size() > 1 && !tileset.types.contains(animation.id)) {
            tileset.types.add(std::move(animation));
        }
    }
}

Id dress(Project& project, const EntityType& look, const CharacterOptions& options, Id id) {
    if (std::ranges::none_of(look.clips, [](Id clip) { return clip != Id{}; })) {
        throw Error("There is no art where that layout has its frames. Check the size of a frame.");
    }
    const EntityType* player = first_with(project.entity_types, &EntityType::role, Role::player_start);
    if (options.is_player && player != nullptr) {
        id = player->id;
    } else {
        add_entity_type(project, id, options.name);
        project.entity_types.edit(id).role = options.is_player ? Role::player_start : Role::npc;
    }
    EntityType& type = project.entity_types.edit(id);
    type.clips = look.clips;
    type.other_clips = look.other_clips;
    fit_to_sprite(project, id, project.movement.mode == MovementMode::top_down ? Fit::feet : Fit::whole);
    return id;
}

} // namespace

std::span<const SheetLayout> sheet_layouts() {
    using enum Clip;
    static const std::vector<SheetLayout> layouts{
        {"Rows: down, left, right, up", {walk_south, walk_west, walk_east, walk_north}},
        {"Rows: down, right, up, left", {walk_south, walk_east, walk_north, walk_west}},
        {"Rows: down, up, left, right", {walk_south, walk_north, walk_west, walk_east}},
        {"Rows: up, left, down, right", {walk_north, walk_west, walk_south, walk_east}},
        {"Rows: up, right, down, left", {walk_north, walk_east, walk_south, walk_west}},
        {"Rows: down, right, up", {walk_south, walk_east, walk_north}},
        {"Columns: down, up, left, right", {walk_south, walk_north, walk_west, walk_east}, false, true},
        {"RPG Maker", {walk_south, walk_west, walk_east, walk_north}, true},
        {"Rows: idle, walk, jump, fall, climb", {idle, walk_east, jump, fall, climb}},
        {"One row: walk", {walk_east}}};
    return layouts;
}

Slicing guess_frames(const Image& sheet) {
    const Slicing grid = guess_slicing(sheet);
    const Size tile = grid.tile;
    if (sheet.bounds().empty() || sheet.at({}).alpha > 0) {
        return grid;
    }
    // Figures that fill their frames touch more, which is believed only if it makes the frames square.
    constexpr int crowded_percent = 30;
    if (const std::optional<int> step = clear_step(sheet, false, crowded_percent);
        step && *step < sheet.size.width && step == clear_step(sheet, true, crowded_percent) &&
        (step != clear_step(sheet, false) || clear_step(sheet, true).value_or(0) > 2 * *step)) {
        return {{*step, *step}};
    }
    // A step of the whole side says only that no line is clear.
    const auto side = [&](bool down, int length, int guess) {
        const int step = clear_step(sheet, down).value_or(length);
        return step < length || length <= 4 * guess ? step : guess;
    };
    const Size clear{side(false, sheet.size.width, tile.width), side(true, sheet.size.height, tile.height)};
    // In an extruded sheet, the gutters hide some of the clear lines.
    const bool is_extruded =
        grid.spacing > 0 && clear.width > tile.width + grid.spacing && clear.width % (tile.width + grid.spacing) == 0;
    return is_extruded ? grid : Slicing{clear};
}

CharacterOptions guess_character(const Image& sheet, std::string name, MovementMode mode) {
    CharacterOptions options{.name = std::move(name), .frames = guess_frames(sheet)};
    const Size count = options.frames.count_in(sheet.size);
    const auto suits = [&](const SheetLayout& layout) {
        if (count.height == 1) {
            return layout.rows.size() == 1;
        }
        if (count == Size{block_columns, block_rows} || count == Size{4 * block_columns, 2 * block_rows}) {
            return layout.has_blocks;
        }
        return (layout.rows.front() == Clip::idle) == (mode == MovementMode::platformer) &&
               (mode == MovementMode::platformer || std::ssize(layout.rows) <= std::max(count.height, 3));
    };
    options.layout = static_cast<std::size_t>(std::ranges::find_if(sheet_layouts(), suits) - sheet_layouts().begin());
    if (sheet.at({}).alpha == white.alpha) {
        options.color_key = sheet.at({});
    }
    return options;
}

int first_at(const CharacterOptions& options, Size sheet, Point pixel) {
    const SheetLayout& layout = sheet_layouts()[options.layout];
    const CellPoint slot = options.frames.slot_at(pixel);
    if (layout.has_blocks) {
        return std::max(0, slot.y / block_rows * blocks_across(options.frames, sheet) + slot.x / block_columns);
    }
    return std::max(0, layout.is_by_columns ? slot.x : slot.y);
}

Id add_character(Project& project, const std::string& image, const CharacterOptions& options, Id id) {
    const Image* sheet = project.find_image(image);
    if (sheet == nullptr || options.layout >= sheet_layouts().size() ||
        std::min({options.first, options.most_frames, options.frames.margin, options.frames.spacing}) < 0 ||
        std::min({options.frames.tile.width, options.frames.tile.height, options.milliseconds}) < 1) {
        throw Error("A character needs a readable sheet, a layout and the size of a frame.");
    }
    Tileset& tileset = tileset_for(project, image, options, id);
    EntityType look;
    int row = 0;
    for (const Clip clip : sheet_layouts()[options.layout].rows) {
        const std::vector<Rect> rects = frames_of_row(*sheet, options, row++);
        if (rects.empty()) {
            continue;
        }
        std::string words(clip_names[static_cast<std::size_t>(clip)]);
        std::ranges::replace(words, '_', ' ');
        TileType tile{.id = derived_id(id, words), .name = options.name + " " + words};
        set_region(tile, rects.front(), {project.tile_size});
        if (rects.size() > 1) {
            tile.frames = mapped(rects, [&](Rect rect) { return Frame{{rect}, options.milliseconds}; });
        }
        look.clips[static_cast<std::size_t>(clip)] = tileset.types.add(std::move(tile)).id;
    }
    return dress(project, look, options, id);
}

Id add_tagged_character(Project& project, Id tileset, const CharacterOptions& options, Id id) {
    const auto is_animated = [](const TileType& tile) { return !tile.frames.empty(); };
    if (first_where(project.tilesets.at(tileset).types, is_animated) == nullptr) {
        animate_numbered_tiles(project.tilesets.edit(tileset), std::max(1, options.milliseconds));
    }
    const IdList<TileType> tiles = project.tilesets.at(tileset).types;
    const TileType* first_animation = first_where(tiles, is_animated);
    EntityType look;
    for (const TileType& tile : tiles) {
        const std::optional<Clip> clip =
            is_animated(tile) || first_animation == nullptr ? clip_called(tile.name) : std::nullopt;
        if (clip && !look.clip(*clip)) {
            look.clips[static_cast<std::size_t>(*clip)] = tile.id;
        } else if (is_animated(tile)) {
            store_clip(look, {derived_id(tile.id, "clip"), free_clip_name(look, tile.name), tile.id});
        }
    }
    if (const TileType* still = first_where(tiles, is_standing_frame); still != nullptr && !look.clip(Clip::idle)) {
        look.clips[static_cast<std::size_t>(Clip::idle)] = still->id;
    }
    if (look.clips == EntityType().clips && !tiles.empty()) {
        look.clips[static_cast<std::size_t>(Clip::idle)] =
            first_animation != nullptr ? first_animation->id : tiles[0].id;
    }
    return dress(project, look, options, id);
}

} // namespace ledge::editor
