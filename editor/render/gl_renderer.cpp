#include "render/gl_renderer.hpp"

#include "base/error.hpp"

#include <fmt/core.h>
#include <glad/gl.h>

#include <cstddef>
#include <utility>

extern "C" const unsigned char ledge_vertex_shader[];
extern "C" const int ledge_vertex_shader_size;
extern "C" const unsigned char ledge_fragment_shader[];
extern "C" const int ledge_fragment_shader_size;

namespace ledge::editor {
namespace {

constexpr std::uint64_t frames_kept = 30;

struct Vertex {
    std::array<float, 2> position;
    std::array<float, 2> texel;
    std::array<std::uint16_t, 4> limits;
    Color tint;
};

/// Throws Error, in the driver's own words, unless a shader or a program has the status.
void require_built(GLuint object, GLenum status, PFNGLGETSHADERIVPROC ask, PFNGLGETSHADERINFOLOGPROC read_log) {
    GLint is_built = GL_FALSE;
    ask(object, status, &is_built);
    if (is_built == GL_FALSE) {
        std::array<char, 2048> log{};
        read_log(object, log.size(), nullptr, log.data());
        throw Error(fmt::format("the graphics driver could not build an OpenGL 3.3 shader: {}", log.data()));
    }
}

void attach_shader(GLuint program, GLenum kind, const unsigned char* source, int size) {
    const GLuint shader = glCreateShader(kind);
    const auto* const text = reinterpret_cast<const char*>(source);
    glShaderSource(shader, 1, &text, &size);
    glCompileShader(shader);
    require_built(shader, GL_COMPILE_STATUS, glGetShaderiv, glGetShaderInfoLog);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

/// The first of the errors since it was last called, or nothing.
std::string take_error() {
    constexpr int most_errors = 16; // A context that is lost reports that for ever.
    const GLenum error = glGetError();
    for (int count = 0; error != GL_NO_ERROR && count < most_errors && glGetError() != GL_NO_ERROR;) {
        ++count;
    }
    return error == GL_NO_ERROR        ? ""
           : error == GL_OUT_OF_MEMORY ? "The graphics card is out of memory"
                                       : fmt::format("The graphics driver reports OpenGL error {:#06x}", error);
}

int shares_needed(int whole, int most) {
    return (whole + most - 1) / most;
}

void describe_attribute(GLuint index, GLint count, GLenum type, bool normalized, std::size_t offset) {
    glEnableVertexAttribArray(index);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset in place of a pointer.
    glVertexAttribPointer(index, count, type, normalized, sizeof(Vertex), reinterpret_cast<const void*>(offset));
}

void append_vertices(std::vector<Vertex>& vertices, const Quad& quad) {
    const Rect& source = quad.source;
    const std::array limits{static_cast<std::uint16_t>(source.x), static_cast<std::uint16_t>(source.y),
                            static_cast<std::uint16_t>(source.right() - 1),
                            static_cast<std::uint16_t>(source.bottom() - 1)};
    for (const Point corner : {Point{0, 0}, {1, 0}, {0, 1}, {1, 0}, {1, 1}, {0, 1}}) {
        Point from{quad.orientation.flip_x ? 1 - corner.x : corner.x,
                   quad.orientation.flip_y ? 1 - corner.y : corner.y};
        if (quad.orientation.swap_axes) {
            std::swap(from.x, from.y);
        }
        const ScreenPoint place =
            quad.turned({quad.target.x + corner.x * quad.target.width, quad.target.y + corner.y * quad.target.height});
        vertices.push_back({{place.x, place.y},
                            {static_cast<float>(source.x + from.x * source.width),
                             static_cast<float>(source.y + from.y * source.height)},
                            limits,
                            quad.tint});
    }
}

/// How many texels each way a screen pixel averages.
int taps_for(const Quad& quad) {
    constexpr int most_taps = 3;
    const float shrink =
        std::max(quad.source.width, quad.source.height) / std::max(quad.target.width, quad.target.height);
    return std::clamp(static_cast<int>(std::ceil(shrink)), 1, most_taps);
}

/// For premultiplied colours, over an opaque picture.
void use_blend(Blend blend) {
    constexpr std::array<std::pair<GLenum, GLenum>, blend_names.size()> factors{{{GL_ONE, GL_ONE_MINUS_SRC_ALPHA},
                                                                                 {GL_ONE, GL_ONE},
                                                                                 {GL_DST_COLOR, GL_ONE_MINUS_SRC_ALPHA},
                                                                                 {GL_ONE, GL_ONE_MINUS_SRC_COLOR}}};
    const auto [source, target] = factors[static_cast<std::size_t>(blend)];
    glBlendFuncSeparate(source, target, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

std::vector<Color> premultiplied_pixels(const Texture& texture) {
    std::vector<Color> pixels = texture.image.allocated() ? texture.image->pixels : std::vector{white};
    for (Color& pixel : pixels) {
        pixel = keyed(pixel, texture.color_key);
        if (pixel.alpha == white.alpha || pixel == Color{}) {
            continue;
        }
        for (std::uint8_t* channel : {&pixel.red, &pixel.green, &pixel.blue}) {
            *channel = static_cast<std::uint8_t>((*channel * pixel.alpha + white.alpha / 2) / white.alpha);
        }
    }
    return pixels;
}

} // namespace

GlRenderer::GlRenderer(int most_side) : program_(glCreateProgram()) {
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &most_side_);
    most_side_ = std::min(most_side_, most_side);
    attach_shader(program_, GL_VERTEX_SHADER, ledge_vertex_shader, ledge_vertex_shader_size);
    attach_shader(program_, GL_FRAGMENT_SHADER, ledge_fragment_shader, ledge_fragment_shader_size);
    glLinkProgram(program_);
    require_built(program_, GL_LINK_STATUS, glGetProgramiv, glGetProgramInfoLog);
    page_size_ = glGetUniformLocation(program_, "page_size");
    pages_across_ = glGetUniformLocation(program_, "pages_across");
    glGenVertexArrays(1, &vertex_array_);
    glGenBuffers(1, &buffer_);
    glBindVertexArray(vertex_array_);
    glBindBuffer(GL_ARRAY_BUFFER, buffer_);
    describe_attribute(0, 2, GL_FLOAT, false, offsetof(Vertex, position));
    describe_attribute(1, 2, GL_FLOAT, false, offsetof(Vertex, texel));
    describe_attribute(2, 4, GL_UNSIGNED_SHORT, false, offsetof(Vertex, limits));
    describe_attribute(3, 4, GL_UNSIGNED_BYTE, true, offsetof(Vertex, tint));
}

GlRenderer::~GlRenderer() {
    for (const auto& [image, uploaded] : textures_) {
        glDeleteTextures(1, &uploaded.name);
    }
    glDeleteBuffers(1, &buffer_);
    glDeleteVertexArrays(1, &vertex_array_);
    glDeleteProgram(program_);
}

void GlRenderer::begin_frame(Size framebuffer, Color background) {
    constexpr float most = 255;
    framebuffer_ = framebuffer;
    ++frame_;
    std::erase_if(textures_, [this](const auto& entry) {
        const bool stale = frame_ - entry.second.last_frame > frames_kept;
        if (stale) {
            glDeleteTextures(1, &entry.second.name);
        }
        return stale;
    });
    glViewport(0, 0, framebuffer.width, framebuffer.height);
    glDisable(GL_SCISSOR_TEST);
    glClearColor(background.red / most, background.green / most, background.blue / most, 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

std::string GlRenderer::take_failure() {
    note_error("");
    return std::exchange(failure_, {});
}

void GlRenderer::note_error(std::string_view occasion) {
    if (const std::string error = take_error(); !error.empty() && reported_.insert(error).second) {
        failure_ = fmt::format("{}{}. Your project is not affected.", error, occasion);
    }
}

GlRenderer::Uploaded GlRenderer::upload(const Texture& texture) {
    const Size size = texture.image.allocated() ? texture.image->size : Size{1, 1};
    const Size pages{shares_needed(size.width, most_side_), shares_needed(size.height, most_side_)};
    const Size page{shares_needed(size.width, pages.width), shares_needed(size.height, pages.height)};
    Uploaded uploaded{texture, page, pages.width};
    glGenTextures(1, &uploaded.name);
    glBindTexture(GL_TEXTURE_2D_ARRAY, uploaded.name);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    const int count = pages.width * pages.height;
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA8, page.width, page.height, count, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 nullptr);
    const std::vector<Color> pixels = premultiplied_pixels(texture);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, size.width);
    for (int index = 0; index < count; ++index) {
        const Point corner{index % pages.width * page.width, index / pages.width * page.height};
        glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, 0, 0, index, std::min(page.width, size.width - corner.x),
                        std::min(page.height, size.height - corner.y), 1, GL_RGBA, GL_UNSIGNED_BYTE,
                        &pixels[static_cast<std::size_t>(corner.y) * size.width + corner.x]);
    }
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
    note_error(fmt::format(" for an image of {} × {} px", size.width, size.height));
    return uploaded;
}

void GlRenderer::bind(const Texture& texture) {
    const auto [first, last] = textures_.equal_range(&*texture.image);
    auto found = std::find_if(first, last, [&](const auto& entry) { return entry.second.texture.same_as(texture); });
    if (found == last) {
        found = textures_.emplace(&*texture.image, upload(texture));
    }
    Uploaded& uploaded = found->second;
    uploaded.last_frame = frame_;
    glBindTexture(GL_TEXTURE_2D_ARRAY, uploaded.name);
    glUniform2f(page_size_, static_cast<float>(uploaded.page.width), static_cast<float>(uploaded.page.height));
    glUniform1f(pages_across_, static_cast<float>(uploaded.pages_across));
}

void GlRenderer::draw(const DrawList& list, ScreenRect clip) {
    constexpr GLsizei vertices_per_quad = 6;
    std::size_t quads = 0;
    for (const Batch& batch : list.batches()) {
        quads += batch.quads.size();
    }
    std::vector<Vertex> vertices;
    vertices.reserve(quads * vertices_per_quad);
    for (const Batch& batch : list.batches()) {
        for (const Quad& quad : batch.quads) {
            append_vertices(vertices, quad);
        }
    }
    if (vertices.empty() || clip.empty()) {
        return;
    }
    glEnable(GL_SCISSOR_TEST);
    glScissor(static_cast<GLint>(clip.x), framebuffer_.height - static_cast<GLint>(clip.bottom()),
              static_cast<GLsizei>(clip.width), static_cast<GLsizei>(clip.height));
    glEnable(GL_BLEND);
    glUseProgram(program_);
    glUniform2f(glGetUniformLocation(program_, "screen"), static_cast<float>(framebuffer_.width),
                static_cast<float>(framebuffer_.height));
    glActiveTexture(GL_TEXTURE0);
    glBindVertexArray(vertex_array_);
    glBindBuffer(GL_ARRAY_BUFFER, buffer_);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(vertices.size() * sizeof(Vertex)), vertices.data(),
                 GL_STREAM_DRAW);
    const GLint taps = glGetUniformLocation(program_, "taps");
    GLint first = 0;
    for (const Batch& batch : list.batches()) {
        const GLsizei count = static_cast<GLsizei>(batch.quads.size()) * vertices_per_quad;
        bind(batch.texture);
        use_blend(batch.blend);
        glUniform1i(taps, taps_for(batch.quads.front()));
        glDrawArrays(GL_TRIANGLES, first, count);
        first += count;
    }
}

} // namespace ledge::editor
