// Spells a map as the Lua table that Tiled exports, with every member that STI takes for granted.
#include "base/lists.hpp"
#include "exchange/export/tiled/map.hpp"

#include <fmt/core.h>

namespace ledge::editor::exported {
namespace {

using LuaMembers = std::vector<std::string>;

/// Lua 5.1 has only decimal escapes, and reads up to three digits of one.
std::string lua_quoted(std::string_view text) {
    std::string quoted = "\"";
    for (const char letter : text) {
        const auto code = static_cast<unsigned char>(letter);
        if (code < ' ' || letter == '"' || letter == '\\') {
            quoted += code < ' ' ? fmt::format("\\{:03}", code) : std::string{'\\', letter};
        } else {
            quoted += letter;
        }
    }
    return quoted + '"';
}

std::string lua_value(const TiledValue& value) {
    const auto* text = std::get_if<std::string>(&value);
    return text != nullptr ? lua_quoted(*text) : plain_text(value);
}

std::string lua_table(std::span<const std::string> members, std::string_view separator = ", ") {
    std::string text = "{";
    for (const std::string& member : members) {
        text.append(text.size() == 1 ? "" : separator).append(member);
    }
    return std::move(text) + '}';
}

std::string lua_color(Color color) {
    return fmt::format("{{{}, {}, {}, {}}}", color.red, color.green, color.blue, color.alpha);
}

std::string lua_properties(const std::vector<TiledProperty>& properties) {
    return lua_table(mapped(properties, [](const TiledProperty& property) {
        const std::string value = property.is_class() ? lua_properties(property.members) : lua_value(property.value);
        return "[" + lua_quoted(property.name) + "] = " + (property.type == "object" ? "{id = " + value + "}" : value);
    }));
}

void add_lua_members(LuaMembers& members, const TiledAttributes& attributes) {
    for (const auto& [name, value] : attributes) {
        members.push_back(fmt::format("{} = {}", name, lua_value(value)));
    }
}

/// The members that start a table.
LuaMembers lua_members(const TiledAttributes& attributes, const TiledProperties& properties) {
    LuaMembers members;
    add_lua_members(members, attributes);
    members.push_back("properties = " + lua_properties(properties.entries()));
    return members;
}

std::size_t count_lua_tables(const std::vector<TiledObject>& objects) {
    constexpr std::size_t of_an_object = 4;
    std::size_t count = 0;
    for (const TiledObject& object : objects) {
        count += of_an_object + object.points.size() + object.properties.entries().size();
    }
    return count;
}

/// One function of LuaJIT holds 65,536 tables and texts.
bool overflows_a_lua_function(const TiledMap& map) {
    constexpr std::size_t safe_count = 1 << 14;
    std::size_t count = 0;
    for (const TiledLayer& layer : map.layers) {
        count += count_lua_tables(layer.objects);
    }
    for (const TiledTileset& tileset : map.tilesets) {
        for (const auto& [id, notes] : tileset.tiles) {
            count += 2 + count_lua_tables(notes.collision) + notes.animation.size();
        }
    }
    return count > safe_count;
}

class LuaMapWriter {
public:
    explicit LuaMapWriter(const TiledMap& map) : map_(map), splits_lists_(overflows_a_lua_function(map)) {}

    [[nodiscard]] std::string write() const {
        constexpr std::string_view joining = R"(local function joined(parts)
  local list = {}
  for part = 1, #parts do
    local items = parts[part]()
    for item = 1, #items do list[#list + 1] = items[item] end
  end
  return list
end
)";
        LuaMembers members = lua_members(attributes_of(map_), map_.properties);
        members.emplace_back(R"(luaversion = "5.1")");
        members.push_back("backgroundcolor = " + lua_color(map_.background));
        members.push_back("tilesets = " + list(map_.tilesets, &LuaMapWriter::tileset));
        members.push_back("layers = " + list(map_.layers, &LuaMapWriter::layer));
        return fmt::format("{}\n{}return ", lua_mark, splits_lists_ ? joining : "") + lua_table(members, ",\n") + "\n";
    }

private:
    /// In a large map, a long list is made in parts, each by a function of its own.
    [[nodiscard]] std::string list(const LuaMembers& items, std::string_view separator) const {
        constexpr std::size_t part_size = 32;
        if (!splits_lists_ || items.size() <= part_size) {
            return lua_table(items, separator);
        }
        LuaMembers parts;
        for (std::size_t first = 0; first < items.size(); first += part_size) {
            const auto part = std::span(items).subspan(first, std::min(part_size, items.size() - first));
            parts.push_back("function() return " + lua_table(part, separator) + " end");
        }
        return "joined" + lua_table(parts, separator);
    }

    template <class Items, class Item>
    [[nodiscard]] std::string list(const Items& items, std::string (LuaMapWriter::*spell)(const Item&) const) const {
        return list(mapped(items, [&](const Item& item) { return (this->*spell)(item); }), ",\n  ");
    }

    [[nodiscard]] std::string object(const TiledObject& source) const {
        TiledAttributes attributes = attributes_of(source);
        // STI paints a shape that is visible, over the art.
        first_with(attributes, &TiledAttribute::name, "visible")->value = source.gid != 0;
        LuaMembers members = lua_members(attributes, source.properties);
        members.push_back("shape = " + lua_quoted(source.shape()));
        const Figure& figure = source.figure;
        if (figure.has_corners()) {
            const auto point_text = [](WorldPoint point) {
                return fmt::format("{{x = {}, y = {}}}", point.x, point.y);
            };
            members.push_back(fmt::format("{} = {}", source.shape(), list(mapped(source.points, point_text), ", ")));
        } else if (figure.kind == FigureKind::note) {
            members.push_back(fmt::format("text = {}, wrap = true, color = {}", lua_quoted(figure.text),
                                          lua_color(figure.color.value_or(white))));
        }
        return lua_table(members);
    }

    [[nodiscard]] std::string layer(const TiledLayer& source) const {
        LuaMembers members = lua_members(attributes_of(source, map_.size), source.properties);
        members.push_back(fmt::format(R"(type = "{}", x = 0, y = 0)", source.type()));
        if (source.kind == LayerKind::entities) {
            members.push_back("objects = " + list(source.objects, &LuaMapWriter::object));
        } else if (source.kind == LayerKind::image) {
            add_lua_members(members, attributes_of(source.image));
        } else {
            members.push_back(R"(encoding = "lua", data = {)" + cells_text(source.cells, map_.size.width) + "}");
        }
        return lua_table(members);
    }

    [[nodiscard]] std::string tile(const std::pair<const int, TileNotes>& source) const {
        const auto& [id, notes] = source;
        LuaMembers members = lua_members({{"id", std::int64_t{id}}, {"type", notes.type}}, notes.properties);
        if (!notes.collision.empty()) {
            members.push_back("objectGroup = " + layer(collision_group(notes)));
        }
        const auto frame_text = [](TiledFrame frame) {
            LuaMembers values;
            add_lua_members(values, attributes_of(frame));
            return lua_table(values);
        };
        if (!notes.animation.empty()) {
            members.push_back("animation = " + list(mapped(notes.animation, frame_text), ", "));
        }
        return lua_table(members);
    }

    [[nodiscard]] std::string tileset(const TiledTileset& source) const {
        LuaMembers members = lua_members(attributes_of(source), {});
        add_lua_members(members, attributes_of(source.image));
        members.push_back(fmt::format("tileoffset = {{x = {}, y = {}}}", source.offset.x, source.offset.y));
        members.push_back("tiles = " + list(source.tiles, &LuaMapWriter::tile));
        return lua_table(members);
    }

    const TiledMap& map_;
    bool splits_lists_;
};

} // namespace

std::string lua_text(const TiledMap& map) {
    return LuaMapWriter(map).write();
}

} // namespace ledge::editor::exported
