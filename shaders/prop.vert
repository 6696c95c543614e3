// Plants, boulders and baskets. Without FINE all the light is worked out here, since they cover many pixels.
// STILL is for closed meshes, which are rigid or far away, and so at most lean.

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in float wood; // This is 1 on trunks and limbs, which stay where bodies meet them.
layout(location = 3) in vec3 colour;
layout(location = 4) in vec4 foot_and_size_m;
layout(location = 5) in vec4 turn_and_lean;
layout(location = 6) in vec4 tint_and_sunlight;

#if FINE
out vec3 shaded_at_m;
out vec3 facing;
out vec4 paint_and_sunlight;
out vec4 haze;
#else
out vec3 shown;
#endif

void main() {
    mat2 turn = mat2(turn_and_lean.xy, -turn_and_lean.y, turn_and_lean.x);
    vec3 local = vec3(turn * position.xy, position.z);
#if !STILL
    // The lean comes from the wind at this plant. Boughs also toss about it, the more the further out they are.
    float toss = sin(2.6 * time_s + 9.0 * dot(position, vec3(1.0, 0.7, 0.9)) + 40.0 * turn_and_lean.x) * length(position.xy);
    local += (1.0 - wood) * position.z * vec3(turn_and_lean.zw * (position.z + 0.7 * toss), 0.4 * toss * length(turn_and_lean.zw));
    // A plant bends, and keeps its length.
    local *= length(position) / (length(local) + 1e-6);
#else
    local.xy += turn_and_lean.zw * position.z * position.z;
#endif
    vec3 from_eye_m = foot_and_size_m.xyz + local * foot_and_size_m.w;
    vec3 turned = vec3(turn * normal.xy, normal.z);
#if FINE
    // Leaves let light through, so only what is well toward the sun shades them.
    shaded_at_m = from_eye_m + sun_direction.xyz * (0.07 * foot_and_size_m.w);
    facing = turned;
    paint_and_sunlight = vec4(colour, 1.0) * tint_and_sunlight;
    haze = haze_at(from_eye_m);
#else
    vec4 haze = haze_at(from_eye_m);
    shown = displayed(colour * tint_and_sunlight.rgb, light_on_leaves(turned, tint_and_sunlight.a)) * haze.a + haze.rgb;
#endif
    gl_Position = to_clip * vec4(from_eye_m, 1.0);
}
