#version 330 core
// Texels are fetched by number and clamped to the quad's source, so no filter setting can blur or bleed. Art that is
// drawn smaller than it is averages several of them.
in vec2 texel;
flat in vec4 limits;
flat in vec4 tint;
// A sheet that is too large for the graphics card is cut into pages, row by row.
uniform sampler2DArray sheet;
uniform vec2 page_size;
uniform float pages_across;
uniform int taps;
out vec4 color;

vec4 texel_at(vec2 place) {
    vec2 page = floor((place + 0.5) / page_size);
    return texelFetch(sheet, ivec3(place - page * page_size, page.y * pages_across + page.x), 0);
}

void main() {
    vec2 spread = fwidth(texel);
    vec4 sum = vec4(0);
    for (int tap = 0; tap < taps * taps; ++tap) {
        vec2 offset = (vec2(tap % taps, tap / taps) + 0.5) / float(taps) - 0.5;
        sum += texel_at(floor(clamp(texel + offset * spread + 0.001, limits.xy, limits.zw)));
    }
    color = sum * tint / float(taps * taps);
}
