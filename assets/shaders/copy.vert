#version 330 core
// Two triangles over a box of the screen. It needs no vertices.

uniform vec4 box; // Its left, bottom, right and top, from 0 to 1.

out vec2 place;

const vec2 CORNERS[6] = vec2[](vec2(0.0, 0.0), vec2(1.0, 0.0), vec2(1.0, 1.0), vec2(0.0, 0.0),
                               vec2(1.0, 1.0), vec2(0.0, 1.0));

void main() {
    place = mix(box.xy, box.zw, CORNERS[gl_VertexID]);
    gl_Position = vec4(place * 2.0 - 1.0, 0.0, 1.0);
}
