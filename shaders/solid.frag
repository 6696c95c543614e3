uniform sampler2D picture;
uniform vec3 tint;
uniform float sunlight;
uniform float gloss;

in vec3 from_eye_m;
in vec3 facing;
in vec2 at_uv;
in vec3 paint;
in vec4 haze;
out vec4 pixel;

void main() {
    vec3 normal = normalize(gl_FrontFacing ? facing : -facing);
    vec3 colour = paint * tint;
#if TEXTURED
    colour *= texture(picture, at_uv).rgb;
#endif
    float sun = sunlight * unshadowed(from_eye_m, normal, 1.0);
    // A soft light from the camera keeps a shape readable with the sun behind it.
    vec3 view = normalize(from_eye_m);
    colour = displayed(colour, light_on(normal, sun) + sun_colour.rgb * 0.24 * (1.0 - 0.6 * sun * max(dot(normal, sun_direction.xyz), 0.0)) * max(-dot(normal, view), 0.0));
    colour += gloss * sun * smoothstep(0.9, 1.0, dot(normal, normalize(sun_direction.xyz - view)));
    pixel = vec4(colour * haze.a + haze.rgb, 1.0);
}
