// Binds fields to the members of whatever is selected. With several things selected, a form shows the first, and a
// change sets just that member in them all.
#pragma once

#include "base/id_list.hpp"
#include "ui/kit/fields.hpp"

namespace ledge::editor {

template <class Item>
struct Form {
    using Change = std::function<void(Item&)>;

    const Item& shown;
    /// Makes the change as one edit with that label.
    std::function<void(std::string label, const Change&)> apply;

    /// `widget(label, value, extra...)` is one of the functions of fields.hpp.
    template <class Value, class Widget, class... Extra>
    void field(std::string_view label, Value Item::* member, Widget widget, const Extra&... extra) const {
        Value value = shown.*member;
        if (widget(label, value, extra...)) {
            apply("Change " + lower_case_first(label), [&](Item& item) { item.*member = value; });
        }
    }

    template <class Part>
    [[nodiscard]] Form<Part> part(Part Item::* member) const {
        return {shown.*member, [whole = apply, member](std::string label, const typename Form<Part>::Change& change) {
                    whole(std::move(label), [&](Item& item) { change(item.*member); });
                }};
    }

    template <class Part>
    [[nodiscard]] Form<Part> item(IdList<Part> Item::* list, const Part& part) const {
        return {part,
                [whole = apply, list, id = part.id](std::string label, const typename Form<Part>::Change& change) {
                    whole(std::move(label), [&](Item& owner) { change((owner.*list).edit(id)); });
                }};
    }

    void text(std::string_view label, std::string Item::* member) const { field(label, member, text_field, false); }
    void color(std::string_view label, Color Item::* member) const { field(label, member, color_field); }
    void toggle(std::string_view label, bool Item::* member, std::string_view help = {}) const {
        field(label, member, switch_field, help);
    }
    void number(std::string_view label, double Item::* member, const NumberStyle& style) const {
        field(label, member, number_field, style);
    }
    void integer(std::string_view label, int Item::* member, const NumberStyle& style) const {
        field(label, member, integer_field, style);
    }

    /// For a struct of two numbers, such as a Point or a Size.
    template <class Pair>
    void pair(std::string_view label, Pair Item::* member, const NumberStyle& style) const {
        field(label, member, [&](std::string_view name, Pair& value) {
            auto& [first, second] = value;
            return pair_field(name, first, second, style);
        });
    }

    template <class Enum>
    void choice(std::string_view label, Enum Item::* member, std::span<const std::string_view> names) const {
        field(label, member, [&](std::string_view name, Enum& value) { return enum_field(name, names, value); });
    }
};

} // namespace ledge::editor
