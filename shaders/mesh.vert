// Bodies, poles, the thrower and cloth.

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;
layout(location = 3) in vec3 colour;

uniform mat4 transform;
uniform mat3 normal_transform;

out vec3 from_eye_m;
out vec3 facing;
out vec2 at_uv;
out vec3 paint;
out vec4 haze;

void main() {
    from_eye_m = (transform * vec4(position, 1.0)).xyz;
    facing = normalize(normal_transform * normal);
    at_uv = picture_uv(uv);
    paint = colour;
    haze = haze_at(from_eye_m);
    gl_Position = to_clip * vec4(from_eye_m, 1.0);
}
