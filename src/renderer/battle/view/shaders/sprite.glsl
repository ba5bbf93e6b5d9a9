// x and y are a corner of the quad, 0 or 1, and z is the sprite's place in its batch.
in vec3 aPosition;

// A texel is a sprite, as in protocol/picture.ts, and a row is a batch.
uniform highp usampler2D uSprites;
uniform float uCount;

struct Sprite {
  bool present;
  vec2 pixel;
  vec2 forward;
  uint id;
  uint kind;
  uint flags;
  vec3 team;
  // Bytes 14 and 15, from 0 to 1.
  vec2 levels;
};

Sprite readSprite() {
  uvec4 words = texelFetch(uSprites, ivec2(aPosition.z, gl_InstanceID), 0);
  uvec4 bytes = (uvec4(words.w) >> uvec4(0, 8, 16, 24)) & 255u;
  float angle = float(bytes.x) * radians(360.0 / 256.0);
  return Sprite(
    float(gl_InstanceID * int(BATCH)) + aPosition.z < uCount,
    (uintBitsToFloat(words.xy) - uCentre) * uScale,
    vec2(cos(angle), sin(angle)),
    words.z,
    bytes.y & ((1u << TEAM_SHIFT) - 1u),
    bytes.y,
    TEAM_COLOURS[min((bytes.y >> TEAM_SHIFT) & 3u, 2u)],
    vec2(bytes.zw) / 255.0
  );
}

// Half the length of each hull class, in cells.
const vec4 HULL_SIZES = vec4(0.18, 0.22, 0.29, 0.4);

// Close up, sprites grow more slowly than the map, which opens a crowd into single ships.
float pixelsOf(float cells) {
  return cells * uScale * min(1.0, pow(uScale / 26.0, -0.2));
}

vec4 project(vec2 pixel, bool shown) {
  return shown ? vec4(pixel / uSize * vec2(2, -2), 0, 1) : vec4(2, 2, 0, 1);
}
