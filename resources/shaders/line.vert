out vec4 color;
out float path;
noperspective out float across;  // pixels from the middle of the line
noperspective out float halfWidth;
flat out int dashes;

// Widens the line on the screen, with half a pixel to spare for a soft edge.
void main() {
  vec4 here = projectLifted(vertexPosition);
  vec4 step = viewProjectionMatrix * vec4(vertexDirection, 0.0);
  vec2 along = (step.xy * here.w - here.xy * step.w) * viewSize;
  vec2 aside = dot(along, along) > 0.0 ? normalize(vec2(-along.y, along.x)) : vec2(0.0);
  halfWidth = 0.5 * vertexShape.y;
  across = vertexShape.x * (halfWidth + 0.5);
  gl_Position = here + vec4(aside * across * 2.0 / viewSize * here.w, 0.0, 0.0);
  color = vertexColor;
  path = vertexShape.z;
  dashes = int(vertexShape.w);
}
