// What the window asks before the commands on tilesets, tiles and images.
#include "base/limits.hpp"
#include "base/wording.hpp"
#include "session/commands/command.hpp"
#include "storage/image_file.hpp"
#include "ui/commands/action_table.hpp"
#include "ui/kit/fields.hpp"
#include "ui/panels/tile_browser.hpp"

#include <fmt/core.h>

namespace ledge::editor {
namespace {

/// Counts in the background, because that reads every level.
void with_usage(const ActionTargets& targets, IdSet tiles, std::function<void(const TileUsage&)> use) {
    targets.session.jobs().add_blocking(
        "Looking through the levels", targets.prompts.failure("The levels could not be searched"),
        [project = targets.editor.workspace.project(), tiles = std::move(tiles), use = std::move(use)](Progress&) {
            return Job::Completion([use, usage = find_usage(project, tiles)] { use(usage); });
        });
}

class UsageDialog final : public Dialog {
public:
    UsageDialog(Workspace& workspace, const Navigator& navigator, TileUsage usage)
        : Dialog("Where it is used", 460), workspace_(workspace), navigator_(navigator), usage_(std::move(usage)) {}

private:
    void draw() override {
        paragraph(usage_.summary() + ".", colors().text);
        ImGui::BeginChild("uses", {0, scaled(200)});
        visible_rows(usage_.uses.size(), [&](std::size_t index) {
            const TileUse& use = usage_.uses[index];
            const RowStyle style{.icon = use.level ? Icon::level : Icon::project, .detail = use.amount()};
            if (list_row(use.title, style).clicked && use.level) {
                close([&workspace = workspace_, navigator = navigator_, use] {
                    navigator.reveal(use.level, to_world(use.first));
                    workspace.choose_layer(use.layer);
                });
            }
        });
        ImGui::EndChild();
        align_buttons_right({"Close"});
        if (button("Close")) {
            close();
        }
    }

    Workspace& workspace_;
    Navigator navigator_;
    TileUsage usage_;
};

void ask_to_replace(const ActionTargets& targets, const TileUsage& usage) {
    const auto fields = [&workspace = targets.editor.workspace, art = std::make_shared<TileArt>(),
                         browser = std::make_shared<TileBrowser>(),
                         text = usage.summary()](Arguments& arguments, bool just_opened) {
        Id& tile = arguments.get<Id>("tile");
        paragraph("This changes " + text + ". Choose the tile to put there.", colors().text);
        text_input("Search tiles", browser->query, "Search", just_opened);
        ImGui::BeginChild("choices", {0, scaled(240)});
        tile = browser->draw(*art, workspace.project(), {}, {tile}).value_or(tile);
        ImGui::EndChild();
        return static_cast<bool>(tile);
    };
    ask_for_arguments(targets,
                      {"tile.replace", "Replace across the project", "Replace", fields, {{"tile", Id{}}}, 520});
}

void ask_to_delete(const ActionTargets& targets, const std::string& command, const std::string& question,
                   const TileUsage& usage) {
    targets.prompts.dialogs.open(message_dialog(
        question, fmt::format("This empties {}. Undo brings it all back.", usage.summary()),
        {{"Cancel"}, {"Delete", [&editor = targets.editor, command] { editor.perform(command); }, true}}));
}

} // namespace

void ask_for_tile_size(const ActionTargets& targets) {
    const auto fields = [&workspace = targets.editor.workspace](Arguments& arguments, bool /*just_opened*/) {
        const Project& project = workspace.project();
        paragraph(fmt::format("The project's tiles are {} × {} pixels. Levels, entities and shapes are scaled with "
                              "them, so the game plays as before.",
                              project.tile_size.width, project.tile_size.height),
                  colors().text);
        pair_field("Tile size", arguments.get<int>("width"), arguments.get<int>("height"),
                   {1, limits::cell_side, "px"});
        section_title("Sheets to scale too");
        auto& resampled = arguments.get<std::vector<Id>>("resampled");
        for (const Tileset& tileset : project.tilesets) {
            const IdScope scope(tileset.id.value);
            if (bool on = std::ranges::count(resampled, tileset.id) > 0;
                switch_field(tileset.name, on) && std::erase(resampled, tileset.id) == 0) {
                resampled.push_back(tileset.id);
            }
        }
        return Size{arguments.get<int>("width"), arguments.get<int>("height")} != project.tile_size;
    };
    ask_for_arguments(targets, {"project.tile_size", "Change the tile size", "Change", fields});
}

void add_window_to_tile_commands(Actions& actions, const ActionTargets& targets) {
    actions.at("project.tile_size").run = [targets] { ask_for_tile_size(targets); };
    Editor& editor = targets.editor;
    const auto with_selected = [targets](const std::function<void(const TileUsage&)>& use) {
        return [targets, use] { with_usage(targets, selected_tile_set(targets.editor.workspace), use); };
    };
    actions.at("tile.usage").run = with_selected([targets](const TileUsage& usage) {
        targets.prompts.dialogs.open(
            std::make_unique<UsageDialog>(targets.editor.workspace, targets.editor.navigator(), usage));
    });
    actions.at("tile.replace").run =
        with_selected([targets](const TileUsage& usage) { ask_to_replace(targets, usage); });
    actions.at("tile.delete").run = with_selected([targets, &editor](const TileUsage& usage) {
        if (usage.uses.empty()) {
            editor.perform("tile.delete");
            return;
        }
        const std::string types = counted(std::ssize(editor.workspace.selection.tiles), "tile type");
        ask_to_delete(targets, "tile.delete", "Delete " + types + "?", usage);
    });
    actions.at("tileset.delete").run = [targets, &editor] {
        with_usage(targets, tile_set_of(*editor.workspace.tileset()), [targets](const TileUsage& usage) {
            ask_to_delete(targets, "tileset.delete", "Delete this tileset?", usage);
        });
    };
}

void add_window_to_image_commands(Actions& actions, const ActionTargets& targets) {
    using Path = SheetCommands::Path;
    SheetCommands& sheets = targets.sheets;
    const auto browse = [&](const char* id, const FileRequest& request) {
        actions.at(id).run = [&prompts = targets.prompts, request] { prompts.browse(request); };
    };
    const auto choose_image = [&](const char* id, const char* title) {
        actions.at(id).run = [&sheets, id, title] { sheets.choose_image(title, id); };
    };
    const auto add_sheet = [&sheets](const Path& file) { sheets.add_sheet(file); };
    const auto add_folder = [&sheets](const Path& folder) { sheets.add_separate_images({folder}, true); };
    const auto add_image = [&sheets](const Path& file) { sheets.add_separate_images({file}, false); };
    browse("tileset.add", {"Choose a sprite sheet", "Next", FileWanted::image, {}, add_sheet});
    const auto add_character = [&sheets, &files = targets.files](const Path& file) {
        has_image_extension(file) ? sheets.add_character(file) : files.import(file);
    };
    browse("character.add",
           {"Choose a character's sheet or Aseprite file", "Next", FileWanted::file, {}, add_character});
    actions.at("character.from_tags").run = [&sheets] { sheets.add_tagged_character(); };
    browse("tileset.add_folder", {"Choose a folder of images", "Add", FileWanted::existing_folder, {}, add_folder});
    browse("tileset.add_image", {"Choose an image", "Add", FileWanted::image, {}, add_image});
    choose_image("layer.add_image", "Add an image layer");
    choose_image("layer.image", "Change the layer's image");
    choose_image("tileset.collision_sheet", "Use a collision sheet");
    actions.at("tileset.locate").run = [&sheets, &workspace = targets.editor.workspace] {
        sheets.choose_image("Locate " + workspace.shown_image_key(), "tileset.locate");
    };
    actions.at("tileset.slice").run = [&sheets] { sheets.slice_again(); };
    actions.at("tileset.write_collision").run = [&sheets] { sheets.write_collision_sheet(); };
}

} // namespace ledge::editor
