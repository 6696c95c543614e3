out vec4 pixel;

#if FINE
in vec3 shaded_at_m;
in vec3 facing;
in vec4 paint_and_sunlight;
in vec4 haze;

void main() {
    float sunlight = paint_and_sunlight.a * mix(0.25, 1.0, unshadowed(shaded_at_m, vec3(0.0), 0.9));
    pixel = vec4(displayed(paint_and_sunlight.rgb, light_on_leaves(normalize(facing), sunlight)) * haze.a + haze.rgb, 1.0);
}
#else
in vec3 shown;

void main() { pixel = vec4(shown, 1.0); }
#endif
