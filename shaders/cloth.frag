uniform sampler2D picture;
uniform float sunlight;
uniform float sheen;
uniform float translucency;

in vec3 from_eye_m;
in vec3 facing;
in vec2 at_uv;
in vec4 haze;
out vec4 pixel;

void main() {
    vec3 normal = normalize(gl_FrontFacing ? facing : -facing);
    vec4 dye = texture(picture, at_uv);
    // A clear pixel is undyed cloth.
    vec3 colour = mix(vec3(0.95), dye.rgb, dye.a);

    // Light from behind passes through the dye, and takes more of its colour.
    float facing_sun = dot(normal, sun_direction.xyz);
    float sun = sunlight * unshadowed(from_eye_m, sign(facing_sun) * normal, 1.0);
    float behind = sun * max(-facing_sun, 0.0);
    vec3 lit = displayed(colour, light_on(normal, sun) + 0.06 + sun_colour.rgb * sqrt(colour) * (1.3 * translucency * behind));
    // Fibres catch the light where the cloth turns away from the eye.
    float grazing = 1.0 - abs(dot(normal, normalize(from_eye_m)));
    lit += sheen * grazing * grazing * grazing * (0.25 + 0.3 * sun) * mix(colour, vec3(1.0), 0.6);
    pixel = vec4(lit * haze.a + haze.rgb, 1.0);
}
