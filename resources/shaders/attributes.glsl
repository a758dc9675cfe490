// Follows common.glsl in every vertex shader. ui/view/vertex.h says what the attributes mean.
in vec3 vertexPosition;
in vec3 vertexDirection;
in vec4 vertexColor;
in vec4 vertexShape;

// Projects a mark from a little nearer the eye, so that one that lies on a surface is not half buried in it.
vec4 projectLifted(vec3 position) {
  return viewProjectionMatrix * vec4(mix(position, eyePosition, 0.012), 1.0);
}
