out vec3 position;
out vec3 normal;
out vec3 color;
flat out vec4 shape;

void main() {
  position = (modelMatrix * vec4(vertexPosition, 1.0)).xyz;
  normal = mat3(modelMatrix) * vertexDirection;
  color = vertexColor.rgb;
  shape = vertexShape;
  gl_Position = viewProjectionMatrix * vec4(position, 1.0);
}
