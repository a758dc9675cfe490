flat out vec4 color;

void main() {
  gl_Position = projectLifted(vertexPosition);
  float pixels = vertexShape.x * projectionMatrix[1][1] * 0.5 * viewSize.y / gl_Position.w;
  gl_PointSize = pixelRatio * clamp(pixels, vertexShape.y, vertexShape.z);
  color = vertexColor;
}
