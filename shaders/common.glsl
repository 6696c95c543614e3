// This file is put before every shader, after the version and the variant's #defines. Positions are relative
// to the eye. With FINE, light is linear and tone mapped, and there are shadow maps. Without it, light
// multiplies the colours as they are displayed, which a software renderer can afford.

layout(std140) uniform Frame {
    mat4 to_clip;
    mat4 to_near_shadow;
    mat4 to_far_shadow;
    vec4 shadow_texel; // A texel's size: in metres for the near and far maps, then as a share of a map.
    vec4 sun_direction;
    vec4 sun_colour;
    vec4 sky_colour;
    vec4 horizon_colour;
    vec4 deep_water_colour;
    vec2 wind_drift_m;
    float time_s;
    float visibility_m;
};

const vec3 zenith_colour = vec3(0.20, 0.45, 0.86);

vec3 sky_toward(vec3 direction) {
    float low = 1.0 - clamp(direction.z, 0.0, 1.0);
    float sunward = max(dot(direction, sun_direction.xyz), 0.0);
    sunward *= sunward;
    sunward *= sunward;
    sunward *= smoothstep(0.0, 0.15, direction.z);
    return mix(mix(zenith_colour, horizon_colour.rgb, low * low * low), vec3(0.88, 0.96, 1.0), 0.6 * sunward * sunward);
}

// Returns the haze's colour times its strength, and the share of light that gets through. At the limit of
// visibility the haze becomes the sky itself, so the world has no edge.
vec4 haze_at(vec3 position_m) {
    float distance_m = length(position_m) + 1e-4;
    float reach = distance_m / visibility_m;
    float ending = smoothstep(0.6, 0.98, reach);
    float through = exp(-1.05 * reach) * (1.0 - ending);
    vec3 colour = mix(vec3(0.66, 0.78, 0.92), sky_toward(position_m / distance_m), min(1.6 * reach, 1.0));
    return vec4(colour * (1.0 - through), through);
}

// Some light comes back up from the grass, which keeps an underside its own colour.
vec3 light_on(vec3 normal, float sunlight) {
    return sky_colour.rgb * (0.8 + 0.2 * normal.z + vec3(0.62, 0.56, 0.2) * (0.5 - 0.5 * normal.z))
         + sun_colour.rgb * (sunlight * max(dot(normal, sun_direction.xyz), 0.0));
}

// Leaves also let the sun through from behind.
vec3 light_on_leaves(vec3 normal, float sunlight) {
    return light_on(normal, sunlight) + sun_colour.rgb * (0.22 * sunlight * clamp(0.6 - dot(normal, sun_direction.xyz), 0.0, 1.0));
}

#if FINE
uniform sampler2DShadow near_shadow;
uniform sampler2DShadow far_shadow;

// The tone curve is linear up to the knee. A shoulder then keeps sunlit sand and snow from clipping.
vec3 displayed(vec3 colour, vec3 light) {
    const float knee = 0.55;
    vec3 linear = pow(max(colour, 0.0), vec3(2.2)) * light;
    vec3 over = max(linear - knee, 0.0);
    return pow(min(linear, knee) + (1.0 - knee) * (1.0 - exp(-over / (1.0 - knee))), vec3(1.0 / 2.2));
}

float filtered(sampler2DShadow map, vec3 at) {
    vec3 centre = 0.5 + 0.5 * at;
    vec3 aside = vec3(0.9, 0.35, 0.0) * shadow_texel.z;
    vec3 across = vec3(-aside.y, aside.x, 0.0);
    return 0.25 * (textureLod(map, centre + aside, 0.0) + textureLod(map, centre - aside, 0.0)
                 + textureLod(map, centre + across, 0.0) + textureLod(map, centre - across, 0.0));
}

float coverage(vec3 at) { return 1.0 - smoothstep(0.8, 0.98, max(max(abs(at.x), abs(at.y)), abs(at.z))); }

// Returns the share of the sun that gets past what is in the shadow maps, or `beyond` where they end. The
// point is moved out along `normal`, so that a surface does not shade itself.
float unshadowed(vec3 position_m, vec3 normal, float beyond) {
    vec3 out_texels = 2.0 * normal + sun_direction.xyz;
    vec3 near = (to_near_shadow * vec4(position_m + out_texels * shadow_texel.x, 1.0)).xyz;
    vec3 far = (to_far_shadow * vec4(position_m + out_texels * shadow_texel.y, 1.0)).xyz;
    float share = beyond;
    if (coverage(far) > 0.0) share = mix(share, filtered(far_shadow, far), coverage(far));
    if (coverage(near) > 0.0) share = mix(share, filtered(near_shadow, near), coverage(near));
    return share;
}
#else
vec3 displayed(vec3 colour, vec3 light) { return colour * min(light, 1.2); }

float unshadowed(vec3 position_m, vec3 normal, float beyond) { return beyond; }
#endif

// Pictures are stored from the top, and mesh coordinates count from the bottom.
vec2 picture_uv(vec2 uv) { return vec2(uv.x, 1.0 - uv.y); }
