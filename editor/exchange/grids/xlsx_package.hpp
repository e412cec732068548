// The zip archive of a workbook, and the XML parts in it. Failures throw Error.
#pragma once

#include "exchange/allowance.hpp"

#include <pugixml.hpp>

#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <vector>

struct zip;

namespace ledge::editor::xlsx {

struct Relation {
    std::string kind; ///< The last word of its type, such as "worksheet".
    std::string part;
};

class Package {
public:
    /// `bytes` must outlive the package. `file` is for messages.
    Package(std::string_view bytes, std::filesystem::path file);

    [[noreturn]] void fail(std::string_view cause) const;

    /// The names of its elements and attributes lose their prefixes, which writers choose freely.
    pugi::xml_document read(const std::string& part);

    /// By their ids. The part "" is the package itself.
    std::map<std::string, Relation> relations_of(const std::string& part);

    Allowance allowance;

private:
    std::filesystem::path file_;
    std::unique_ptr<zip, void (*)(zip*)> archive_;
    std::uint64_t inflated_ = 0; ///< Bytes, over all parts so far.
};

/// "#rrggbb" for each style, or nothing for one that looks blank. Both arguments are root elements, and may be null.
std::vector<std::string> style_fills(pugi::xml_node styles, pugi::xml_node theme);

} // namespace ledge::editor::xlsx
