// Reading, finding and changing tiles and entities.
#include "handles.hpp"

#include "io/text.hpp"
#include "world/arithmetic.hpp"

#include <ledge/behaviours.hpp>

#include <utility>

using namespace ledge;
using namespace ledge::c_api;

namespace {

std::vector<std::string_view> parts_between(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find(separator, start), text.size());
        parts.push_back(text.substr(start, end - start));
        start = end + 1;
    }
    return parts;
}

/// Nothing if it is only a name, and no entity has it.
std::optional<Thing> find_thing(const Runtime& runtime, const char* written) {
    constexpr std::size_t parts_of_a_tile = 4;
    const std::string_view text = required_text(written, "the thing");
    const std::vector<std::string_view> parts = parts_between(text, '/');
    const auto level = detail::read_hexadecimal(parts.front());
    const auto id = parts.size() > 1 ? detail::read_hexadecimal(parts[1]) : std::nullopt;
    if (level && id && parts.size() == 2) {
        return Thing::entity(*id).in_level(*level);
    }
    if (level && id && parts.size() == parts_of_a_tile) {
        const Area::Corner cell =
            checked_pixel(detail::read_number(parts[2]).value_or(-1), detail::read_number(parts[3]).value_or(-1));
        return Thing::tile(*id, cell.x, cell.y).in_level(*level);
    }
    const std::vector<Thing> called = text.empty() ? std::vector<Thing>() : runtime.entities(text);
    return called.empty() ? std::nullopt : std::optional(called.front());
}

Data described(const Runtime& runtime, const std::optional<Thing>& thing) {
    const Data data = thing ? runtime.describe(*thing) : Data();
    return data.is_null() ? data : data.with({{"thing", thing_text(runtime.journey().world(), *thing)}});
}

Flags flags_called(const char* names, Flags usual) {
    Flags flags;
    for (const std::string_view name : parts_between(optional_text(names), ' ')) {
        if (const std::optional<std::size_t> flag = detail::index_of(flag_names, name)) {
            flags.set(static_cast<Flag>(*flag), true);
        } else if (!name.empty()) {
            throw InputError("expected " + detail::list_of(flag_names) + ", not " + detail::in_quotes(name));
        }
    }
    return flags.empty() ? usual : flags;
}

Flags all_flags() {
    Flags flags;
    for (const BehaviourKind& kind : behaviour_kinds()) {
        flags.set(kind.flag, true);
    }
    return flags;
}

Data contact_data(const Scene& scene, const Contact& contact) {
    Data::Items flags;
    for (const std::string_view name : flag_names_in(contact.behaviour->flags)) {
        flags.emplace_back(name);
    }
    return Data::Members{{"thing", thing_text(scene.world, contact.thing)},
                         {"x", contact.box.x},
                         {"y", contact.box.y},
                         {"width", contact.box.width},
                         {"height", contact.box.height},
                         {"flags", std::move(flags)}};
}

Fixed checked_fixed(double pixels) {
    return detail::fixed_from(checked_pixels(pixels));
}

} // namespace

const LedgeValue* ledge_index(LedgeGame* game) {
    return on_game(game, [](Runtime& runtime) { return runtime.index(); });
}

const LedgeValue* ledge_level(LedgeGame* game, const char* level) {
    return on_game(game, [&](Runtime& runtime) { return runtime.level(optional_text(level)); });
}

const LedgeValue* ledge_entities(LedgeGame* game, const char* called, const char* level) {
    return on_game(game, [&](Runtime& runtime) {
        Data::Items entities;
        for (const Thing& thing : runtime.entities(optional_text(called), optional_text(level))) {
            entities.push_back(described(runtime, thing));
        }
        return Data(std::move(entities));
    });
}

const LedgeValue* ledge_tile(LedgeGame* game, const char* layer, int32_t column, int32_t row, const char* level) {
    return on_game(game, [&](Runtime& runtime) {
        return described(runtime, runtime.cell(required_text(layer, "the layer"), column, row, optional_text(level)));
    });
}

const LedgeValue* ledge_describe(LedgeGame* game, const char* thing) {
    return on_game(game, [&](Runtime& runtime) { return described(runtime, find_thing(runtime, thing)); });
}

const LedgeValue* ledge_sweep(LedgeGame* game, double x, double y, int32_t width, int32_t height, double by_x,
                              double by_y) {
    return on_game(game, [&](Runtime& runtime) {
        if (std::min(width, height) < 1 || std::max(width, height) > max_world_pixels) {
            throw InputError("a box is from 1 to " + std::to_string(max_world_pixels) + " pixels each way");
        }
        const Scene scene = runtime.scene({Flag::solid, Flag::one_way});
        const Swept swept = sweep(scene, {{checked_fixed(x), checked_fixed(y)}, {width, height}},
                                  {checked_fixed(by_x), checked_fixed(by_y)});
        return Data(Data::Members{{"x", to_pixels(swept.body.position.x)},
                                  {"y", to_pixels(swept.body.position.y)},
                                  {"blocked_x", swept.blocked_x},
                                  {"blocked_y", swept.blocked_y},
                                  {"hit_x", swept.hit_x ? contact_data(scene, *swept.hit_x) : Data()},
                                  {"hit_y", swept.hit_y ? contact_data(scene, *swept.hit_y) : Data()}});
    });
}

const LedgeValue* ledge_ray(LedgeGame* game, double from_x, double from_y, double to_x, double to_y,
                            const char* flags) {
    return on_game(game, [&](Runtime& runtime) {
        const Flags wanted = flags_called(flags, {Flag::solid});
        const Scene scene = runtime.scene(wanted);
        const std::optional<RayHit> hit =
            cast_ray(scene, checked_pixel(from_x, from_y), checked_pixel(to_x, to_y), wanted);
        return !hit ? Data()
                    : Data(Data::Members{{"x", hit->pixel.x},
                                         {"y", hit->pixel.y},
                                         {"normal_x", hit->normal.x},
                                         {"normal_y", hit->normal.y},
                                         {"hit", contact_data(scene, hit->contact)}});
    });
}

const LedgeValue* ledge_contacts(LedgeGame* game, double x, double y, double width, double height, const char* flags) {
    return on_game(game, [&](Runtime& runtime) {
        const Area::Corner first = checked_pixel(x, y);
        const Area::Corner end = checked_pixel(std::ceil(x + width), std::ceil(y + height));
        const Area area{first.x, first.y, end.x - first.x, end.y - first.y};
        std::vector<Contact> found;
        const Flags wanted = flags_called(flags, all_flags());
        const Scene scene = runtime.scene(wanted);
        if (!area.empty()) {
            find_contacts(scene, area, wanted, found);
        }
        Data::Items contacts;
        for (const Contact& contact : found) {
            contacts.push_back(contact_data(scene, contact));
        }
        return Data(std::move(contacts));
    });
}

int32_t ledge_set_tile(LedgeGame* game, const char* layer, int32_t column, int32_t row, const char* tile,
                       int32_t orientation, const char* level) {
    return on_game(game, [&](Runtime& runtime) {
        const Orientation laid = Orientation::from_bits(orientation);
        if (std::cmp_not_equal(laid.bits(), orientation)) {
            throw InputError("an orientation is from 0 to 7");
        }
        runtime.set_tile(runtime.cell(required_text(layer, "the layer"), column, row, optional_text(level)),
                         optional_text(tile), laid);
    });
}

const LedgeValue* ledge_add_entity(LedgeGame* game, const char* type, double x, double y, const char* level) {
    return on_game(game, [&](Runtime& runtime) {
        return described(
            runtime, runtime.add_entity(required_text(type, "the type"), checked_pixel(x, y), optional_text(level)));
    });
}

int32_t ledge_move_entity(LedgeGame* game, const char* thing, double x, double y) {
    return on_game(game, [&](Runtime& runtime) {
        const std::optional<Thing> found = find_thing(runtime, thing);
        if (!found) {
            throw InputError("the player's level has no entity called " + detail::in_quotes(thing));
        }
        runtime.move_entity(*found, checked_pixel(x, y));
    });
}

int32_t ledge_remove(LedgeGame* game, const char* thing) {
    return on_game(game, [&](Runtime& runtime) {
        const std::optional<Thing> found = find_thing(runtime, thing);
        return found && runtime.remove(*found);
    });
}
