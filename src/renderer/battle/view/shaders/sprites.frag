in vec2 vLocal;
in vec2 vAtlas;
flat in vec3 vRed;
flat in vec3 vGreen;
flat in vec3 vBlue;
flat in float vRing;
out vec4 colour;

uniform sampler2D uAtlas;

void main() {
  vec3 mask = texture(uAtlas, vAtlas, -0.7).rgb;
  float ring = vRing > 0.0 ? max(0.0, 1.0 - abs((length(vLocal) - 1.0) * vRing + 1.0)) : 0.0;
  colour = vec4(mask.r * vRed + mask.g * vGreen + mask.b * vBlue + ring * MARK * 0.8, 0.0);
}
