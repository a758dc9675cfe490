#version 330 core
// Begins every shader. Positions are in the socket's frame, in metres; pixels are device-independent.

// Set by Qt3D.
uniform mat4 modelMatrix;
uniform mat4 projectionMatrix;
uniform mat4 viewProjectionMatrix;
uniform vec3 eyePosition;

uniform vec2 viewSize;
uniform float pixelRatio;
uniform float viewDistance;  // from the eye to what it circles
uniform float opacity;       // of the pass
uniform vec4 background;
