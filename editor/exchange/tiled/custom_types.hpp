// The classes and enums of a Tiled project, and the object types of older versions. A map states only what differs
// from them.
#pragma once

#include "exchange/tiled/element.hpp"
#include "model/project.hpp"

#include <set>

namespace ledge::editor::tiled_import {

class Importing;

/// The nearest file with that extension or name in `folder` or a few folders above it.
std::optional<std::filesystem::path> nearest_file(const std::filesystem::path& folder, std::string_view ending);

class CustomTypes {
public:
    /// Adds those of the nearest project, and of the nearest objecttypes.xml.
    void read_near(const std::filesystem::path& folder, Importing& importing);

    /// Throughout a file: adds what classes give to all but objects, names the values of enums, and measures file
    /// properties from the import's folder.
    void complete(Element& element, Importing& importing) const;

    /// Adds the members of that class which `owner` lacks.
    void add_defaults(Element& owner, const std::string& class_name, Importing& importing, int depth = 0) const;

    /// The project's enum for the owner's property of that name, which is added if need be. None if it has no enum, or
    /// may hold several of its values.
    Id enumeration_of(const Element& owner, const std::string& name, Project& project) const;

    [[nodiscard]] std::optional<Color> color_of(const std::string& class_name) const;

private:
    void add_types_of(const Element& root);
    void complete_property(Element& property, Importing& importing, int depth) const;

    std::map<std::string, Element> classes_; ///< Their members are properties.
    std::map<std::string, Element> enums_;
    std::set<std::filesystem::path> seen_; ///< Folders and files.
};

/// Appends those of `giver`'s properties whose names `owner` lacks.
void inherit_properties(Element& owner, const Element& giver);

/// An instance has what it states itself, and the rest from its template.
Element merged_with(const Element& instance, const Element& pattern);

} // namespace ledge::editor::tiled_import
