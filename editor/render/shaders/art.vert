#version 330 core
// Places a corner of a quad, which is given in pixels of the screen and of its sheet.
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
}
