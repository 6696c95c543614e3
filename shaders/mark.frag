uniform sampler2D sheet;

in vec2 at_uv;
in vec4 tint;
out vec4 pixel;

void main() { pixel = tint * texture(sheet, at_uv); }
