// Put before every shader, after the version and the variant's #defines.
// Positions are relative to the eye. Colours are as displayed, with no tone mapping: it costs too much
// on a software renderer.

layout(std140) uniform Frame {
    mat4 to_clip;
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

// The haze's colour times its strength, and the share of light that gets through. At the limit of
// visibility it becomes the sky itself, so the world has no edge.
vec4 haze_at(vec3 position_m) {
    float distance_m = length(position_m) + 1e-4;
    float reach = distance_m / visibility_m;
    float ending = smoothstep(0.6, 0.98, reach);
    float through = exp(-1.05 * reach) * (1.0 - ending);
    vec3 colour = mix(vec3(0.66, 0.78, 0.92), sky_toward(position_m / distance_m), min(1.6 * reach, 1.0));
    return vec4(colour * (1.0 - through), through);
}

vec3 light_on(vec3 normal, float sunlight) {
    return sky_colour.rgb * (0.85 + 0.25 * normal.z)
         + sun_colour.rgb * (sunlight * max(dot(normal, sun_direction.xyz), 0.0));
}

// Pictures are stored from the top, and mesh coordinates count from the bottom.
vec2 picture_uv(vec2 uv) { return vec2(uv.x, 1.0 - uv.y); }
