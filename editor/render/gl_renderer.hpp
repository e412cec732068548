// The OpenGL 3.3 back end. Everything here needs the window's context to be current.
#pragma once

#include "render/draw_list.hpp"

#include <map>

namespace ledge::editor {

class GlRenderer {
public:
    /// Throws Error if the driver rejects the shaders.
    GlRenderer();
    ~GlRenderer();
    GlRenderer(const GlRenderer&) = delete;
    GlRenderer& operator=(const GlRenderer&) = delete;

    /// Clears the framebuffer, and frees the textures of images that have not been drawn for a while.
    void begin_frame(Size framebuffer, Color background);
    /// Changes OpenGL's state freely.
    void draw(const DrawList& list, ScreenRect clip);

private:
    struct Uploaded {
        Texture texture; ///< Held so that no other image can take its address.
        unsigned name = 0;
        std::uint64_t last_frame = 0;
    };

    void bind(const Texture& texture);

    unsigned program_ = 0;
    unsigned vertex_array_ = 0;
    unsigned buffer_ = 0;
    std::multimap<const Image*, Uploaded> textures_;
    Size framebuffer_;
    std::uint64_t frame_ = 0;
};

} // namespace ledge::editor
