in vec2 vCell;
out vec4 colour;

float hash(vec2 corner) {
  uvec2 bits = uvec2(ivec2(corner)) * uvec2(1597334673u, 3812015801u);
  return float(((bits.x ^ bits.y) * 1597334673u) >> 8) / 16777216.0;
}

float noise(vec2 at) {
  vec2 corner = floor(at);
  vec2 t = smoothstep(0.0, 1.0, at - corner);
  return mix(
    mix(hash(corner), hash(corner + vec2(1, 0)), t.x),
    mix(hash(corner + vec2(0, 1)), hash(corner + vec2(1, 1)), t.x),
    t.y
  );
}

float clouds(vec2 at) {
  return 0.55 * noise(at) + 0.3 * noise(at * 2.1 + 7.0) + 0.15 * noise(at * 4.3 + 3.0);
}

void main() {
  vec2 at = vCell / max(uMap.x, uMap.y) * 4.0;
  float blue = smoothstep(0.3, 0.85, clouds(at));
  float violet = smoothstep(0.45, 0.9, clouds(at * 0.8 + 31.0));
  colour = vec4(blue * vec3(0.02, 0.07, 0.15) + violet * vec3(0.08, 0.02, 0.13), 1.0);
}
