out vec3 position;
out vec3 normal;
flat out vec4 color;

void main() {
  position = vertexPosition;
  normal = vertexDirection;
  color = vertexColor;
  gl_Position = projectLifted(vertexPosition);
}
