// The baked colour map, times a repeating detail map. DETAIL is 0 (none), 1 (one fetch) or 2 (all
// four surfaces at two scales).

uniform sampler2D colour_map;
uniform sampler2D detail_map;
uniform sampler2D weight_map;

in vec2 map_uv;
in vec2 detail_m;
in vec4 haze;
out vec4 pixel;

// Both scales repeat a whole number of times in the 600 m that the corner is wrapped to.
const float fine_repeat_m = 4.0;
const mat2 broad_turn = mat2(19.0, 13.0, -13.0, 19.0) / 600.0;

void main() {
    vec4 baked = texture(colour_map, map_uv);
    vec3 colour = baked.rgb;
#if DETAIL == 1
    vec4 fine = texture(detail_map, detail_m / fine_repeat_m);
    colour *= 2.0 * mix(fine.r, fine.g, baked.a);
#elif DETAIL == 2
    vec4 weights = texture(weight_map, map_uv);
    vec4 fine = texture(detail_map, detail_m / fine_repeat_m);
    vec4 broad = texture(detail_map, broad_turn * detail_m);
    colour *= 1.0 + 2.0 * dot(weights.rbga, fine - 0.5 + (broad - 0.5) * vec4(0.3, 0.4, 0.5, 1.1));
#endif
    pixel = vec4(colour * haze.a + haze.rgb, 1.0);
}
