#include "script/parts/part_type.hpp"

#include "script/parts/restrictions.hpp"
#include "storage/native/project_fields.hpp"

#include <ledge/replay.hpp>

namespace ledge::editor::script {
namespace {

template <class Part>
const PartType& part_type();

template <class Part>
constexpr std::string_view class_name;
template <>
constexpr std::string_view class_name<Project> = "Project";
template <>
constexpr std::string_view class_name<LevelEntry> = "Level";
template <>
constexpr std::string_view class_name<Layer> = "Layer";
template <>
constexpr std::string_view class_name<Entity> = "Entity";
template <>
constexpr std::string_view class_name<EntityType> = "EntityType";
template <>
constexpr std::string_view class_name<Tileset> = "Tileset";
template <>
constexpr std::string_view class_name<TileType> = "Tile";
template <>
constexpr std::string_view class_name<Terrain> = "Terrain";
template <>
constexpr std::string_view class_name<RuleSet> = "RuleSet";

void add_member(PartType& record, const std::type_info& owner, Member member) {
    if (const Restriction* restriction = restriction_of(owner, member.key)) {
        member.access = restriction->access;
        member.instead = restriction->instead;
    }
    record.members.push_back(std::move(member));
}

/// Gives `record` the members of its part.
void flatten(PartType& record, const Member& part) {
    for (Member member : part.type->members) {
        member.read = [outer = part.read, inner = member.read](const void* whole) { return inner(outer(whole)); };
        member.edit = [outer = part.edit, inner = member.edit](void* whole) { return inner(outer(whole)); };
        record.members.push_back(std::move(member));
    }
}

template <class Part>
PartType storage_of() {
    return {.make = []() -> std::shared_ptr<void> { return std::make_shared<Part>(); },
            .copy = [](const void* part) -> std::shared_ptr<void> {
                return std::make_shared<Part>(*static_cast<const Part*>(part));
            },
            .swap = [](void* one, void* other) { std::swap(*static_cast<Part*>(one), *static_cast<Part*>(other)); }};
}

/// `find` is a pointer to a member, or a function that gives a reference into the record.
template <class Record>
Member member_of(std::string_view key, auto find, const native::FieldOptions& options = {}) {
    using Part = std::remove_cvref_t<std::invoke_result_t<decltype(find), Record&>>;
    return {
        std::string(key),
        std::string(options.help),
        options.range,
        &part_type<Part>(),
        [find](const void* record) -> const void* { return &std::invoke(find, *static_cast<const Record*>(record)); },
        [find](void* record) -> void* { return &std::invoke(find, *static_cast<Record*>(record)); },
        options.schema == native::path_schema};
}

/// `type` has its spelling.
Member spelled_member(std::string_view key, std::string_view help, PartType type) {
    static std::vector<std::unique_ptr<const PartType>> kept;
    return {std::string(key),
            std::string(help),
            {},
            kept.emplace_back(std::make_unique<const PartType>(std::move(type))).get(),
            [](const void* record) { return record; },
            [](void* record) { return record; }};
}

template <class Part>
constexpr bool is_id_list = false;
template <class Item>
constexpr bool is_id_list<IdList<Item>> = true;

/// Whether a field with code of its own for the file is yet a plain list of records.
template <class Record, class Find>
constexpr bool is_plain_list() {
    if constexpr (std::is_null_pointer_v<Find>) {
        return false;
    } else {
        using Part = std::remove_cvref_t<std::invoke_result_t<Find, Record&>>;
        return is_id_list<Part> || std::is_same_v<Part, std::vector<FieldDefinition>>;
    }
}

/// Cells have functions of their own.
template <class Record>
bool is_for_cells(std::string_view key) {
    return std::is_same_v<Record, Layer> ? key == "rows" : std::is_same_v<Record, Level> && key == "tiles";
}

/// Stands in for Fields, to write or read one field that has its own spelling. With no key it runs the checks.
template <class Record>
struct Speller {
    using Described = Record;
    using Options = const native::FieldOptions&;

    const Record& shown;
    std::string_view wanted;
    Record* target = nullptr; ///< Set for reading.
    std::optional<JsonNode> given;
    std::string text;

    [[nodiscard]] const Record& record() const { return shown; }
    void required(std::string_view /*key*/, auto /*member*/, Options /*options*/ = {}) {}
    void optional(std::string_view /*key*/, auto /*member*/, Options /*options*/ = {}) {}
    void optional_or(std::string_view /*key*/, auto /*member*/, const auto& /*fallback*/, Options /*options*/ = {}) {}
    template <class Part>
    void flattened(Part Record::* member, Options /*options*/ = {}) {
        if (wanted.empty()) {
            part_type<Part>().check(&(shown.*member));
        }
    }
    template <class Find>
    void custom(std::string_view key, Find member, auto read, auto write, Options /*options*/ = {}) {
        if constexpr (!is_plain_list<Record, Find>()) {
            if (key == wanted && target != nullptr) {
                if constexpr (!std::is_null_pointer_v<Find>) {
                    target->*member = {};
                }
                given ? read(*given, *target) : void();
            } else if (key == wanted || (wanted.empty() && std::is_same_v<Record, Property>)) {
                text = write();
            }
        }
    }
    void heading(std::string_view /*kind*/) {}
    void derived(auto /*derive*/) {}
    void check(bool holds, std::string_view cause) const {
        if (!holds && wanted.empty()) {
            throw Error(std::string(cause));
        }
    }
    void line_per_field() {}
};

template <class Record>
std::string spell(const void* record, std::string_view key, void* target = nullptr,
                  std::optional<JsonNode> given = {}) {
    Speller<Record> speller{*static_cast<const Record*>(record), key, static_cast<Record*>(target), given};
    native::describe(speller);
    return speller.text;
}

/// Stands in for Fields, to list the members.
template <class Record>
struct MemberLister {
    using Described = Record;
    using Options = const native::FieldOptions&;

    PartType& type;
    Record blank{};

    [[nodiscard]] const Record& record() const { return blank; }
    void optional(std::string_view key, auto member, Options options = {}) {
        add_member(type, typeid(Record), member_of<Record>(key, member, options));
    }
    void required(std::string_view key, auto member, Options options = {}) { optional(key, member, options); }
    void optional_or(std::string_view key, auto member, const auto& /*fallback*/, Options options = {}) {
        optional(key, member, options);
    }
    void flattened(auto member, Options /*options*/ = {}) { flatten(type, member_of<Record>("", member)); }
    template <class Find>
    void custom(std::string_view key, Find member, auto /*read*/, auto /*write*/, Options options = {}) {
        if constexpr (is_plain_list<Record, Find>()) {
            optional(key, member, options);
        } else if (!is_for_cells<Record>(key)) {
            add_spelled(key, options.help);
        }
    }
    void heading(std::string_view /*kind*/) {}
    void derived(auto /*derive*/) {}
    void check(bool /*holds*/, std::string_view /*cause*/) const {}
    void line_per_field() {}

    void add_spelled(std::string_view key, std::string_view help) {
        PartType spelled = storage_of<Record>();
        spelled.text = [key](const void* whole) { return spell<Record>(whole, key); };
        spelled.parse = [key](void* whole, JsonNode node, native::Range) { spell<Record>(whole, key, whole, node); };
        spelled.clear = [key](void* whole) {
            if constexpr (std::is_same_v<Record, BehaviourOverrides>) {
                static_cast<Record*>(whole)->parameters.erase(std::string(key));
            } else {
                spell<Record>(whole, key, whole);
            }
        };
        add_member(type, typeid(Record), spelled_member(key, help, std::move(spelled)));
    }
};

void add_settings(PartType& type, Movement* /*tag*/) {
    for (const Setting& setting : movement_settings()) {
        PartType spelled = storage_of<Movement>();
        spelled.text = [&setting](const void* all) {
            return native::setting_text(setting.get(*static_cast<const Movement*>(all)), setting);
        };
        spelled.parse = [&setting](void* all, JsonNode node, native::Range) {
            setting.set(*static_cast<Movement*>(all), node.setting(setting));
        };
        type.members.push_back(spelled_member(setting.key, setting.help, std::move(spelled)));
    }
}

void add_settings(PartType& type, MovementOverrides* /*tag*/) {
    for (const Setting& setting : movement_settings()) {
        const std::string key(setting.key);
        PartType spelled = storage_of<MovementOverrides>();
        spelled.text = [&setting, key](const void* all) {
            const auto& values = *static_cast<const MovementOverrides*>(all);
            return values.contains(key) ? native::setting_text(values.at(key), setting) : "";
        };
        spelled.parse = [&setting, key](void* all, JsonNode node, native::Range) {
            (*static_cast<MovementOverrides*>(all))[key] = node.setting(setting);
        };
        spelled.clear = [key](void* all) { static_cast<MovementOverrides*>(all)->erase(key); };
        type.members.push_back(spelled_member(key, setting.help, std::move(spelled)));
    }
}

/// A run is no JSON, so nothing else describes it.
void add_run_members(PartType& type) {
    PartType inputs = storage_of<SavedRun>();
    inputs.text = [](const void* run) { return json_quoted(format_replay(static_cast<const SavedRun*>(run)->replay)); };
    for (Member member : {member_of<SavedRun>("id", &SavedRun::id), member_of<SavedRun>("name", &SavedRun::name),
                          member_of<SavedRun>("level", &SavedRun::level), spelled_member("inputs", "", inputs)}) {
        add_member(type, typeid(SavedRun), std::move(member));
    }
}

template <class Record>
void describe_record(PartType& type) {
    type.kind = PartKind::record;
    type.name = class_name<Record>;
    type.check = [](const void* /*record*/) {};
    if constexpr (std::is_same_v<Record, Movement> || std::is_same_v<Record, MovementOverrides>) {
        add_settings(type, static_cast<Record*>(nullptr));
    } else if constexpr (std::is_same_v<Record, SavedRun>) {
        add_run_members(type);
    } else {
        MemberLister<Record> lister{type};
        native::describe(lister);
        type.check = [](const void* record) { spell<Record>(record, ""); };
    }
    if constexpr (std::is_same_v<Record, Project>) {
        add_member(type, typeid(Project), member_of<Project>("runs", &Project::runs));
    } else if constexpr (std::is_same_v<Record, LevelEntry>) {
        flatten(type, {.type = &part_type<Level>(),
                       .read = [](const void* entry) { return &static_cast<const Record*>(entry)->content.value(); },
                       .edit = [](void* entry) { return &static_cast<Record*>(entry)->content.edit(); }});
        type.check = [](const void* entry) { spell<Level>(&static_cast<const Record*>(entry)->content.value(), ""); };
    }
}

template <class Value>
void describe_value(PartType& type) {
    type.kind = std::is_same_v<Value, Id> ? PartKind::reference : PartKind::value;
    type.text = [](const void* value) {
        return native::value_text(*static_cast<const Value*>(value), native::any_number, std::nullopt);
    };
    type.parse = [](void* value, JsonNode node, native::Range range) {
        native::read_value(node, *static_cast<Value*>(value), range);
    };
    if constexpr (std::is_same_v<Value, Id> || std::is_same_v<Value, Cell> || requires(Value held) { held.reset(); }) {
        type.clear = [](void* value) { *static_cast<Value*>(value) = {}; };
    }
    if constexpr (std::is_enum_v<Value>) {
        type.choices.assign(native::enum_names<Value>.begin(), native::enum_names<Value>.end());
    } else if constexpr (std::is_same_v<Value, Size> || std::is_same_v<Value, std::optional<Size>>) {
        type.components = {"width", "height"};
    } else if constexpr (native::IntegerPair<Value>) {
        type.components = {"x", "y"};
    } else if constexpr (std::is_same_v<Value, Rect>) {
        type.components = {"x", "y", "width", "height"};
    }
}

template <class Item>
std::span<const Item> items_of(const std::vector<Item>& items) {
    return items;
}
template <class Item>
std::span<const Item> items_of(const Shared<std::vector<Item>>& items) {
    return *items;
}
template <class Item>
std::vector<Item>& items_to_edit(std::vector<Item>& items) {
    return items;
}
template <class Item>
std::vector<Item>& items_to_edit(Shared<std::vector<Item>>& items) {
    return items.edit();
}

template <class List>
void describe_list(PartType& type) {
    using Item = std::remove_cvref_t<decltype(items_of(List())[0])>;
    type.item = &part_type<Item>();
    type.size = [](const void* list) { return items_of(*static_cast<const List*>(list)).size(); };
    type.read_item = [](const void* list, std::size_t position) -> const void* {
        return &items_of(*static_cast<const List*>(list))[position];
    };
    type.edit_item = [](void* list, std::size_t position) -> void* {
        return &items_to_edit(*static_cast<List*>(list))[position];
    };
    type.insert = [](void* list, std::size_t position, const void* item) {
        std::vector<Item>& items = items_to_edit(*static_cast<List*>(list));
        items.insert(items.begin() + static_cast<std::ptrdiff_t>(position), *static_cast<const Item*>(item));
    };
    type.remove = [](void* list, std::size_t position) {
        std::vector<Item>& items = items_to_edit(*static_cast<List*>(list));
        items.erase(items.begin() + static_cast<std::ptrdiff_t>(position));
    };
}

template <class List>
void describe_id_list(PartType& type) {
    using Item = std::remove_cvref_t<decltype(List()[0])>;
    type.item = &part_type<Item>();
    type.size = [](const void* list) { return static_cast<const List*>(list)->size(); };
    type.read_item = [](const void* list, std::size_t position) -> const void* {
        return &(*static_cast<const List*>(list))[position];
    };
    type.edit_item = [](void* list, std::size_t position) -> void* {
        List& items = *static_cast<List*>(list);
        return &items.edit(items[position].id);
    };
    type.insert = [](void* list, std::size_t position, const void* item) {
        static_cast<List*>(list)->insert(position, *static_cast<const Item*>(item));
    };
    type.remove = [](void* list, std::size_t position) {
        List& items = *static_cast<List*>(list);
        items.remove(items[position].id);
    };
    type.position_of = [](const void* list, Id id) { return static_cast<const List*>(list)->position_of(id); };
}

template <class Part>
PartType describe_part() {
    PartType type = storage_of<Part>();
    type.cpp_type = &typeid(Part);
    if constexpr (native::Plain<Part> || std::is_enum_v<Part> || requires(Part part) { part.has_value(); }) {
        describe_value<Part>(type);
    } else if constexpr (is_id_list<Part>) {
        describe_id_list<Part>(type);
    } else if constexpr (requires(Part part) { items_of(part); }) {
        describe_list<Part>(type);
    } else {
        describe_record<Part>(type);
    }
    if (type.item != nullptr) {
        type.kind = PartKind::list;
        type.name = "List";
    }
    return type;
}

template <class Part>
const PartType& part_type() {
    static const PartType type = describe_part<Part>();
    return type;
}

} // namespace

const Member* PartType::find(std::string_view key) const {
    return first_with(members, &Member::key, key);
}

Id PartType::id_of(const void* record) const {
    const Member* id = find("id");
    return id != nullptr ? *static_cast<const Id*>(id->read(record)) : Id{};
}

std::string PartType::name_of(const void* record) const {
    const Member* called = find("name");
    return called != nullptr ? *static_cast<const std::string*>(called->read(record)) : "";
}

const PartType& project_type() {
    return part_type<Project>();
}

} // namespace ledge::editor::script
