// The tiles and the looks of actors that one file of an export describes.
#pragma once

#include "io/load.hpp"

#include <ledge/sprite.hpp>

namespace ledge::detail {

/// The files of a game's images. Each keeps its number.
class ImageNames {
public:
    int number_of(const std::string& file);
    [[nodiscard]] const std::vector<std::string>& files() const { return files_; }

private:
    std::vector<std::string> files_;
    std::map<std::string, int> numbers_;
};

struct ExportedTile {
    Look look;
    std::shared_ptr<const WorldTile> body; ///< Null if it is only art.
    int reach = 0;                         ///< Pixels from any corner of its cell, for its art and its shape.
    Data data;
};

/// An entity or an entity type. It points into its Catalogue.
struct ExportedActor {
    ActorLook look;
    std::map<std::string, const Look*, std::less<>> clips;
    std::vector<Area> parts;
    bool is_mark = false; ///< Only the designer sees it.
    int reach = 0;        ///< Pixels that its art may lie outside its box.
    Data data;

    [[nodiscard]] ActorLook whole_look() const;
};

/// Whether the data's `name`, or the id under `id_key`, is this.
[[nodiscard]] bool is_called(const Data& data, std::string_view id_key, std::string_view name);

class Catalogue {
public:
    struct Image {
        int number = no_image;
        Extent size;
    };

    Catalogue() = default;
    Catalogue(JsonNode root, ImageNames& names);
    Catalogue(const Catalogue&) = delete;
    Catalogue(Catalogue&&) = default;
    Catalogue& operator=(const Catalogue&) = delete;
    Catalogue& operator=(Catalogue&&) = default;
    ~Catalogue() = default;

    [[nodiscard]] const std::vector<ExportedTile>& tiles() const { return tiles_; }
    /// The first with that name or id, or null.
    [[nodiscard]] const ExportedTile* find_tile(std::string_view called, Extent cell_size) const;

    /// These read a place in one of its tables.
    [[nodiscard]] const Image& read_image(JsonNode node) const;
    [[nodiscard]] const ExportedTile& read_tile_number(JsonNode node) const;

    [[nodiscard]] ExportedActor read_actor(JsonNode node) const;

private:
    [[nodiscard]] ExportedTile read_whole_tile(JsonNode node) const;
    void read_shape(JsonNode entity, JsonNode shape, ExportedActor& actor) const;

    std::vector<Image> images_;
    std::vector<ExportedTile> tiles_;
};

} // namespace ledge::detail
