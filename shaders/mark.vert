// Trails, guides, shadows and dust.

layout(location = 0) in vec3 from_eye_m;
layout(location = 1) in vec2 uv;
layout(location = 2) in vec4 colour;

out vec2 at_uv;
out vec4 tint;

void main() {
    at_uv = picture_uv(uv);
    tint = colour;
    // Pulling the vertex toward the eye moves nothing on screen, but keeps a decal clear of the ground.
    gl_Position = to_clip * vec4(from_eye_m * 0.995, 1.0);
}
