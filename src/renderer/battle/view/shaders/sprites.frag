in vec2 vAtlas;
flat in vec3 vRed;
flat in vec3 vGreen;
flat in vec3 vBlue;
out vec4 colour;

uniform sampler2D uAtlas;

void main() {
  vec3 mask = texture(uAtlas, vAtlas, -0.5).rgb;
  colour = vec4(mask.r * vRed + mask.g * vGreen + mask.b * vBlue, 0.0);
}
