precision highp float;
precision highp int;

// The view: its centre in cells, CSS pixels a cell, and its size in CSS pixels.
uniform vec2 uCentre;
uniform float uScale;
uniform vec2 uSize;
uniform vec2 uMap;
// From 0, sprites alone, to 1, the density picture alone.
uniform float uAfar;

const vec3 TEAM_COLOURS[3] = vec3[3](vec3(0.16, 0.6, 1.0), vec3(1.0, 0.68, 0.1), vec3(1.0, 0.17, 0.46));
const vec3 FIRE = vec3(1.0, 0.52, 0.2);
const vec3 MARK = vec3(0.8, 1.0, 0.9);
