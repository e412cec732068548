#include "exchange/tiled/custom_types.hpp"

#include "base/wording.hpp"
#include "exchange/source_fields.hpp"
#include "exchange/tiled/fields.hpp"
#include "platform/files.hpp"
#include "storage/json_reader.hpp"

#include <fmt/format.h>

namespace ledge::editor::tiled_import {
namespace {

constexpr int deepest_class = 16;

std::vector<JsonNode> listed_at(JsonNode node, std::string_view key) {
    return node.find(key) ? node.at(key).items() : std::vector<JsonNode>();
}

/// The members of a class's value have no types in JSON, until their class gives them.
void set_from_json(Element& property, JsonNode value) {
    if (!value.is_object()) {
        property.set("value", value.dump().starts_with('"') ? value.text() : value.dump());
        return;
    }
    for (const auto& [name, member] : value.members()) {
        Element& inner = property.add("property");
        inner.set("name", std::string(name));
        set_from_json(inner, member);
    }
}

void add_members(Element& owner, const std::vector<JsonNode>& members, std::string_view type_key) {
    for (const JsonNode member : members) {
        Element& property = owner.add("property");
        property.set("name", member.at("name").text());
        property.set("type", member.at("type").text());
        property.set("propertytype", member.find(type_key) ? member.at(type_key).text() : "");
        if (const std::optional<JsonNode> value = member.find("value")) {
            set_from_json(property, *value);
        }
    }
}

Element type_from_json(JsonNode source, const std::filesystem::path& file) {
    Element type{.tag = source.at("type").text(), .file = std::make_shared<const std::filesystem::path>(file)};
    type.set("name", source.at("name").text());
    type.set("flags", source.find("valuesAsFlags") ? source.at("valuesAsFlags").dump() : "");
    for (const JsonNode value : listed_at(source, "values")) {
        type.add("value").set("name", value.text());
    }
    type.set("color", source.find("color") ? source.at("color").text() : "");
    add_members(type, listed_at(source, "members"), "propertyType");
    return type;
}

Element type_of_project(JsonNode root, const std::filesystem::path& file) {
    Element own{.tag = "project", .file = std::make_shared<const std::filesystem::path>(file)};
    add_members(own, listed_at(root, "properties"), "propertytype");
    return own;
}

/// An enum that is stored as a number gets its names, as one that is stored as text has.
void name_enum_value(Element& property, const Element& type) {
    constexpr std::size_t most_flags = 31;
    const auto number = static_cast<std::size_t>(
                            std::clamp<double>(parse_number(property.text("value")).value_or(-1), -1, INT32_MAX) + 1) -
                        1;
    const bool are_flags = type.flag("flags", false);
    if (property.text("type") != "int" || (!are_flags && number >= type.children.size())) {
        return;
    }
    std::vector<std::string> names;
    for (std::size_t index = 0; index < type.children.size(); ++index) {
        const bool is_held = are_flags ? index < most_flags && (number >> index & 1U) != 0 : index == number;
        names.insert(names.end(), is_held ? 1 : 0, type.children[index].text("name"));
    }
    property.set("type", "string");
    property.set("value", fmt::to_string(fmt::join(names, ",")));
}

void measure_from(const std::filesystem::path& folder, Element& property) {
    const std::filesystem::path written = path_from_text(property.text("value"));
    const std::filesystem::path own = whole_path(*property.file).parent_path();
    if (!written.empty() && !written.has_root_path() && property.text("value").find(':') == std::string::npos) {
        property.set("value", path_text((own / written).lexically_normal().lexically_relative(folder)));
    }
    property.file = std::make_shared<const std::filesystem::path>(folder / property.file->filename());
}

} // namespace

std::optional<std::filesystem::path> nearest_file(const std::filesystem::path& folder, std::string_view ending) {
    constexpr int highest = 4;
    std::filesystem::path place = folder;
    for (int step = 0; step <= highest && place.has_relative_path(); ++step, place = place.parent_path()) {
        for (const std::filesystem::path& entry : entries_of(place)) {
            if (lower_text(path_text(entry.filename())).ends_with(ending) && is_file(entry)) {
                return entry;
            }
        }
    }
    return std::nullopt;
}

void inherit_properties(Element& owner, const Element& giver) {
    std::set<std::string> own;
    std::ranges::for_each(owner.all("property"), [&](const Element* property) { own.insert(property->text("name")); });
    for (const Element* property : giver.all("property")) {
        if (!own.contains(property->text("name"))) {
            owner.children.push_back(*property);
        }
    }
}

Element merged_with(const Element& instance, const Element& pattern) {
    Element merged = instance;
    for (const auto& [name, value] : pattern.attributes) {
        const bool is_class = name == "class" || name == "type";
        if (name != "id" && (is_class ? instance.class_name().empty() : !instance.has(name))) {
            merged.attributes[name] = value;
        }
    }
    if (instance.all("property").size() == instance.children.size()) {
        std::ranges::copy_if(pattern.children, std::back_inserter(merged.children),
                             [](const Element& child) { return child.tag != "property"; });
    }
    inherit_properties(merged, pattern);
    return merged;
}

void CustomTypes::add_types_of(const Element& root) {
    for (const Element* listed : root.all("objecttype")) {
        Element& type = classes_[listed->text("name")] = *listed;
        for (Element& property : type.children) {
            property.set("value", property.text("default"));
        }
    }
}

void CustomTypes::read_near(const std::filesystem::path& folder, Importing& importing) {
    if (!seen_.insert(folder).second) {
        return;
    }
    const auto read = [&](std::string_view ending, const auto& take) {
        if (const auto file = nearest_file(folder, ending); file && seen_.insert(*file).second) {
            try {
                const std::string bytes = read_file(*file);
                importing.allowance.add_file(bytes.size());
                take(bytes, *file);
                importing.note(fmt::format("Classes and their defaults are from {}.", path_text(file->filename())));
            } catch (const Error& failure) {
                importing.note(fmt::format("The defaults of classes were left out: {}", failure.what()));
            }
        }
    };
    read("objecttypes.xml", [this](const std::string& bytes, const std::filesystem::path& file) {
        add_types_of(parse_xml_elements(bytes, file));
    });
    read(".tiled-project", [&](const std::string& bytes, const std::filesystem::path& file) {
        WatchedJson document(bytes, file);
        for (const JsonNode source : listed_at(document.root(), "propertyTypes")) {
            const Element type = type_from_json(source, file);
            (type.tag == "enum" ? enums_ : classes_)[type.text("name")] = type;
        }
        Element own = type_of_project(document.root(), file);
        complete(own, importing);
        std::vector<FieldOverride> none;
        keep_fields(importing, own, FieldOwner::project, none);
        document.enter_keys(importing.run.keys, "tiled-project",
                            [](std::string_view key) { return key == "id" || key == "storageType"; });
    });
}

Id CustomTypes::enumeration_of(const Element& owner, const std::string& name, Project& project) const {
    const auto is_it = [&](const Element& child) { return child.tag == "property" && child.text("name") == name; };
    const Element* property = enums_.empty() ? nullptr : first_where(owner.children, is_it);
    const auto type = property != nullptr ? enums_.find(property->text("propertytype")) : enums_.end();
    if (type == enums_.end() || type->second.flag("flags", false) || property->text("type") == "int") {
        return {};
    }
    const auto name_of = [](const Element& value) { return value.text("name"); };
    return keep_enumeration(project, type->first, mapped(type->second.children, name_of));
}

std::optional<Color> CustomTypes::color_of(const std::string& class_name) const {
    const auto type = classes_.find(class_name);
    return type != classes_.end() ? parse_argb(type->second.text("color")) : std::nullopt;
}

void CustomTypes::complete_property(Element& property, Importing& importing, int depth) const {
    if (property.text("type") == "class") {
        add_defaults(property, property.text("propertytype"), importing, depth + 1);
    } else if (const auto type = enums_.find(property.text("propertytype")); type != enums_.end()) {
        name_enum_value(property, type->second);
    } else if (property.text("type") == "file") {
        measure_from(importing.folder, property);
    }
}

void CustomTypes::add_defaults(Element& owner, const std::string& class_name, Importing& importing, int depth) const {
    if (const auto type = classes_.find(class_name); type != classes_.end() && depth < deepest_class) {
        importing.spend_on_copy(type->second, owner);
        inherit_properties(owner, type->second);
        for (Element& property : depth > 0 ? std::span(owner.children) : std::span<Element>()) {
            const auto is_its = [&](const Element& member) { return member.text("name") == property.text("name"); };
            if (const Element* member = first_where(type->second.children, is_its);
                member != nullptr && !property.has("propertytype")) {
                property.set("type", member->text("type"));
                property.set("propertytype", member->text("propertytype"));
            }
        }
    }
    for (Element& property : owner.children) {
        if (property.tag == "property") {
            complete_property(property, importing, depth);
        }
    }
}

void CustomTypes::complete(Element& element, Importing& importing) const {
    add_defaults(element, element.tag == "object" ? "" : element.class_name(), importing);
    for (Element& child : element.children) {
        if (child.tag != "property") {
            complete(child, importing);
        }
    }
}

} // namespace ledge::editor::tiled_import
