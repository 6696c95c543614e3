uniform sampler2D picture;
uniform vec3 tint;
uniform float sunlight;

in vec3 from_eye_m;
in vec3 facing;
in vec2 at_uv;
in vec3 paint;
in vec4 haze;
out vec4 pixel;

void main() {
    vec3 normal = normalize(gl_FrontFacing ? facing : -facing);
    // Some light comes back up from the ground, which keeps a disc's underside its own colour.
    vec3 light = light_on(normal, sunlight) + vec3(0.34, 0.32, 0.16) * (0.5 - 0.5 * normal.z);
    vec3 colour = paint * tint * min(light, 1.15);
#if TEXTURED
    colour *= texture(picture, at_uv).rgb;
#endif
    vec3 halfway = normalize(sun_direction.xyz - normalize(from_eye_m));
    colour += 0.18 * sunlight * smoothstep(0.9, 1.0, dot(normal, halfway));
    pixel = vec4(colour * haze.a + haze.rgb, 1.0);
}
