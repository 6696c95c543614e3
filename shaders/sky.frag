uniform sampler2D cloud_map;

in vec3 direction;
in vec3 clear_colour;
in vec2 cloud_uv;
out vec4 pixel;

void main() {
    vec4 cloud = texture(cloud_map, cloud_uv);
    float sun = smoothstep(0.9988, 0.9997, dot(normalize(direction), sun_direction.xyz));
    vec3 colour = mix(clear_colour, vec3(1.0, 1.0, 0.94), sun);
    pixel = vec4(mix(colour, cloud.rgb, cloud.a * clamp(6.0 * direction.z - 0.2, 0.0, 0.94)), 1.0);
}
