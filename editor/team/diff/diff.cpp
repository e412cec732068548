#include "team/diff/diff.hpp"

#include "team/diff/comparison.hpp"
#include "team/diff/matching.hpp"

#include <fmt/core.h>

namespace ledge::editor::diff {
namespace {

std::string image_words(const Image& before, const Image& after) {
    if (before.size != after.size) {
        return fmt::format("size: {} -> {}", words_for(before.size), words_for(after.size));
    }
    std::int64_t count = 0;
    Rect area;
    for (int y = 0; y < after.size.height; ++y) {
        for (int x = 0; x < after.size.width; ++x) {
            if (before.at({x, y}) != after.at({x, y})) {
                ++count;
                area = area.joined({x, y, 1, 1});
            }
        }
    }
    return count == 0 ? "saved again with the same pixels"
                      : fmt::format("changed {} within {}", counted(count, "pixel"), words_for(area));
}

/// A level that was only listed has no content.
const Level* known_content(const LevelEntry& entry) {
    return entry.content.shared().allocated() ? entry.content.get() : nullptr;
}

class ProjectComparer {
public:
    ProjectComparer(const Project& before, const Project& after)
        : before_(before), after_(after), names_(before, after) {}

    Differences compare() {
        Changes& changes = result_.changes;
        Comparison project(before_, after_, changes);
        project.field("project name", &Project::name);
        project.field("tile size of new levels", &Project::tile_size);
        project.part(&Project::movement, [&](auto&&...) { compare_movement(); });
        project.part(&Project::images, [&](auto&&...) { compare_images(); });
        project.part(&Project::tilesets, [&](auto&&...) { compare_tileset_lists(); });
        compare_list(project, &Project::entity_types, "entity type",
                     [&](const EntityType& before, const EntityType& after, Changes& parts) {
                         compare_entity_types(before, after, names_, parts);
                     });
        compare_list(project, &Project::stamps, "stamp", std::bind_front(&ProjectComparer::compare_stamps, this));
        compare_list(project, &Project::runs, "saved run", std::bind_front(&ProjectComparer::compare_runs, this));
        project.part(&Project::levels, [&](auto&&...) { compare_level_lists(); });
        project.finish();
        return std::move(result_);
    }

private:
    template <class Item, class Compare>
    void compare_list(Comparison<Project>& project, IdList<Item> Project::* list, std::string_view noun,
                      Compare compare_items) {
        project.part(
            list, [&](const auto&... lists) { compare_lists(lists..., {noun, {}, compare_items}, result_.changes); });
    }

    /// Notes the errors, which are empty for a side that is readable.
    bool are_readable(const std::string& old_error, const std::string& new_error) {
        for (const std::string& error : {old_error, new_error}) {
            if (!error.empty()) {
                result_.failures.push_back(error);
            }
        }
        return old_error.empty() && new_error.empty();
    }

    void compare_movement() {
        for (const Setting& setting : movement_settings()) {
            const double before = setting.get(before_.movement);
            const double after = setting.get(after_.movement);
            if (before != after) {
                add_change(result_.changes, label_of(setting), words_for(before, setting), words_for(after, setting));
            }
        }
    }

    struct NamedImage {
        Id id;
        std::string name;
        Lazy<Image> content;

        bool operator==(const NamedImage&) const = default;
    };

    static IdList<NamedImage> images_of(const Project& project) {
        IdList<NamedImage> images;
        for (const auto& [file, image] : *project.images) {
            images.add({derived_id({}, file), file, image});
        }
        return images;
    }

    void compare_images() {
        const auto compare_pixels = [&](const NamedImage& before, const NamedImage& after, Changes& parts) {
            if (are_readable(before.content.error(), after.content.error())) {
                parts.push_back({image_words(before.content.value(), after.content.value())});
            }
        };
        compare_lists(images_of(before_), images_of(after_), {"image", {}, compare_pixels}, result_.changes);
    }

    /// An unreadable tileset has lost its id, so its other version is known by its file.
    void compare_tileset_lists() {
        IdList<Tileset> before = before_.tilesets;
        IdList<Tileset> after = after_.tilesets;
        for (const Project* project : {&before_, &after_}) {
            for (const Tileset& tileset : project->tilesets) {
                if (!are_readable(tileset.read_error, "")) {
                    const auto has_its_file = [&](const Tileset& other) { return other.file == tileset.file; };
                    before.remove_if(has_its_file);
                    after.remove_if(has_its_file);
                }
            }
        }
        const auto compare_pair = [&](const Tileset& old_tileset, const Tileset& new_tileset, Changes& parts) {
            compare_tilesets(old_tileset, new_tileset, names_, parts);
        };
        const auto summary = [](const Tileset& tileset) {
            return tileset.types.empty() ? "" : " with " + counted(std::ssize(tileset.types), "tile type");
        };
        compare_lists(before, after, {"tileset", {}, compare_pair, summary}, result_.changes);
    }

    void compare_stamps(const NamedStamp& before, const NamedStamp& after, Changes& changes) const {
        Comparison stamp(before, after, changes);
        stamp.field("name", &NamedStamp::name);
        stamp.field("key", &NamedStamp::key);
        stamp.part(&NamedStamp::content, [&](const auto&... levels) { compare_levels(levels..., names_, changes); });
        stamp.finish();
    }

    void compare_runs(const SavedRun& before, const SavedRun& after, Changes& changes) {
        if (!are_readable(before.read_error, after.read_error)) {
            return;
        }
        if (before.theirs != after.theirs) {
            changes.push_back({"its merge conflict changed"});
        }
        Comparison run(before.replay, after.replay, changes);
        run.field("level", &Replay::level);
        run.mention("start", &Replay::start);
        run.field("tick rate", &Replay::tick_rate);
        run.field("expected outcome", &Replay::expect, [](std::optional<Outcome> outcome) {
            return std::string(outcome ? outcome_names[static_cast<std::size_t>(*outcome)] : "any");
        });
        run.part(&Replay::holds, [&](auto&&...) {
            add_change(changes, "inputs", counted(before.replay.ticks(), "tick"),
                       counted(after.replay.ticks(), "tick"));
        });
        run.finish();
    }

    void compare_contents(const std::string& name, const Level& before, const Level& after, Changes& changes) {
        const Level matched = with_matched_ids(before, after);
        if (matched != before) {
            changes.push_back({"has layers that were made anew, which are matched by name"});
        }
        result_.levels.push_back({name, matched, after, compare_levels(matched, after, names_, changes)});
    }

    void compare_level_entries(const LevelEntry& before, const LevelEntry& after, Changes& changes) {
        Comparison entry(before, after, changes);
        entry.field("name", &LevelEntry::name);
        entry.field("file", &LevelEntry::file);
        entry.field("place in the world", &LevelEntry::place);
        entry.part(&LevelEntry::content, [&](const Lazy<Level>& old_level, const Lazy<Level>& new_level) {
            if (are_readable(old_level.error(), new_level.error())) {
                compare_contents(after.name, old_level.value(), new_level.value(), changes);
            }
        });
        entry.finish();
    }

    void compare_level_lists() {
        const auto summary = [&](const LevelEntry& entry) {
            const Level* level = known_content(entry);
            if (!are_readable(entry.content.error(), "") || level == nullptr) {
                return std::string();
            }
            ChangedLevel& changed = result_.levels.emplace_back(ChangedLevel{.name = entry.name});
            (after_.levels.contains(entry.id) ? changed.after : changed.before) = *level;
            return fmt::format(" of {} tiles", words_for(level->size));
        };
        const IdList<LevelEntry> before = with_matched_ids(before_.levels, after_.levels);
        for (const LevelEntry& entry : before) {
            if (!before_.levels.contains(entry.id)) {
                result_.changes.push_back(
                    {fmt::format("level {} was made anew, and is matched by name", words_for(entry.name))});
            }
        }
        compare_lists(before, after_.levels,
                      {"level", {}, std::bind_front(&ProjectComparer::compare_level_entries, this), summary},
                      result_.changes);
    }

    const Project& before_;
    const Project& after_;
    Names names_;
    Differences result_;
};

void append_report(std::string& report, const Changes& changes, const std::string& indent) {
    for (const Change& change : changes) {
        report += indent + change.text + "\n";
        append_report(report, change.parts, indent + "  ");
    }
}

} // namespace

Differences compare_projects(const Project& before, const Project& after) {
    return ProjectComparer(before, after).compare();
}

std::string report_of(const Changes& changes) {
    std::string report;
    append_report(report, changes, "");
    return report;
}

} // namespace ledge::editor::diff
