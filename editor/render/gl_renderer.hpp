// The OpenGL 3.3 back end. Everything here needs the window's context to be current.
#pragma once

#include "render/draw_list.hpp"

#include <map>
#include <set>
#include <string>

namespace ledge::editor {

class GlRenderer {
public:
    /// An image with a longer side than this, or than the graphics card takes, is cut into pages. Throws Error if the
    /// driver rejects the shaders.
    explicit GlRenderer(int most_side);
    ~GlRenderer();
    GlRenderer(const GlRenderer&) = delete;
    GlRenderer& operator=(const GlRenderer&) = delete;

    /// Clears the framebuffer, and frees the textures of images that have not been drawn for a while.
    void begin_frame(Size framebuffer, Color background);
    /// Changes OpenGL's state freely.
    void draw(const DrawList& list, ScreenRect clip);

    /// What OpenGL has reported since the last call, if it has not reported that before. Usually nothing.
    std::string take_failure();

private:
    struct Uploaded {
        Texture texture; ///< Held so that no other image can take its address.
        Size page;
        int pages_across = 1;
        unsigned name = 0;
        std::uint64_t last_frame = 0;
    };

    void note_error(std::string_view occasion);
    Uploaded upload(const Texture& texture);
    void bind(const Texture& texture);

    unsigned program_ = 0;
    int page_size_ = 0; ///< This and the next are places of uniforms.
    int pages_across_ = 0;
    int most_side_ = 0;
    unsigned vertex_array_ = 0;
    unsigned buffer_ = 0;
    std::multimap<const Image*, Uploaded> textures_;
    Size framebuffer_;
    std::uint64_t frame_ = 0;
    std::set<std::string> reported_;
    std::string failure_;
};

} // namespace ledge::editor
