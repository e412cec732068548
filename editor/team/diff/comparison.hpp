// Compares two versions of a struct by its described fields, or of a list item by item.
#pragma once

#include "team/diff/diff.hpp"
#include "team/diff/words.hpp"

#include <utility>

namespace ledge::editor::diff {

/// Where a comparison puts its lines, and what it needs to word them.
struct Report {
    Changes& changes;
    const Names& names;
    Size tile_size; ///< The unit of the places in a level.

    /// Adds "LABEL: BEFORE -> AFTER", or "LABEL changed" if the words do not show the difference.
    void add(std::string_view label, const std::string& before, const std::string& after) const;
    /// Adds `lines`, or the first of them and a count of the others.
    void add_lines(Changes lines, std::string_view noun, std::string_view verb) const;
};

// These need more than their described fields say.
void compare(const Movement& before, const Movement& after, const Report& report);
void compare(const MovementOverrides& before, const MovementOverrides& after, const Report& report);
void compare(const std::vector<Property>& before, const std::vector<Property>& after, const Report& report);
void compare(const std::vector<FieldDefinition>& before, const std::vector<FieldDefinition>& after,
             const Report& report);
/// Those of a level, a layer or a tileset.
void compare(const std::vector<FieldOverride>& before, const std::vector<FieldOverride>& after, const Report& report);
void compare(const Logic& before, const Logic& after, const Report& report);
void compare(const Path& before, const Path& after, const Report& report);
void compare(const Entity& before, const Entity& after, const Report& report);
void compare(const Grid& before, const Grid& after, const Report& report);
void compare(const Shared<std::vector<PlacedTile>>& before, const Shared<std::vector<PlacedTile>>& after,
             const Report& report);
Resizing compare(const Level& before, const Level& after, const Report& report);

/// What follows the noun in the title of an item of a list.
std::string name_of(const Entity& entity, const Report& report);

template <class Item>
std::string name_of(const Item& item, const Report& report) {
    if constexpr (std::is_same_v<Item, TileType> || std::is_same_v<Item, TerrainTile>) {
        return report.names.of(item.id);
    } else if constexpr (std::is_same_v<Item, FieldDefinition>) {
        return words_for(item.standard.name);
    } else if constexpr (std::is_same_v<Item, NamedVariable>) {
        return words_for(item.variable.name);
    } else if constexpr (std::is_same_v<Item, Instance>) {
        return "of " + report.names.of(item.prefab) + " at " + words_for(item.area.origin());
    } else if constexpr (std::is_same_v<Item, AcceptedFinding>) {
        return words_for(item.kind) + (item.cell != CellPoint{} ? " at " + words_for(item.cell) : "");
    } else {
        return words_for(item.name);
    }
}

/// What is said after the title of an item that was added or removed.
std::string summary_of(const Layer& layer);
std::string summary_of(const Tileset& tileset);

std::string summary_of(const auto& /*item*/) {
    return "";
}

/// Calls compare_items(before, after, report) for each item that differs.
template <class Item>
void compare_lists(const IdList<Item>& before, const IdList<Item>& after, std::string_view noun, const Report& report,
                   auto compare_items,
                   const std::type_identity_t<std::function<std::string(const Item&)>>& summary = {}) {
    const auto title = [&](const Item& item) { return std::string(noun) + " " + name_of(item, report); };
    const auto only_in = [&](const IdList<Item>& items, const IdList<Item>& others, const std::string& verb) {
        Changes lines;
        for (const Item& item : items) {
            if (!others.contains(item.id)) {
                lines.push_back({verb + " " + title(item) + (summary ? summary(item) : summary_of(item))});
            }
        }
        report.add_lines(std::move(lines), noun, verb);
    };
    only_in(after, before, "added");
    only_in(before, after, "removed");
    Changes edited;
    std::vector<std::size_t> old_positions;
    for (const Item& item : after) {
        if (const std::optional<std::size_t> position = before.position_of(item.id)) {
            old_positions.push_back(*position);
            Changes parts;
            if (before[*position] != item) {
                compare_items(before[*position], item, Report{parts, report.names, report.tile_size});
            }
            if (!parts.empty()) {
                edited.push_back({title(item), std::move(parts)});
            }
        }
    }
    report.add_lines(std::move(edited), noun, "changed");
    if (!std::is_sorted(old_positions.begin(), old_positions.end())) {
        report.changes.push_back({std::string(noun) + " order changed"});
    }
}

template <class Record>
concept HasFields = std::is_class_v<Record> && requires(native::Fields<Record>& fields) { describe(fields); };

template <HasFields Record>
void compare(const Record& before, const Record& after, const Report& report);

template <class Value>
void compare_parts(std::string_view label, const Value& before, const Value& after, const Report& report) {
    if constexpr (requires { compare(before, after, report); }) {
        compare(before, after, report);
    } else {
        report.add(label, "", "");
    }
}

template <class Item>
void compare_parts(std::string_view noun, const IdList<Item>& before, const IdList<Item>& after, const Report& report) {
    compare_lists(before, after, noun, report, [](const auto&... arguments) { compare(arguments...); });
}

/// Reports each member once. Of the described fields, those that take one line come first, and then the others.
template <class Record>
class Comparison {
public:
    Comparison(const Record& before, const Record& after, const Report& report)
        : rest_(before), after_(after), report_(report) {}

    /// Calls compare_values(before, after) now, if the member differs.
    void part(auto member, auto compare_values) {
        if (std::invoke(member, rest_) != std::invoke(member, after_)) {
            compare_values(std::as_const(std::invoke(member, rest_)), std::invoke(member, after_));
        }
        skip(member);
    }

    /// The same, after the described fields that come before it.
    void in_turn(auto member, auto compare_values) {
        described_fields(&(after_.*member));
        part(member, compare_values);
    }

    void field(std::string_view label, auto member, auto say) {
        part(member, [&](const auto& before, const auto& after) { report_.add(label, say(before), say(after)); });
    }

    void field(std::string_view label, auto member) {
        field(label, member, [&](const auto& value) { return report_.names.of(value); });
    }

    /// For a value that has no short words.
    void mention(std::string_view label, auto member) {
        field(label, member, [](const auto&) { return std::string(); });
    }

    void skip(auto member) { std::invoke(member, rest_) = std::invoke(member, after_); }

    /// No difference goes unreported, even in a member that nobody named.
    void finish() {
        described_fields(nullptr);
        if constexpr (requires { rest_.unknown_keys; }) {
            mention("keys that Ledge does not know", &Record::unknown_keys);
        }
        if constexpr (requires { rest_.conflicts; }) {
            field("merge conflicts", &Record::conflicts, [](const auto& list) { return std::to_string(list.size()); });
        }
        if (rest_ != after_) {
            report_.changes.push_back({"other details changed"});
        }
    }

private:
    /// Those that take more than a line are reported only up to the member of `after_` at `end`.
    void described_fields(const void* end) {
        if constexpr (HasFields<Record>) {
            for (const bool is_second_pass : {false, true}) {
                bool with_parts = is_second_pass;
                const auto visit = [&](std::string_view key, auto member, const native::FieldOptions& options) {
                    with_parts = with_parts && &std::invoke(member, after_) != end;
                    described_field(key, member, options, with_parts);
                };
                native::FieldLister<Record, decltype(visit)> fields{after_, visit};
                native::describe(fields);
            }
        }
    }

    void described_field(std::string_view key, auto member, const native::FieldOptions& options, bool with_parts) {
        const std::string label = options.label.empty() ? key_words(key) : std::string(options.label);
        const auto& value = std::invoke(member, after_);
        if (options.hides_values) {
            mention(label, member);
        } else if constexpr (requires { report_.names.of(value); }) {
            field(label, member);
        } else if constexpr (!std::is_same_v<decltype(value), const IdList<Conflict>&>) {
            if (with_parts) {
                part(member, [&](const auto&... values) { compare_parts(label, values..., report_); });
            }
        }
    }

    Record rest_; ///< The old record, with the new values of the members that were dealt with.
    const Record& after_;
    Report report_;
};

template <HasFields Record>
void compare(const Record& before, const Record& after, const Report& report) {
    Comparison(before, after, report).finish();
}

/// `before`, where each level that `after` lacks has the id of a new level of the same name, if there is one.
IdList<LevelEntry> with_matched_ids(const IdList<LevelEntry>& before, const IdList<LevelEntry>& after);

/// The same for layers, by name and kind, and for the entities in those layers, by type and name.
Level with_matched_ids(Level before, const Level& after);

} // namespace ledge::editor::diff
