in vec2 aPosition;
out vec2 vScreen;
out vec2 vCell;

void main() {
  vec2 clip = aPosition * 2.0 - 1.0;
  vScreen = aPosition;
  vCell = uCentre + clip * vec2(0.5, -0.5) * uSize / uScale;
  gl_Position = vec4(clip, 0.0, 1.0);
}
