#include "team/diff/diff.hpp"

#include "team/diff/comparison.hpp"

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

void compare_tilesets(const Tileset& before, const Tileset& after, const Report& report) {
    Comparison tileset(before, after, report);
    tileset.field("name", &Tileset::name);
    tileset.field("file", &Tileset::file);
    tileset.finish();
}

class ProjectComparer {
public:
    ProjectComparer(const Project& before, const Project& after)
        : before_(before), after_(after), names_(before, after) {}

    Differences compare() {
        Comparison project(before_, after_, report_);
        project.skip(&Project::levels);
        project.in_turn(&Project::shared_layers, [&](const Level& before, const Level& after) {
            compare_parts("shared layer", before.layers, after.layers, report_);
            compare_parts("translucent group", before.groups, after.groups, report_);
        });
        project.in_turn(&Project::images, [&](auto&&...) { compare_images(); });
        project.in_turn(&Project::tilesets, [&](auto&&...) { compare_tileset_lists(); });
        project.in_turn(&Project::runs, [&](const auto&... lists) {
            compare_lists(lists..., "saved run", report_, std::bind_front(&ProjectComparer::compare_runs, this));
        });
        if (before_.levels != after_.levels) {
            compare_level_lists();
        }
        project.finish();
        return std::move(result_);
    }

private:
    /// Notes the errors, which are empty for a side that is readable.
    bool are_readable(const std::string& old_error, const std::string& new_error) {
        for (const std::string& error : {old_error, new_error}) {
            if (!error.empty()) {
                result_.failures.push_back(error);
            }
        }
        return old_error.empty() && new_error.empty();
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
        const auto compare_pixels = [&](const NamedImage& before, const NamedImage& after, const Report& report) {
            if (are_readable(before.content.error(), after.content.error())) {
                report.changes.push_back({image_words(before.content.value(), after.content.value())});
            }
        };
        compare_lists(images_of(before_), images_of(after_), "image", report_, compare_pixels);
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
        compare_lists(before, after, "tileset", report_, compare_tilesets);
    }

    void compare_runs(const SavedRun& before, const SavedRun& after, const Report& report) {
        if (!are_readable(before.read_error, after.read_error)) {
            return;
        }
        if (before.theirs != after.theirs) {
            report.changes.push_back({"its merge conflict changed"});
        }
        Comparison run(before.replay, after.replay, report);
        run.field("level", &Replay::level);
        run.mention("start", &Replay::start);
        run.field("tick rate", &Replay::tick_rate);
        run.field("expected outcome", &Replay::expect, [](std::optional<Outcome> outcome) {
            return std::string(outcome ? outcome_names[static_cast<std::size_t>(*outcome)] : "any");
        });
        run.part(&Replay::holds, [&](auto&&...) {
            report.add("inputs", counted(before.replay.ticks(), "tick"), counted(after.replay.ticks(), "tick"));
        });
        run.finish();
    }

    void compare_contents(const std::string& name, const Level& before, const Level& after, const Report& report) {
        const Level matched = with_matched_ids(before, after);
        if (matched != before) {
            report.changes.push_back({"has layers that were made anew, which are matched by name"});
        }
        result_.levels.push_back({name, matched, after, diff::compare(matched, after, report)});
    }

    void compare_level_entries(const LevelEntry& before, const LevelEntry& after, const Report& report) {
        Comparison entry(before, after, report);
        entry.in_turn(&LevelEntry::content, [&](const Lazy<Level>& old_level, const Lazy<Level>& new_level) {
            if (are_readable(old_level.error(), new_level.error())) {
                compare_contents(after.name, old_level.value(), new_level.value(), report);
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
        compare_lists(before, after_.levels, "level", report_,
                      std::bind_front(&ProjectComparer::compare_level_entries, this), summary);
    }

    const Project& before_;
    const Project& after_;
    Names names_;
    Differences result_;
    Report report_{result_.changes, names_};
};

void append_report(std::string& report, const Changes& changes, const std::string& indent) {
    for (const Change& change : changes) {
        report += indent + change.text + "\n";
        append_report(report, change.parts, indent + "  ");
    }
}

} // namespace

std::string summary_of(const Tileset& tileset) {
    return tileset.types.empty() ? "" : " with " + counted(std::ssize(tileset.types), "tile type");
}

Differences compare_projects(const Project& before, const Project& after) {
    return ProjectComparer(before, after).compare();
}

std::string report_of(const Changes& changes) {
    std::string report;
    append_report(report, changes, "");
    return report;
}

} // namespace ledge::editor::diff
