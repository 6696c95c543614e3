// A terrain patch, flattened to the water's level. Its own heights give the depth.

layout(location = 0) in vec3 position_m;

uniform vec3 corner_m;
uniform vec2 detail_corner_m;
uniform float level_m;

out vec3 from_eye_m;
out vec2 surface_m;
out float depth_m;
out vec4 haze;

void main() {
    from_eye_m = corner_m + vec3(position_m.xy, level_m);
    surface_m = detail_corner_m + position_m.xy;
    depth_m = level_m - position_m.z;
    haze = haze_at(from_eye_m);
    gl_Position = to_clip * vec4(from_eye_m, 1.0);
}
