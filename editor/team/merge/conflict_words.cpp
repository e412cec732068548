// Says what a conflict is about and what each side is, by the names that the designer knows.
#include "base/lists.hpp"
#include "base/wording.hpp"
#include "edit/entity_types.hpp"
#include "edit/terrain/terrain_edits.hpp"
#include "model/logic/logic_words.hpp"
#include "storage/native/logic_text.hpp"
#include "storage/run_files.hpp"
#include "team/diff/words.hpp"
#include "team/merge/cell_merge.hpp"
#include "team/merge/conflicts.hpp"
#include "team/merge/documents.hpp"
#include "team/merge/entity_mending.hpp"
#include "team/merge/json_merge.hpp"
#include "team/merge/shifts/level_alignment.hpp"

#include <fmt/format.h>

namespace ledge::editor {
namespace merging {
namespace {

std::string first_few(std::vector<std::string> parts) {
    constexpr std::size_t most_parts = 8;
    if (parts.size() > most_parts) {
        const std::size_t more = parts.size() - most_parts;
        parts.resize(most_parts);
        parts.push_back(fmt::format("and {} more", more));
    }
    return fmt::format("{}", fmt::join(parts, ", "));
}

/// What an item of that list is called; empty if it is no list of things.
std::string_view item_noun(std::string_view list) {
    static const std::map<std::string_view, std::string_view> nouns{{"layers", "layer"},
                                                                    {"entities", "entity"},
                                                                    {"types", "tile"},
                                                                    {"levels", "level"},
                                                                    {"entity_types", "entity type"},
                                                                    {"stamps", "stamp"},
                                                                    {"variables", "variable"},
                                                                    {"structures", "structure"},
                                                                    {"instances", "instance"},
                                                                    {"rule_sets", "rule set"},
                                                                    {"groups", "group"},
                                                                    {"rules", "rule"},
                                                                    {"tilesets", "tileset"},
                                                                    {"terrain_sets", "terrain set"},
                                                                    {"terrains", "terrain"},
                                                                    {"fields", "field"},
                                                                    {"tiles", "marked tile"},
                                                                    {"properties", "property"},
                                                                    {"images", "image"},
                                                                    {"runs", "run"}};
    return nouns.contains(list) ? nouns.at(list) : "";
}

/// Describes the conflicts of one file.
class ConflictTeller {
public:
    ConflictTeller(const Project& project, ConflictHandle file)
        : project_(project),
          file_(file),
          level_(project.find_level(file.level)),
          tileset_(project.tilesets.find(file.tileset)) {}

    void tell(const IdList<Conflict>& conflicts, std::vector<ConflictNote>& notes) const {
        for (const Conflict& conflict : conflicts) {
            ConflictNote& note = notes.emplace_back(ConflictNote{.handle = file_});
            note.handle.conflict = conflict.id;
            locate(conflict.at, note);
            try {
                put_in_words(conflict, note);
            } catch (const std::exception&) {
                note.subject = "The record of a conflict is damaged.";
                note.ours = note.theirs = "unknown";
            }
        }
    }

private:
    template <class Item>
    static const std::string* name_in(const IdList<Item>& items, Id id) {
        return items.contains(id) ? &items.at(id).name : nullptr;
    }

    /// Null if the id is that of nothing with a name of its own.
    [[nodiscard]] const std::string* own_name(Id id) const {
        const FoundTerrain terrain = find_terrain(project_, id);
        std::vector names{name_in(project_.levels, id),
                          name_in(project_.entity_types, id),
                          name_in(project_.stamps, id),
                          name_in(project_.enums, id),
                          name_in(project_.structures, id),
                          name_in(project_.runs, id),
                          name_in(project_.rule_sets, id),
                          name_in(project_.shared_layers.layers, id),
                          level_ != nullptr ? name_in(level_->layers, id) : nullptr,
                          tileset_ != nullptr ? name_in(tileset_->terrain_sets, id) : nullptr,
                          terrain ? &terrain.terrain->name : nullptr};
        if (const NamedVariable* named = project_.variables.find(id)) {
            names.push_back(&named->variable.name);
        }
        for (const EntityType& type : project_.entity_types) {
            const FieldDefinition* field = find_field(type, id);
            names.push_back(field != nullptr ? &field->standard.name : nullptr);
        }
        for (const std::vector<FieldDefinition>& fields : project_.fields) {
            const FieldDefinition* field = first_with(fields, &FieldDefinition::id, id);
            names.push_back(field != nullptr ? &field->standard.name : nullptr);
        }
        std::erase(names, nullptr);
        return names.empty() ? nullptr : names.front();
    }

    /// The text in quotes, or the name of what it is the id or the file of.
    [[nodiscard]] std::string quoted_name(const std::string& text) const {
        const Id id = parse_id(text).value_or(Id{});
        std::string name = text;
        if (const FoundTile tile = project_.find_tile(id)) {
            name = tile_name(*tile.tileset, *tile.type);
        } else if (const Layer* layer = level_ != nullptr ? level_->layer_of(id) : nullptr) {
            name = entity_title(project_, layer->entities.at(id));
        } else if (const std::string* own = id ? own_name(id) : nullptr) {
            name = *own;
        } else if (const Tileset* tileset = text.empty() ? nullptr : counterpart(project_, {.file = text})) {
            name = tileset->name;
        }
        return "\"" + name + "\"";
    }

    void locate(const Keys& way, ConflictNote& note) const {
        note.level = file_.level;
        note.tileset = file_.tileset;
        for (const std::string& step : way) {
            const Id id = parse_id(step).value_or(Id{});
            if (const Layer* layer = level_ != nullptr ? level_->layer_of(id) : nullptr) {
                const Entity& entity = layer->entities.at(id);
                note.entity = id;
                note.area = bounds_of(entity, project_.type_of(entity));
            } else if (level_ != nullptr && level_->layers.contains(id)) {
                note.layer = id;
            } else if (tileset_ != nullptr && tileset_->types.contains(id)) {
                note.tile = id;
            } else if (project_.levels.contains(id)) {
                note.level = id;
            } else if (const Tileset* tileset = counterpart(project_, {.file = step})) {
                note.tileset = tileset->id;
            }
        }
    }

    [[nodiscard]] std::string file_in_words() const {
        if (tileset_ != nullptr) {
            return fmt::format(R"(the tileset "{}")", tileset_->name);
        }
        return level_ != nullptr ? "the level" : "the project";
    }

    /// Such as: the speed of the path of the entity "Guard".
    [[nodiscard]] std::string way_in_words(const Keys& way) const {
        std::string words = file_in_words();
        for (std::size_t step = 0; step < way.size(); ++step) {
            if (way[step] == "placed" && step + 1 < way.size() && way[step + 1] != order_step) {
                return "a placed tile of " + words;
            }
            const std::string_view noun = item_noun(way[step]);
            if (noun.empty() || step + 1 == way.size() || way[step + 1] == order_step) {
                words = fmt::format("the {} of {}", diff::key_words(way[step]), words);
                continue;
            }
            const std::string owner = noun == "field" || noun == "property" ? fmt::format(" of {}", words) : "";
            ++step;
            words = fmt::format("the {} {}{}", noun, quoted_name(way[step]), owner);
        }
        return words;
    }

    [[nodiscard]] std::string value_in_words(const Json& value) const {
        if (value.is_string()) {
            return quoted_name(value.get<std::string>());
        }
        if (value.is_boolean()) {
            return value.get<bool>() ? "on" : "off";
        }
        if (!value.is_structured()) {
            return value.dump();
        }
        std::vector<std::string> parts;
        for (const auto& part : value.items()) {
            if ((part.key() == "present_while" || part.key() == "reactions") && !part.value().empty()) {
                const std::string logic = Json{{part.key(), part.value()}}.dump();
                parts.push_back(fmt::format("({})", fmt::join(logic_words(native::parse_logic(logic, {})), "; ")));
                continue;
            }
            const std::string words = value_in_words(part.value());
            const std::string key = value.is_object() ? diff::key_words(part.key()) + " " : "";
            parts.push_back(part.value().is_structured() ? fmt::format("{}({})", key, words) : key + words);
        }
        return parts.empty() ? "nothing" : first_few(parts);
    }

    [[nodiscard]] std::string cell_in_words(Cell cell) const {
        if (cell.empty()) {
            return "empty";
        }
        for (const FoundTerrain& found : cell.derived() ? all_terrains(project_) : std::vector<FoundTerrain>()) {
            const TerrainTile* marked = found.set->tiles.find(cell.tile());
            if (marked != nullptr && marked->marks[middle_zone] == found.set->mark_of(found.terrain->id)) {
                return fmt::format(R"(the terrain "{}")", found.terrain->name);
            }
        }
        return quoted_name(to_string(cell.tile())) + (cell.orientation() != Orientation{} ? " flipped or turned" : "");
    }

    [[nodiscard]] std::string cells_in_words(const std::vector<CellRun>& runs) const {
        std::map<std::string, std::int64_t> counts;
        for (const CellRun& run : runs) {
            counts[cell_in_words(run.cell)] += run.area.width;
        }
        return first_few(mapped(counts, [&](const auto& entry) {
            const auto& [words, count] = entry;
            return counts.size() == 1 ? words : fmt::format("{} in {}", words, counted(count, "cell"));
        }));
    }

    void tell_of_cells(const Conflict& conflict, ConflictNote& note) const {
        const std::vector<CellRun> ours = cell_runs_in(conflict.ours);
        CellRect area;
        std::int64_t count = 0;
        for (const CellRun& run : ours) {
            area = area.joined(run.area);
            count += run.area.width;
        }
        if (const Layer* layer = level_->layers.find(note.layer)) {
            note.area = layer->geometry().pixels_of(area);
        }
        note.subject = fmt::format("The sides disagree on {} of the layer {}.", counted(count, "cell"),
                                   quoted_name(conflict.at[1]));
        note.ours = cells_in_words(ours);
        note.theirs = cells_in_words(cell_runs_in(conflict.theirs));
    }

    void tell_of_whole_file(const Conflict& conflict, ConflictNote& note) const {
        note.subject = fmt::format("Only one side of {} can stay.", file_in_words());
        note.ours = "all of it as it is shown, without their changes";
        note.theirs = "all of it as they left it, without our changes";
        if (level_ != nullptr) {
            const Json size = Json::parse(conflict.theirs).at("size");
            note.ours += fmt::format(" ({} × {} tiles)", level_->size.width, level_->size.height);
            note.theirs += fmt::format(" ({} × {} tiles)", size.at(0).get<int>(), size.at(1).get<int>());
        }
    }

    void tell_of_presence(const Conflict& conflict, ConflictNote& note) const {
        const std::string& list = conflict.at[conflict.at.size() - 2];
        std::string deleted = "deleted";
        if (list == "levels") {
            deleted += ", and doors into it lead nowhere";
        } else if (list == "entities" && !conflict.cause.empty()) {
            deleted += ", and doors and fields that name it are emptied";
        } else if (list == "types" || list == "tilesets" || list == "entity_types") {
            deleted += ", and erased wherever it is used";
        }
        note.subject = fmt::format("The sides disagree on keeping {}.", way_in_words(conflict.at));
        note.ours = conflict.ours.empty() ? deleted : "kept, as it is shown";
        note.theirs = conflict.theirs.empty() ? deleted : "kept, as it is shown";
    }

    void tell_of_band(const Conflict& conflict, const DisputedBand& disputed, ConflictNote& note) const {
        const std::string_view noun = disputed.axis == Axis::x ? "column" : "row";
        note.area = level_->geometry().pixels_of(disputed.tiles_in(*level_));
        note.subject = fmt::format("The sides disagree on keeping {} at {} {}.", counted(disputed.band.count, noun),
                                   noun, disputed.band.first);
        note.ours = "kept, as shown";
        note.theirs = "removed, with all that is there";
        if (conflict.holds_theirs) {
            std::swap(note.ours, note.theirs);
        }
    }

    [[nodiscard]] std::string rival_in_words(const std::string& side) const {
        const Rival rival = rival_in(side);
        const Point position = rival.entity().position;
        return fmt::format("at {}, {} in {}", position.x, position.y,
                           quoted_name(to_string(rival.level ? rival.level : file_.level)));
    }

    void tell_of_placed_tile(const Conflict& conflict, ConflictNote& note) const {
        const Json position = Json::parse(conflict.holds_theirs ? conflict.theirs : conflict.ours).at("position");
        if (const Layer* layer = level_->layers.find(note.layer)) {
            note.area = GridGeometry{layer->cell_size, layer->offset}.cell_box({}).moved(
                {position.at(0).get<int>(), position.at(1).get<int>()});
        }
        note.ours = conflict.ours.empty() ? "erased" : note.ours;
        note.theirs = conflict.theirs.empty() ? "erased" : note.theirs;
    }

    void put_in_words(const Conflict& conflict, ConflictNote& note) const {
        const Keys& way = conflict.at;
        const bool is_item = way.size() > 1 && !item_noun(way[way.size() - 2]).empty();
        if (way.empty()) {
            tell_of_whole_file(conflict, note);
        } else if (level_ != nullptr && way.size() == 3 && way.back() == cells_step) {
            tell_of_cells(conflict, note);
        } else if (const std::optional<DisputedBand> band = level_ != nullptr ? band_in(conflict) : std::nullopt) {
            tell_of_band(conflict, *band, note);
        } else if (level_ != nullptr && is_rivalry(way)) {
            note.subject = fmt::format("The sides disagree on where {} is.", way_in_words(way));
            note.ours = rival_in_words(conflict.ours);
            note.theirs = rival_in_words(conflict.theirs);
        } else if (is_item && (conflict.ours.empty() || conflict.theirs.empty())) {
            tell_of_presence(conflict, note);
        } else {
            const auto side_in_words = [this](const std::string& side) {
                return side.empty() ? "none, or the default" : value_in_words(Json::parse(side));
            };
            note.subject = fmt::format("The sides disagree on {}.", way_in_words(way));
            note.ours = side_in_words(conflict.ours);
            note.theirs = side_in_words(conflict.theirs);
        }
        if (level_ != nullptr && way.size() == 4 && way[2] == "placed" && way[3] != order_step) {
            tell_of_placed_tile(conflict, note);
        }
        note.subject += conflict.cause.empty() ? "" : " " + conflict.cause;
    }

    const Project& project_;
    ConflictHandle file_;
    const Level* level_;
    const Tileset* tileset_;
};

std::string run_in_words(const Replay& replay) {
    std::vector<std::string> parts{counted(replay.ticks(), "tick")};
    const std::string text = format_replay(replay);
    for (const std::string_view line : run_lines(text)) {
        parts.emplace_back(line);
    }
    return first_few(parts);
}

} // namespace
} // namespace merging

std::vector<ConflictNote> conflicts_outside_levels(const Project& project) {
    std::vector<ConflictNote> notes;
    merging::ConflictTeller(project, {}).tell(project.conflicts, notes);
    for (const Tileset& tileset : project.tilesets) {
        merging::ConflictTeller(project, {.tileset = tileset.id}).tell(tileset.conflicts, notes);
    }
    for (const SavedRun& run : project.runs) {
        if (!run.theirs.empty()) {
            notes.push_back({.handle = {.run = run.id},
                             .subject = fmt::format(R"(The sides disagree on the run "{}".)", run.name),
                             .ours = merging::run_in_words(run.replay),
                             .theirs = merging::run_in_words(parse_run(run.theirs, run.file, project).replay),
                             .level = run.level});
        }
    }
    return notes;
}

std::vector<ConflictNote> conflicts_in_level(const Project& project, Id level) {
    std::vector<ConflictNote> notes;
    if (const Level* content = project.find_level(level)) {
        merging::ConflictTeller(project, {.level = level}).tell(content->conflicts, notes);
    }
    return notes;
}

} // namespace ledge::editor
