uniform sampler2D ripple_map;
#if FINE
uniform sampler2D mirror;
uniform mat4 to_mirror;
#endif

in vec3 from_eye_m;
in vec2 surface_m;
in float depth_m;
in vec4 haze;
out vec4 pixel;

void main() {
    vec3 ripple = texture(ripple_map, (surface_m - 0.1 * wind_drift_m) / 12.0 + time_s * vec2(0.004, 0.011)).rgb - 0.5;
#if FINE
    ripple = 0.7 * (ripple + texture(ripple_map, surface_m.yx / 37.5 - time_s * vec2(0.006, 0.003)).grb - 0.5);
#endif
    vec3 view = normalize(from_eye_m);
    vec3 normal = normalize(vec3(-0.55 * ripple.xy, 1.0));
    vec3 mirrored = reflect(view, normal);
    mirrored.z = abs(mirrored.z);

    // This is Schlick's rule, softened because real waves show their near slopes at a grazing angle.
    float grazing = 1.0 - clamp(-dot(view, normal), 0.0, 1.0);
    float reflected = 0.08 + 0.56 * grazing * grazing * grazing * grazing;
    vec3 body = mix(vec3(0.24, 0.62, 0.60), deep_water_colour.rgb, clamp(depth_m / 2.0, 0.0, 1.0));
#if FINE
    // Ripples tilt the water toward the eye and away, so they draw a reflection out more than they widen it.
    vec4 clip = to_mirror * vec4(from_eye_m, 1.0);
    vec3 seen = texture(mirror, 0.5 + 0.5 * clip.xy / clip.w + ripple.xy * vec2(0.04, 0.12)).rgb;
    reflected = mix(reflected, 0.9, 0.15 + 0.35 * grazing);
    float sun = unshadowed(from_eye_m, normal, 1.0);
#else
    vec3 seen = sky_toward(normalize(mirrored + vec3(0.0, 0.0, 0.12)));
    float sun = 1.0;
#endif
    vec3 colour = mix(body * (0.8 + 0.2 * sun), seen, reflected);
    colour += vec3(0.88, 0.78, 0.56) * sun * smoothstep(0.992, 0.999, dot(mirrored, sun_direction.xyz));

    float lapping_m = depth_m + 0.05 * ripple.z + 0.015 * sin(1.3 * time_s + 0.21 * surface_m.x);
    float foam = 1.0 - smoothstep(0.04, 0.11, lapping_m);
    float opacity = smoothstep(0.0, 0.06, lapping_m) * clamp(0.25 + reflected + 0.4 * depth_m, 0.0, 0.96);
    pixel = vec4(mix(colour, vec3(0.95), 0.55 * foam) * haze.a + haze.rgb, opacity);
}
