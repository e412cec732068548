// The questions that go with bringing images into the open project.
#pragma once

#include "ui/commands/prompts.hpp"

namespace ledge::editor {

class SheetCommands {
public:
    using Path = std::filesystem::path;

    SheetCommands(Session& session, Prompts& prompts) : session_(session), prompts_(prompts) {}

    void read_sheet(const Path& file, std::function<void(const Shared<Image>&, Slicing)> use);

    void add_sheet(const Path& file);
    void add_character(const Path& file);
    /// From the animations of the tileset that is shown.
    void add_tagged_character();
    void slice_again();
    /// Each image, or each image in a folder, becomes a tile type: of the tileset that is shown, or of a new one.
    void add_separate_images(const std::vector<Path>& paths, bool as_new_tileset);

    /// Asks for an image, and runs the command with it.
    void choose_image(const std::string& title, const std::string& command);
    void write_collision_sheet();

private:
    void ask_for_character(const Path& file, const Shared<Image>& sheet);

    Session& session_;
    Prompts& prompts_;
    Workspace& workspace_ = session_.workspace();
    std::pair<Size, CharacterOptions> last_character_; ///< The next sheet of that size is taken to be laid out alike.
};

} // namespace ledge::editor
