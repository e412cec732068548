#include "storage/native/rule_fields.hpp"

namespace ledge::editor::native {

void read_dressing(JsonNode node, Layer& layer) {
    std::vector<DerivedTile> tiles;
    read_value(node, tiles, {});
    layer.dressing = Dressing(tiles);
}

std::string dressing_text(const Layer& layer) {
    return layer.dressing.empty() ? "" : value_text(layer.dressing.all(), {}, std::nullopt, JsonLayout::line_per_part);
}

void read_erased(JsonNode node, Layer& layer) {
    layer.erased = Shared(CellSet(mapped(node.items(), [](JsonNode run) {
        const auto numbers = mapped(
            run.items(3), [](JsonNode number) { return static_cast<int>(number.integer(0, limits::level_side)); });
        return CellSet::Run{numbers[1], numbers[0], numbers[0] + numbers[2]};
    })));
}

std::string erased_text(const Layer& layer) {
    const auto runs = mapped(layer.erased->runs(), [](const CellSet::Run& run) {
        return json_list({std::to_string(run.left), std::to_string(run.y), std::to_string(run.right - run.left)});
    });
    return runs.empty() ? "" : json_list(runs);
}

} // namespace ledge::editor::native
