// Asks how a character's sheet is laid out, and plays the clips that this gives.
#include "base/limits.hpp"
#include "base/lists.hpp"
#include "edit/tile_edits.hpp"
#include "ui/dialogs/editor_dialogs.hpp"
#include "ui/kit/fields.hpp"
#include "ui/panels/tile_browser.hpp"

namespace ledge::editor {
namespace {

class CharacterDialog final : public Dialog {
public:
    explicit CharacterDialog(CharacterRequest request) : Dialog("Add a character", 820), request_(std::move(request)) {
        request_.project.levels = {};
        request_.project.stamps = {};
        try_it();
    }

private:
    struct ShownClip {
        std::string name;
        Id tile;
    };

    /// The preview is the real edit, made on a copy.
    void try_it() {
        const std::string key = "character";
        tried_ = request_.project;
        clips_.clear();
        try {
            if (request_.sheet.allocated()) {
                tried_.images.edit().insert_or_assign(key, Lazy(*request_.sheet));
            }
            const Id id = request_.sheet.allocated()
                              ? add_character(tried_, key, request_.options, random_id())
                              : add_tagged_character(tried_, request_.tileset, request_.options, random_id());
            list_clips(tried_.entity_types.at(id));
        } catch (const Error& failure) {
            failure_ = failure.what();
        }
        request_frame();
    }

    void list_clips(const EntityType& type) {
        for (std::size_t clip = 0; clip < clip_names.size(); ++clip) {
            if (type.clips[clip]) {
                clips_.push_back({readable(clip_names[clip]), type.clips[clip]});
            }
        }
        for (const NamedClip& clip : type.other_clips) {
            clips_.push_back({clip.name, clip.tile});
        }
    }

    void draw_sheet(float height) {
        constexpr double unused_opacity = 0.35;
        const Rect sheet = request_.sheet->bounds();
        const Hit hit = hit_area("Sheet", {free_area().width, height});
        View view{hit.area};
        view.fit(to_world(sheet), scaled(4));
        if (const Point pixel = pixel_at(view.from_screen(ui().pointer)); hit.clicked && sheet.contains(pixel)) {
            request_.options.first = first_at(request_.options, sheet.size(), pixel);
            try_it();
        }
        const ClipScope clip(view.screen);
        fill_rect(view.screen, colors().field);
        draw_checkerboard(view.to_screen(sheet));
        const Texture texture{request_.sheet, request_.options.color_key};
        DrawList list;
        list.add(texture, {view.to_screen(sheet), sheet, {}, white.faded(unused_opacity)});
        for (const ShownClip& shown : clips_) {
            for_each_region(*tried_.find_tile(shown.tile).type, [&](const Region& region) {
                list.add(texture, {view.to_screen(region.rect), region.rect});
                list.frame(view.to_screen(region.rect), 1, colors().accent);
            });
        }
        draw_art(std::move(list));
    }

    void draw_clips() {
        constexpr double seconds_between_frames = 0.04;
        const float side = scaled(88);
        const auto columns = static_cast<std::size_t>(std::max(1.0F, free_area().width / (side + scaled(6))));
        art_.use(tried_);
        for (std::size_t index = 0; index < clips_.size(); ++index) {
            if (index % columns != 0) {
                ImGui::SameLine(0, scaled(6));
            }
            const IdScope scope(index);
            const ScreenRect area = hit_area(clips_[index].name, {side, side + scaled(18)}).area;
            draw_tile_picture({area.x, area.y, side, side}, art_, clips_[index].tile, animation_time());
            draw_text({area.x, area.y + side, side, scaled(18)}, clips_[index].name, colors().muted, Align::center,
                      Font::small);
        }
        if (clips_.empty()) {
            paragraph(failure_, colors().danger);
        }
        request_frame(seconds_between_frames);
    }

    /// Returns whether anything changed.
    bool draw_layout_fields() {
        CharacterOptions& options = request_.options;
        const bool has_blocks = sheet_layouts()[options.layout].has_blocks;
        int first = options.first + 1;
        paragraph("Layout");
        // Each is drawn, whichever changed.
        const std::array changes{
            choice_input("Layout", mapped(sheet_layouts(), &SheetLayout::label), options.layout, 0),
            pair_field("Frame", options.frames.tile.width, options.frames.tile.height, {1, limits::image_side}),
            pair_field("Margin, gap", options.frames.margin, options.frames.spacing, {0, limits::cell_side}),
            integer_field(has_blocks ? "Character" : "Starts at", first, {1, limits::image_side}),
            !has_blocks && integer_field("Frames", options.most_frames,
                                         {0, limits::image_side, options.most_frames == 0 ? "(all)" : "",
                                          "The most in one clip. 0 takes all."}),
            integer_field("Frame time", options.milliseconds, {1, 10'000, "ms"}),
            color_key_fields(options.color_key, &*request_.sheet)};
        options.first = first - 1;
        return std::ranges::count(changes, true) > 0;
    }

    void draw_fields() {
        constexpr std::array<std::string_view, 2> roles{"A new NPC", "The player"};
        CharacterOptions& options = request_.options;
        std::size_t role = options.is_player ? 1 : 0;
        segmented(roles, role, free_area().width);
        options.is_player = role == 1;
        text_field("Name", options.name, just_opened());
        if (!request_.sheet.allocated()) {
            paragraph("Each animation becomes a clip by its name, such as idle, run, walk left or jump. The others "
                      "keep their names.");
        } else if (draw_layout_fields()) {
            try_it();
        }
        if (options.is_player) {
            paragraph("The player's box is fitted to the art, which may change what can be reached.", colors().faint);
        }
    }

    void draw() override {
        const float height = std::min(scaled(400), ImGui::GetIO().DisplaySize.y - scaled(160));
        ImGui::BeginChild("preview", {free_area().width - scaled(300), height});
        if (request_.sheet.allocated()) {
            draw_sheet(height - scaled(120));
        }
        draw_clips();
        ImGui::EndChild();
        ImGui::SameLine(0, scaled(16));
        ImGui::BeginChild("fields", {0, height});
        draw_fields();
        ImGui::EndChild();
        if (confirm_buttons("Add", !clips_.empty() && !request_.options.name.empty())) {
            close([confirm = request_.on_confirmed, options = request_.options] { confirm(options); });
        }
    }

    CharacterRequest request_;
    Project tried_;
    std::vector<ShownClip> clips_;
    std::string failure_; ///< Why there are none.
    TileArt art_;
};

} // namespace

std::unique_ptr<Dialog> character_dialog(CharacterRequest request) {
    return std::make_unique<CharacterDialog>(std::move(request));
}

} // namespace ledge::editor
