layout(location = 0) in vec3 dome;

out vec4 clear_sky; // The sky's colour, and how much of a cloud shows through the haze.
out vec2 cloud_uv;

void main() {
    clear_sky = vec4(sky_toward(dome), clamp(6.0 * dome.z - 0.2, 0.0, 0.94));
    // Clouds lie on a shallow bowl, so they crowd toward the horizon without shrinking to noise.
    cloud_uv = 0.2 * dome.xy / (max(dome.z, 0.0) + 0.22) - wind_drift_m / 4000.0;
    // The sky lies at the far plane, so that it costs nothing where land is already drawn.
    gl_Position = (to_clip * vec4(dome, 0.0)).xyww;
}
