layout(location = 0) in vec3 position_m;
layout(location = 1) in vec2 whole_map_uv;
layout(location = 2) in vec2 slope;

uniform vec3 corner_m; // The patch's corner, relative to the eye.
uniform vec2 detail_corner_m; // The same corner in the world, less whole repeats of the detail map.
uniform vec4 local_map; // The offset and scale into a local map. A scale of 0 selects the whole world's map.

out vec2 map_uv;
out vec2 detail_m;
out vec4 haze;
#if FINE
out vec3 from_eye_m;
#endif
#if CLIFF
out vec3 wall_m;
out vec2 wall_shares; // How much the ground is a wall that faces east or west (x), and north or south (y).
#endif

void main() {
#if !FINE
    vec3 from_eye_m;
#endif
    from_eye_m = corner_m + position_m;
#if CLIFF
    wall_m = vec3(detail_corner_m + position_m.xy, position_m.z);
    vec2 facing = slope * slope * slope * slope + 1e-9;
    wall_shares = facing / (facing.x + facing.y) * smoothstep(0.72, 0.9, length(slope));
#endif
    map_uv = local_map.z > 0.0 ? local_map.xy + position_m.xy * local_map.zw : whole_map_uv;
    // The height keeps the detail from stretching down cliffs, and bends its rows on any slope.
    detail_m = detail_corner_m + position_m.xy + position_m.z * vec2(0.35, 0.55);
    // A slow bend keeps any two repeats from lining up. It too repeats within 600 m.
    vec2 phase = 6.2831853 / 600.0 * (detail_corner_m + position_m.xy);
    detail_m += 1.3 * sin(phase.yx * vec2(23.0, 29.0)) + 2.6 * sin(phase * vec2(7.0, 11.0) + phase.yx * vec2(13.0, 5.0));
    haze = haze_at(from_eye_m);
    gl_Position = to_clip * vec4(from_eye_m, 1.0);
}
