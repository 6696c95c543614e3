uniform sampler2D cloud_map;

in vec4 clear_sky;
in vec2 cloud_uv;
out vec4 pixel;

void main() {
    vec4 cloud = texture(cloud_map, cloud_uv);
    pixel = vec4(mix(clear_sky.rgb, cloud.rgb, cloud.a * clear_sky.a), 1.0);
}
