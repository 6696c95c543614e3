// The ground's colour is the baked maps times a repeating detail map. GRAIN asks for the detail of near
// ground, and CLIFF for that of steep rock. Without FINE, the colour map is already lit.

uniform sampler2D colour_map;
uniform sampler2D detail_map;
uniform sampler2D weight_map;
uniform sampler2D light_map;

in vec2 map_uv;
in vec2 detail_m;
in vec4 haze;
#if FINE
in vec3 from_eye_m;
#endif
#if CLIFF
in vec3 wall_m;
in vec2 wall_shares;
#endif
out vec4 pixel;

// Every scale repeats a whole number of times in the 600 m that the corner is wrapped to.
const float fine_repeat_m = 4.0;
const mat2 broad_turn = mat2(19.0, 13.0, -13.0, 19.0) / 600.0;

#if CLIFF
// A picture projected from above would stretch down a wall, so this projects it from the east and the north.
float wall_detail(float repeat_m) {
#if FINE
    return dot(wall_shares, vec2(texture(detail_map, wall_m.yz / repeat_m).a, texture(detail_map, wall_m.xz / repeat_m).a) - 0.5);
#else
    // This takes one fetch, from the side that the wall faces most. The seam passes for a crack.
    vec2 at_m = wall_shares.x > wall_shares.y ? wall_m.yz : wall_m.xz;
    return (wall_shares.x + wall_shares.y) * (texture(detail_map, at_m / repeat_m).a - 0.5);
#endif
}
#endif

void main() {
    vec4 baked = texture(colour_map, map_uv);
    float detail = 0.0;
#if FINE
    vec4 weights = texture(weight_map, map_uv);
    float rock = weights.a;
#else
    float rock = baked.a;
#endif
#if GRAIN && FINE
    vec4 fine = texture(detail_map, detail_m / fine_repeat_m);
    vec4 broad = texture(detail_map, broad_turn * detail_m);
    detail = dot(weights.rbga, fine - 0.5 + (broad - 0.5) * vec4(0.3, 0.4, 0.5, 0.8));
#elif GRAIN
    vec4 fine = texture(detail_map, detail_m / fine_repeat_m);
    detail = mix(fine.r, fine.g, baked.a) - 0.5;
#endif
#if CLIFF
    float wall = 1.2 * wall_detail(100.0);
#if GRAIN
    wall += 0.55 * wall_detail(12.0);
#endif
    detail += rock * (wall - detail * (wall_shares.x + wall_shares.y));
#endif
    vec3 colour = baked.rgb * (1.0 + 2.0 * detail);
#if FINE
    vec4 light = texture(light_map, map_uv);
    vec2 tilt = 2.0 * light.xy - 1.0;
    vec3 normal = vec3(tilt, sqrt(max(1.0 - dot(tilt, tilt), 0.0)));
    float sunlight = baked.a * mix(0.06, 1.0, unshadowed(from_eye_m, vec3(0.0), light.z));
    colour = displayed(colour, light_on(normal, sunlight) + sky_colour.rgb * (0.8 * (2.0 * light.w - 1.0)));
#endif
    pixel = vec4(colour * haze.a + haze.rgb, 1.0);
}
