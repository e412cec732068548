// Compares two versions of a struct field by field, or of a list item by item.
#pragma once

#include "team/diff/diff.hpp"
#include "team/diff/words.hpp"

#include <utility>

namespace ledge::editor::diff {

/// Adds "LABEL: BEFORE -> AFTER", or "LABEL changed" if the words do not show the difference.
void add_change(Changes& changes, std::string_view label, const std::string& before, const std::string& after);

template <class Record>
class Comparison {
public:
    Comparison(const Record& before, const Record& after, Changes& changes)
        : rest_(before), after_(after), changes_(changes) {}

    /// Calls compare(before, after) if the member differs.
    template <class Value, class Compare>
    void part(Value Record::* member, Compare compare) {
        if (rest_.*member != after_.*member) {
            compare(std::as_const(rest_.*member), after_.*member);
            skip(member);
        }
    }

    template <class Value, class Say>
    void field(std::string_view label, Value Record::* member, Say say) {
        part(member,
             [&](const Value& before, const Value& after) { add_change(changes_, label, say(before), say(after)); });
    }

    template <class Value>
    void field(std::string_view label, Value Record::* member) {
        field(label, member, [](const Value& value) { return words_for(value); });
    }

    /// For a value that has no short words.
    template <class Value>
    void mention(std::string_view label, Value Record::* member) {
        field(label, member, [](const Value&) { return std::string(); });
    }

    template <class Value>
    void skip(Value Record::* member) {
        rest_.*member = after_.*member;
    }

    /// No difference goes unreported, even in a member that nobody named.
    void finish() {
        if constexpr (requires { rest_.unknown_keys; }) {
            mention("keys that Ledge does not know", &Record::unknown_keys);
        }
        if constexpr (requires { rest_.conflicts; }) {
            field("merge conflicts", &Record::conflicts, [](const auto& list) { return std::to_string(list.size()); });
        }
        if (rest_ != after_) {
            changes_.push_back({"other details changed"});
        }
    }

private:
    Record rest_; ///< The old record, with the new values of the members that were dealt with.
    const Record& after_;
    Changes& changes_;
};

template <class Item>
struct ListWords {
    std::string_view noun;
    /// Such as: layer "Ground". By default it is the noun and the name.
    std::function<std::string(const Item&)> title;
    std::function<void(const Item& before, const Item& after, Changes&)> compare;
    /// What is said after the title of an item that was added or removed. It may be left out.
    std::function<std::string(const Item&)> summary;
};

/// Appends `lines`, or the first of them and a count of the others.
void add_lines(Changes& changes, Changes lines, std::string_view noun, std::string_view verb);

template <class Item>
std::string title_of(const Item& item, const ListWords<Item>& words) {
    if constexpr (requires { item.name; }) {
        if (!words.title) {
            return std::string(words.noun) + " " + words_for(item.name);
        }
    }
    return words.title(item);
}

template <class Item>
void compare_lists(const IdList<Item>& before, const IdList<Item>& after, const ListWords<Item>& words,
                   Changes& changes) {
    const auto only_in = [&](const IdList<Item>& items, const IdList<Item>& others, const std::string& verb) {
        Changes lines;
        for (const Item& item : items) {
            if (!others.contains(item.id)) {
                lines.push_back({verb + " " + title_of(item, words) + (words.summary ? words.summary(item) : "")});
            }
        }
        add_lines(changes, std::move(lines), words.noun, verb);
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
                words.compare(before[*position], item, parts);
            }
            if (!parts.empty()) {
                edited.push_back({title_of(item, words), std::move(parts)});
            }
        }
    }
    add_lines(changes, std::move(edited), words.noun, "changed");
    if (!std::is_sorted(old_positions.begin(), old_positions.end())) {
        changes.push_back({std::string(words.noun) + " order changed"});
    }
}

void compare_behaviours(const Behaviour& before, const Behaviour& after, Changes& changes);
void compare_properties(const std::vector<Property>& before, const std::vector<Property>& after, const Names& names,
                        Changes& changes);

/// `tile_size` is the unit of the places in the report.
void compare_entities(const IdList<Entity>& before, const IdList<Entity>& after, Size tile_size, const Names& names,
                      Changes& changes);
void compare_entity_types(const EntityType& before, const EntityType& after, const Names& names, Changes& changes);
void compare_tilesets(const Tileset& before, const Tileset& after, const Names& names, Changes& changes);
Resizing compare_levels(const Level& before, const Level& after, const Names& names, Changes& changes);

/// Such as "movement setting jump_height".
std::string label_of(const Setting& setting);
std::string words_for(double value, const Setting& setting);

} // namespace ledge::editor::diff
