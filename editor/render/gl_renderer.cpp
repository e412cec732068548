#include "render/gl_renderer.hpp"

#include "base/error.hpp"

#include <glad/gl.h>

#include <cstddef>

namespace ledge::editor {
namespace {

constexpr const char* vertex_shader = R"(#version 330 core
layout(location = 0) in vec2 position;
layout(location = 1) in vec2 texel_in;
layout(location = 2) in vec4 limits_in;
layout(location = 3) in vec4 tint_in;
uniform vec2 screen;
out vec2 texel;
flat out vec4 limits;
flat out vec4 tint;
void main() {
    texel = texel_in;
    limits = limits_in;
    tint = vec4(tint_in.rgb * tint_in.a, tint_in.a);
    gl_Position = vec4(position / screen * vec2(2, -2) + vec2(-1, 1), 0, 1);
})";

// Texels are fetched by number and clamped to the quad's source, so no filter setting can blur or bleed. Art that is
// drawn smaller than it is averages several of them.
constexpr const char* fragment_shader = R"(#version 330 core
in vec2 texel;
flat in vec4 limits;
flat in vec4 tint;
uniform sampler2D sheet;
uniform int taps;
out vec4 color;
void main() {
    vec2 spread = fwidth(texel);
    vec4 sum = vec4(0);
    for (int tap = 0; tap < taps * taps; ++tap) {
        vec2 offset = (vec2(tap % taps, tap / taps) + 0.5) / float(taps) - 0.5;
        sum += texelFetch(sheet, ivec2(clamp(texel + offset * spread + 0.001, limits.xy, limits.zw)), 0);
    }
    color = sum * tint / float(taps * taps);
})";

constexpr std::uint64_t frames_kept = 30;

struct Vertex {
    std::array<float, 2> position;
    std::array<float, 2> texel;
    std::array<std::uint16_t, 4> limits;
    Color tint;
};

void attach_shader(GLuint program, GLenum kind, const char* source) {
    const GLuint shader = glCreateShader(kind);
    glShaderSource(shader, 1, &source, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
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

GlRenderer::GlRenderer() : program_(glCreateProgram()) {
    attach_shader(program_, GL_VERTEX_SHADER, vertex_shader);
    attach_shader(program_, GL_FRAGMENT_SHADER, fragment_shader);
    glLinkProgram(program_);
    GLint linked = GL_FALSE;
    glGetProgramiv(program_, GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) {
        throw Error("the graphics driver could not build an OpenGL 3.3 shader");
    }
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

void GlRenderer::bind(const Texture& texture) {
    const auto [first, last] = textures_.equal_range(&*texture.image);
    const auto found =
        std::find_if(first, last, [&](const auto& entry) { return entry.second.texture.same_as(texture); });
    if (found != last) {
        found->second.last_frame = frame_;
        glBindTexture(GL_TEXTURE_2D, found->second.name);
        return;
    }
    Uploaded uploaded{texture, 0, frame_};
    glGenTextures(1, &uploaded.name);
    glBindTexture(GL_TEXTURE_2D, uploaded.name);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    const Size size = texture.image.allocated() ? texture.image->size : Size{1, 1};
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.width, size.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 premultiplied_pixels(texture).data());
    textures_.emplace(&*texture.image, std::move(uploaded));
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
