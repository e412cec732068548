#include "edit/templates/templates.hpp"
#include "platform/scratch_folder.hpp"
#include "storage/native/documents.hpp"

#include <random>

namespace ledge::editor::native {

using testing::HasSubstr;

namespace {

/// Makes values in which every field is sometimes at its default and sometimes not.
class RandomValues {
public:
    explicit RandomValues(unsigned seed) : generator_(seed) {}

    Tileset tileset() {
        Tileset result{.id = id(), .name = text(), .image = text(), .collision_image = text()};
        result.color_key = flip() ? std::optional(color()) : std::nullopt;
        result.slicing = {size(40), below(3), below(3)};
        for (int count = below(6); count > 0; --count) {
            result.types.add(tile_type());
        }
        return result;
    }

    Level level() {
        Level result{.size = size(70), .tile_size = size(20), .background = color()};
        result.edges = {pick<Edge>(edge_names), pick<Edge>(edge_names), pick<Edge>(edge_names), pick<Edge>(edge_names)};
        if (flip()) {
            result.movement = {{"jump_height", 4.25}, {"dash", below(2)}, {"mode", below(2)}, {"air_jumps", below(3)}};
        }
        for (int count = below(5); count > 0; --count) {
            result.layers.add(layer(result));
        }
        return result;
    }

private:
    int below(int end) { return static_cast<int>(generator_() % end); }
    bool flip() { return below(2) == 0; }
    double fraction() { return flip() ? 1 : below(1000) / 999.0; }
    Id id() { return {generator_() >> 8U | 1U}; }
    Size size(int most) { return {1 + below(most), 1 + below(most)}; }
    Point point() { return flip() ? Point{} : Point{below(200) - 100, below(200) - 100}; }
    Color color() { return flip() ? white : Color::rgb(below(1 << 24), below(256)); }
    Orientation orientation() { return Orientation::from_bits(flip() ? 0 : below(8)); }
    std::string text() { return std::array{"", "a", "100%s ##\"\\{}", "森\n\t"}[below(4)]; }
    Region region() { return {{below(99), below(99), below(99), below(99)}, point(), text()}; }

    /// Few enough ids to make runs, with some that want the same number in the level's table.
    Cell cell() { return Cell({1 + below(3) + 999U * below(3)}, orientation(), below(4) == 0); }

    template <class Enum>
    Enum pick(const auto& names) {
        return static_cast<Enum>(below(static_cast<int>(names.size())));
    }

    std::vector<Condition> conditions() {
        const Condition readable{"Red key", pick<Relation>(relation_signs), below(9)};
        return std::vector(below(3), flip() ? readable : parse_condition(text()));
    }

    std::vector<Reaction> reactions() {
        const Effect effect{pick<EffectKind>(effect_kind_names), text(),     -fraction(), text(),
                            pick<Lifetime>(lifetime_names),      fraction(), flip()};
        return std::vector(
            below(3), Reaction{pick<Trigger>(trigger_names), fraction(), conditions(), std::vector(below(3), effect)});
    }

    Behaviour behaviour() {
        return flip() ? Behaviour{} : Behaviour{{pick<Flag>(flag_names), Flag::solid},
                                                fraction(),
                                                fraction(),
                                                text(),
                                                fraction(),
                                                {conditions(), reactions()}};
    }

    Property property() {
        const std::array<Value, value_type_names.size()> values{
            std::int64_t{INT64_MIN + below(9)},
            fraction() * 1e300,
            flip(),
            text(),
            color(),
            text(),
            point(),
            text(),
            id(),
            Id{},
            Compound{id(), {{id(), {"", ValueType::text, false, {text()}}}}}};
        Property result{.name = text(), .type = pick<ValueType>(value_type_names), .is_list = flip()};
        result.values.assign(result.is_list ? below(3) : 1,
                             below(9) == 0 ? Null{} : values[static_cast<std::size_t>(result.type)]);
        return result;
    }

    TileType tile_type() {
        TileType type{.id = id(), .name = text(), .region = region(), .span = size(2), .weight = fraction()};
        type.tags.assign(below(3), text());
        type.anchor = {below(type.span.width), below(type.span.height)};
        type.frames.assign(below(3), {region(), 1 + below(200)});
        type.variants.assign(below(3), {region(), orientation(), fraction()});
        type.behaviour = behaviour();
        type.properties.assign(below(3), property());
        type.shape = {pick<ShapeKind>(shape_kind_names), 1 + below(255), {-1, below(3), 3, 2}};
        for (int pixel = 0; type.shape.kind == ShapeKind::painted && pixel < 6; ++pixel) {
            type.shape.pixels.push_back(below(2));
        }
        return type;
    }

    Entity entity() {
        Entity result{
            .id = id(), .type = id(), .name = text(), .position = point(), .facing = pick<Facing>(facing_names)};
        if (flip()) {
            result.size = size(30);
            result.behaviour.flags.set(pick<Flag>(flag_names), flip());
            result.behaviour.parameters = {{"friction", flip() ? 1 : fraction()}, {"text", text()}};
            result.path = {{{}, {below(9), -below(9), fraction(), fraction()}},
                           pick<PathMode>(path_mode_names),
                           fraction(),
                           flip()};
            result.behaviour.present_while = flip() ? std::optional(conditions()) : std::nullopt;
            result.behaviour.reactions = flip() ? std::optional(reactions()) : std::nullopt;
            result.door = {flip(), flip()};
            result.destination = {id(), flip() ? id() : Id{}};
        }
        return result;
    }

    void paint(Layer& layer, const Level& level) {
        layer.cell_size = flip() ? level.tile_size : Size{8 + below(9), 8 + below(9)};
        layer.cells = Grid(level.grid_size(layer.cell_size));
        layer.seed = flip() ? layer.seed : static_cast<std::uint32_t>(generator_());
        layer.seed_origin = {below(3), -below(3)};
        for (int count = below(12); count > 0; --count) {
            const Size area = size(flip() ? 3 : 90);
            layer.cells.fill({below(60) - 9, below(60) - 9, area.width, area.height}, below(4) == 0 ? Cell{} : cell());
        }
        layer.placed.edit().assign(below(3), {cell(), point(), fraction()});
    }

    Layer layer(const Level& level) {
        Layer result = make_layer(level, pick<LayerKind>(layer_kind_names), text(), id());
        for (bool* const option : {&result.visible, &result.locked, &result.in_front, &result.sorted, &result.collides,
                                   &result.repeat_x, &result.repeat_y}) {
            *option = flip();
        }
        result.opacity = fraction();
        result.tint = color();
        result.offset = point();
        result.parallax = {fraction(), -fraction()};
        result.image = text();
        if (result.has_cells()) {
            paint(result, level);
        }
        for (int count = below(4); result.kind == LayerKind::entities && count > 0; --count) {
            result.entities.add(entity());
        }
        return result;
    }

    std::mt19937_64 generator_;
};

/// A level of 4 by 2 tiles. `layer` is more keys for its one layer.
std::string level_text(const std::string& layer) {
    return R"({"kind": "ledge-level", "format": 1, "size": [4, 2], "tile_size": [16, 16],
               "tiles": {"1": "00000000000009"},
               "layers": [{"id": "00000000000001", "name": "A", "kind": "visual", )" +
           layer + "}]}";
}

std::string level_error(const std::string& text) {
    return error_of([&] { parse_level(text, "a.json"); });
}

std::string project_error(const std::string& keys) {
    const std::string opening = R"({"kind": "ledge-project", "format": 1, "name": "", "tile_size": [8, 8], )";
    return error_of([&] { parse_project(opening + keys + "}", "ledge.json"); });
}

} // namespace

TEST(NativeFormat, RandomLevelsAndTilesetsComeBackEqualAndWithTheSameBytes) {
    for (unsigned seed = 0; seed < 150; ++seed) {
        RandomValues random(seed);
        const Level level = random.level();
        const std::string text = print_level(level, "a.json");
        const Level loaded = parse_level(text, "a.json");
        ASSERT_TRUE(loaded == level) << "seed " << seed << "\n" << text;
        ASSERT_EQ(print_level(loaded, "a.json"), text) << "seed " << seed;
        const Tileset tileset = random.tileset();
        ASSERT_TRUE(parse_tileset(print_tileset(tileset, "a.json"), "a.json") == tileset) << "seed " << seed;
    }
}

TEST(NativeFormat, RowsAreRunsOfNumberedTiles) {
    const Level level = parse_level(level_text(R"("rows": ["0 1*2", "1sx 1yt"])"), "a.json");
    const Grid& cells = level.layers[0].cells;
    EXPECT_TRUE(cells.at({0, 0}).empty());
    EXPECT_EQ(cells.at({2, 0}), Cell({9}));
    EXPECT_EQ(cells.at({0, 1}), Cell({9}, turn_clockwise));
    EXPECT_EQ(cells.at({1, 1}), Cell({9}, mirror_y, true));
    EXPECT_THAT(print_level(level, "a.json"), HasSubstr("\n        \"0 10*2\",\n        \"10sx 10yt\"\n"));
}

TEST(NativeFormat, PaintingWithANewTileLeavesOtherRowsAlone) {
    Level level = parse_level(level_text(R"("rows": ["", "1*4"])"), "a.json");
    level.layers.edit({1}).cells.set({0, 0}, Cell({2}));
    EXPECT_THAT(print_level(level, "a.json"), HasSubstr(R"("10*4")"));
}

TEST(NativeFormat, UnknownKeysSurviveAtAnyDepth) {
    const std::string text = level_text(R"("mine": {"b": [1, null]}, "parallax": {"z": 2}, "entities": [
        {"id": "00000000000002", "type": "00000000000003", "position": [0, 0],
         "path": {"waypoints": [{"x": 0, "y": 0}, {"x": 5, "y": 0, "ease": "in"}]}}])");
    Level level = parse_level(text, "a.json");
    level.layers.edit({1}).parallax.x = 3;
    const std::string saved = print_level(level, "a.json");
    EXPECT_THAT(saved, HasSubstr(R"("mine": {"b":[1,null]})"));
    EXPECT_THAT(saved, HasSubstr(R"("parallax": {"x": 3, "z": 2})"));
    EXPECT_THAT(saved, HasSubstr(R"({"x": 5, "y": 0, "ease": "in"})"));
    EXPECT_EQ(print_level(parse_level(saved, "a.json"), "a.json"), saved);
}

TEST(NativeFormat, LogicThatCannotWorkIsSavedAsItWasWritten) {
    const std::string behaviour =
        R"("behaviour": {"present_while": ["Red key >>= many", "Nobody's = 2"], "reactions": [{"on": "use", )"
        R"("effects": [{"kind": "ability", "name": "fly", "value": -1e+300, "mine": 1}]}]})";
    const Level level = parse_level(R"({"kind": "ledge-level", "format": 2, "size": [4, 2], "tile_size": [16, 16],
        "layers": [{"id": "00000000000001", "name": "A", "kind": "entities", "entities": [
        {"id": "00000000000002", "type": "00000000000003", "position": [0, 0], )" +
                                        behaviour + "}]}]}",
                                    "a.json");
    EXPECT_TRUE(level.layers[0].entities[0].behaviour.present_while.value().at(0).unreadable);
    EXPECT_THAT(print_level(level, "a.json"), HasSubstr(behaviour));
}

TEST(NativeFormat, TheWorldFloorsAndVariablesComeBack) {
    Project project{.world = {.joined = true, .grid = {256, 128}}};
    project.variables.add({Id{1}, {"Red key"}});
    project.variables.add({Id{2}, {"Coins", Lifetime::visit, true}});
    project.levels.add({.id = Id{3}, .file = "a.json", .depth = -2});
    const Project loaded = parse_project(print_project(project, "ledge.json"), "ledge.json");
    EXPECT_EQ(loaded.world, project.world);
    EXPECT_TRUE(loaded.variables == project.variables);
    EXPECT_EQ(loaded.levels[0].depth, -2);
}

TEST(NativeFormat, ABadValueIsRefusedWithItsPlace) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {R"("rows": [""])", "a.json: layers[0].rows: expected a list of 2 items, but it has 1"},
        {R"("rows": ["", "1*5"])", "rows[1]: the row is longer than the layer's 4 cells"},
        {R"("rows": ["0 2", ""])", "rows[0]: column 1: the number 2 is not in"},
        {R"("rows": ["1*4294967297", ""])", "rows[0]: the row is longer than the layer's 4 cells"},
        {R"("rows": ["1*18446744073709551617", ""])", "rows[0]: column 0: expected a run"},
        {R"("rows": ["1*-1", ""])", "expected a run"},
        {R"("rows": ["1,1", ""])", "expected a run"},
        {R"("rows": ["1q", ""])", "expected a run"},
        {R"("opacity": 2)", "layers[0].opacity: expected a number from 0 to 1, but found 2"},
        {R"("cell_size": [0, 16])", "cell_size[0]: expected a whole number from 1 to 1024"},
        {R"("offset": [4294967297, 0])", "offset[0]: expected a whole number"},
        {R"("offset": [0.5, 0])", "offset[0]: expected a whole number"},
        {R"("visible": "no")", "expected true or false"},
        {R"("tint": "red")", "expected a colour"},
        {R"("name": "B")", "layers[0].name: this key is given twice"},
        {R"("entities": [{}])", R"(entities[0]: "id" is missing)"},
        {R"("deep": )" + std::string(100000, '['), "nested deeper than the limit"},
        {"\n<<<<<<< HEAD\n=======\n>>>>>>> other\n", "a.json: line 4: has git conflict markers"},
    };
    for (const auto& [keys, message] : cases) {
        EXPECT_THAT(level_error(level_text(keys)), HasSubstr(message));
    }
}

TEST(NativeFormat, OtherKindsAndNewerFormatsAreRefusedByName) {
    EXPECT_THAT(level_error(R"({"kind": "ledge-level", "format": 3})"), HasSubstr("format 3, from a newer version"));
    EXPECT_THAT(level_error(R"({"kind": "ledge-tileset", "format": 1})"), HasSubstr(R"(expected "ledge-level")"));
    EXPECT_THAT(level_error("[]"), HasSubstr("is not one of Ledge's own files"));
}

TEST(NativeFormat, AFileCutShortAnywhereIsRefused) {
    const std::string text = level_text(R"("rows": ["0 1*2", "1sx"])");
    for (std::size_t length = 0; length < text.size(); ++length) {
        ASSERT_THAT(level_error(text.substr(0, length)), HasSubstr("a.json: is not valid JSON: parse error at line"));
    }
}

TEST(NativeFormat, AProjectMayNameOnlyItsOwnFiles) {
    for (const std::string file : {"../a.json", "/a.json", ".git/a.json", "C:/a.json", "run.sh"}) {
        EXPECT_THAT(project_error(R"("tilesets": [")" + file + "\"]"), HasSubstr("is not a .json file inside"));
    }
    EXPECT_THAT(project_error(R"("tilesets": ["ledge.json"])"), HasSubstr("is the file of two things"));
}

TEST(NativeFormat, AValueThatCouldNotBeReadIsNotWritten) {
    Level level = parse_level(level_text(R"("locked": true)"), "a.json");
    level.layers.edit({1}).opacity = NAN;
    EXPECT_THAT(error_of([&] { print_level(level, "a.json"); }), HasSubstr("a.json: cannot be saved: layers: opacity"));
}

TEST(NativeFormat, RunsThatStartAndEndAnywhereInAChunkReadBackTheSame) {
    std::mt19937 random(1);
    const auto below = [&](int most) { return static_cast<int>(random() % static_cast<unsigned>(most)); };
    for (int round = 0; round < 200; ++round) {
        Level level{.size = {8 + below(25) * 8 + round % 2, 1 + below(100)}};
        Grid& cells = level.layers.add(make_layer(level, LayerKind::visual, "A", {1})).cells;
        for (int stroke = below(5); stroke > 0; --stroke) {
            const int step = round % 3 == 0 ? Grid::chunk_side : 1;
            cells.fill({below(200) / step * step, below(100), below(200) / step * step, below(60)},
                       Cell({static_cast<std::uint64_t>(below(3))}));
        }
        ASSERT_EQ(parse_level(print_level(level, "a.json"), "a.json"), level) << round;
    }
}

TEST(NativeFormat, AFloodFilledLayerLoadsIntoSharedChunks) {
    Level level{.size = {256, 256}};
    level.layers.add(make_layer(level, LayerKind::visual, "A", {1})).cells.fill({0, 0, 256, 256}, Cell({9}));
    const Grid cells = parse_level(print_level(level, "a.json"), "a.json").layers[0].cells;
    EXPECT_TRUE(cells.chunk(0, 0).same_as(cells.chunk(7, 7)));
    EXPECT_EQ(cells.at({255, 255}), Cell({9}));
}

} // namespace ledge::editor::native
