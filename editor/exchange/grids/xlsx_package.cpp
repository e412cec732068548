#include "exchange/grids/xlsx_package.hpp"

#include "platform/files.hpp"

#include <fmt/core.h>
#include <zip.h>

namespace ledge::editor::xlsx {
namespace {

/// As pugixml holds it, for the densest XML.
constexpr std::int64_t memory_per_inflated_byte = 16;

struct PrefixRemover : pugi::xml_tree_walker {
    template <class Named>
    static void strip(Named named) {
        const std::string_view name = named.name();
        if (const std::size_t colon = name.find(':'); colon != std::string_view::npos && !name.starts_with("xmlns")) {
            named.set_name(std::string(name.substr(colon + 1)).c_str());
        }
    }

    bool for_each(pugi::xml_node& node) override {
        strip(node);
        for (const pugi::xml_attribute attribute : node.attributes()) {
            strip(attribute);
        }
        return true;
    }
};

} // namespace

Package::Package(std::string_view bytes, std::filesystem::path file)
    : file_(std::move(file)), archive_(nullptr, zip_discard) {
    if (bytes.empty()) {
        fail("is empty");
    }
    allowance.add_file(bytes.size());
    zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
    archive_.reset(source != nullptr ? zip_open_from_source(source, ZIP_RDONLY, nullptr) : nullptr);
    if (!archive_) {
        zip_source_free(source);
        fail("is not an .xlsx workbook, or is damaged or has a password; save it again as .xlsx with no password");
    }
}

void Package::fail(std::string_view cause) const {
    throw file_error(file_, cause);
}

pugi::xml_document Package::read(const std::string& part) {
    zip_stat_t entry;
    if (zip_stat(archive_.get(), part.c_str(), ZIP_FL_NOCASE, &entry) != 0) {
        fail(fmt::format("is not a whole .xlsx workbook: it lacks {}", part));
    }
    if (entry.size > limits::workbook_bytes - inflated_) {
        fail(fmt::format("unpacks to more than the limit of {} MB", limits::workbook_bytes >> 20U));
    }
    allowance.spend(static_cast<std::int64_t>(entry.size) * memory_per_inflated_byte, *this);
    inflated_ += entry.size;
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> stream(zip_fopen_index(archive_.get(), entry.index, 0),
                                                                   zip_fclose);
    // Asking for more than the stated size has the checksum tested, and finds a size that is false.
    std::string text(entry.size + 1, '\0');
    char beyond = 0;
    if (!stream || zip_fread(stream.get(), text.data(), text.size()) != static_cast<zip_int64_t>(entry.size) ||
        zip_fread(stream.get(), &beyond, 1) != 0) {
        fail(fmt::format("is damaged: {} cannot be unpacked", part));
    }
    pugi::xml_document document;
    const pugi::xml_parse_result result =
        document.load_buffer(text.data(), entry.size, pugi::parse_default | pugi::parse_ws_pcdata_single);
    if (!result) {
        fail(fmt::format("is damaged: {}, byte {}: {}", part, result.offset, result.description()));
    }
    PrefixRemover remover;
    document.traverse(remover);
    return document;
}

std::map<std::string, Relation> Package::relations_of(const std::string& part) {
    const std::filesystem::path path = path_from_text(part);
    const pugi::xml_document document = read(path_text(path.parent_path() / "_rels" / path.filename()) + ".rels");
    std::map<std::string, Relation> relations;
    for (const pugi::xml_node node : document.document_element().children("Relationship")) {
        const std::string type = node.attribute("Type").value();
        const std::filesystem::path target = path.parent_path() / path_from_text(node.attribute("Target").value());
        relations[node.attribute("Id").value()] = {type.substr(type.rfind('/') + 1),
                                                   path_text(target.lexically_normal().relative_path())};
    }
    return relations;
}

} // namespace ledge::editor::xlsx
