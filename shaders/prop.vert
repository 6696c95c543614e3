// Trees, boulders and grass. All the light is worked out here, since they cover many pixels.

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 3) in vec3 colour;
layout(location = 4) in vec4 foot_and_size_m;
layout(location = 5) in vec4 turn_and_lean;
layout(location = 6) in vec4 tint_and_sunlight;

out vec3 shown;

void main() {
    mat2 turn = mat2(turn_and_lean.xy, -turn_and_lean.y, turn_and_lean.x);
    vec3 local = vec3(turn * position.xy + turn_and_lean.zw * position.z * position.z, position.z);
    vec3 from_eye_m = foot_and_size_m.xyz + local * foot_and_size_m.w;
    float sunlight = tint_and_sunlight.a;
    vec3 light = sunlight < 0.0 ? vec3(1.0) : light_on(vec3(turn * normal.xy, normal.z), sunlight);
    vec4 haze = haze_at(from_eye_m);
    shown = colour * tint_and_sunlight.rgb * light * haze.a + haze.rgb;
    gl_Position = to_clip * vec4(from_eye_m, 1.0);
}
