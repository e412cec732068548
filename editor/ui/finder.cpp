#include "ui/finder.hpp"

#include "base/text_search.hpp"
#include "model/world_map.hpp"

#include <fmt/format.h>

namespace ledge::editor {
namespace {

class NameSearch {
public:
    NameSearch(std::string_view query, Workspace& workspace, const Navigator& navigator)
        : words_(split_text(query, ' ')),
          phrase_(fmt::to_string(fmt::join(words_, " "))),
          workspace_(workspace),
          navigator_(navigator) {}

    void add_commands(Actions& actions) {
        for (const Action& action : actions.all()) {
            if (action.id != "view.palette" && action.is_enabled()) {
                offer(action.label, action.menu,
                      {action.title(),
                       action.first_shortcut(),
                       action.is_checked() ? Icon::check : action.icon,
                       {},
                       [&actions, &action] { actions.request(action.id); }});
            }
        }
    }

    void add_levels() {
        for (const LevelEntry& entry : project().levels) {
            offer(entry.name, "level", {entry.name, "Level", Icon::level, {}, [navigator = navigator_, id = entry.id] {
                                            navigator.show_level(id);
                                        }});
        }
    }

    void add_entities(const LevelEntry& entry) {
        const Level* level = loaded_level(entry);
        if (level == nullptr || words_.empty()) {
            return;
        }
        for (const Layer& layer : level->layers) {
            for (const Entity& entity : layer.entities) {
                const std::string& type = project().type_of(entity).name;
                offer(entity.name.empty() ? type : entity.name, type,
                      {entity_title(project(), entity),
                       fmt::format("{} in {}", type, entry.name),
                       Icon::entities,
                       {},
                       [navigator = navigator_, in = entry.id, id = entity.id] { navigator.reveal_entity(in, id); }});
            }
        }
    }

    void add_tiles(const Tileset& tileset) {
        for (const TileType& type : tileset.types) {
            if (words_.empty() || (type.name.empty() && type.tags.empty())) {
                continue;
            }
            offer(type.name, fmt::format("tile {} {}", tileset.name, fmt::join(type.tags, " ")),
                  {tile_name(tileset, type), "Tile in " + tileset.name, Icon::none, type.id,
                   [&workspace = workspace_, id = type.id] { pick_tile(workspace, id); }});
        }
    }

    [[nodiscard]] const Project& project() const { return workspace_.project(); }

    std::vector<FoundItem> take() {
        std::vector<FoundItem> all;
        for (std::vector<FoundItem>& rank : ranks_) {
            std::move(rank.begin(), rank.end(), std::back_inserter(all));
        }
        return all;
    }

private:
    enum Rank : std::uint8_t { whole_name, start_of_name, inside_name, in_keywords, rank_count };

    static void pick_tile(Workspace& workspace, Id tile) {
        if (const FoundTile found = workspace.project().find_tile(tile)) {
            workspace.mode = workspace.mode == Mode::world ? Mode::level : workspace.mode;
            workspace.load_brush(stamp_of(*found.type));
        }
    }

    [[nodiscard]] Rank rank_of(std::string_view name) const {
        if (!words_.empty() && contains_word(name.substr(0, phrase_.size()), phrase_)) {
            return name.size() == phrase_.size() ? whole_name : start_of_name;
        }
        return contains_words(name, words_) ? inside_name : in_keywords;
    }

    void offer(std::string_view name, std::string_view keywords, FoundItem finding) {
        constexpr std::size_t most_of_a_rank = 1000;
        if (contains_words(fmt::format("{} {}", name, keywords), words_)) {
            if (std::vector<FoundItem>& rank = ranks_[rank_of(name)]; rank.size() < most_of_a_rank) {
                rank.push_back(std::move(finding));
            }
        }
    }

    std::vector<std::string> words_;
    std::string phrase_;
    Workspace& workspace_;
    Navigator navigator_;
    std::array<std::vector<FoundItem>, rank_count> ranks_;
};

} // namespace

std::vector<FoundItem> find_by_name(std::string_view query, Actions& actions, Workspace& workspace,
                                    const Navigator& navigator) {
    NameSearch search(query, workspace, navigator);
    const Project& project = search.project();
    search.add_commands(actions);
    search.add_levels();
    const LevelEntry* open = project.levels.find(workspace.level_id());
    if (open != nullptr) {
        search.add_entities(*open);
    }
    for (const Tileset& tileset : project.tilesets) {
        search.add_tiles(tileset);
    }
    for (const LevelEntry& entry : project.levels) {
        if (&entry != open) {
            search.add_entities(entry);
        }
    }
    return search.take();
}

} // namespace ledge::editor
