#include "exchange/tiled/importing.hpp"

#include "edit/project_edits.hpp"
#include "exchange/source_files.hpp"
#include "exchange/tiled/parts.hpp"
#include "platform/files.hpp"
#include "storage/image_file.hpp"

#include <fmt/core.h>

namespace ledge::editor::tiled_import {
namespace {

Image without_color(Image image, std::optional<Color> key) {
    if (key) {
        image.file_bytes.clear();
        for (Color& pixel : image.pixels) {
            pixel = keyed(pixel, key);
        }
    }
    return image;
}

} // namespace

void Importing::note(const std::string& text) {
    if (notes_.insert(text).second) {
        report.notes.push_back(text);
    }
}

void Importing::add_mapping(const std::string& source, Id tile) {
    const auto found = std::ranges::find(report.mappings, source, &TileMapping::source);
    if (found == report.mappings.end()) {
        report.mappings.push_back({source, {tile}});
    } else if (found->tiles.back() != tile) {
        found->tiles.push_back(tile);
    }
}

void Importing::spend_on_copy(const Element& original, const Element& user) {
    std::size_t bytes = sizeof(Entity);
    for (const auto& [name, attribute] : original.attributes) {
        bytes += name.size() + attribute.text.size();
    }
    allowance.spend(static_cast<std::int64_t>(bytes), user);
    for (const Element& child : original.children) {
        spend_on_copy(child, user);
    }
}

const Element& Importing::referenced(const Element& referrer, std::string_view attribute, std::string_view tag) {
    const std::filesystem::path file = require_source_file(*referrer.file, referrer.text(attribute));
    if (!files_.contains(file)) {
        const std::string bytes = read_file(file);
        allowance.add_file(bytes.size());
        files_.emplace(file, parse_elements(bytes, file));
    }
    const Element& root = files_.at(file);
    if (root.tag != tag) {
        throw file_error(file,
                         fmt::format("is not a Tiled {}, though {} uses it as one", tag, path_text(*referrer.file)));
    }
    const Element* const object = root.child("object");
    if (root.has("source") || (object != nullptr && object->has("template"))) {
        root.fail(fmt::format("it refers to yet another {0}, which a {0} cannot", tag));
    }
    return root;
}

std::string Importing::image_of(const Element& owner, bool apply_key) {
    const Element* const image = owner.child("image");
    if (image == nullptr || (image->text("source").empty() && !image->has("data"))) {
        return "";
    }
    const std::optional<Color> key = apply_key ? image->color("trans") : std::nullopt;
    if (image->text("source").empty()) {
        return add_image(project, "embedded." + (image->has("format") ? slug_of(image->text("format")) : "png"),
                         without_color(decode_image(decode_base64(*image), path_text(*image->file)), key));
    }
    const std::filesystem::path file = require_source_file(*image->file, image->text("source"));
    std::string& known = images_[{file, key ? image->text("trans") : ""}];
    if (known.empty()) {
        progress.report(progress.fraction());
        Image picture = read_image(file);
        if (image_files_.insert(file).second) {
            allowance.add_file(picture.file_bytes.size());
        } else {
            allowance.spend_on<Color>(std::ssize(picture.pixels), owner);
        }
        known = add_image(project, path_text(file.filename()), without_color(std::move(picture), key));
    }
    return known;
}

} // namespace ledge::editor::tiled_import
