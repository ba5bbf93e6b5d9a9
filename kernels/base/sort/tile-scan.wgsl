// Row t of `sums` becomes the sum of the first t rows of `ends`. A workgroup takes four columns.
@group(0) @binding(6) var<storage, read> ends: array<vec4u>;
@group(0) @binding(7) var<storage, read_write> sums: array<vec4u>;

alias Sum = vec4u;

@compute @workgroup_size(WORKGROUP)
fn scan_digits(@builtin(workgroup_id) workgroup: vec3u, @builtin(local_invocation_index) lane: u32) {
  const ROW = RADIX / 4;
  let tiles = divide_up(live_pairs(), TILE);
  let rows = min(vec2u(lane, lane + 1) * divide_up(tiles, WORKGROUP), vec2u(tiles));
  var own = Sum();
  for (var row = rows.x; row < rows.y; row++) {
    own += ends[row * ROW + workgroup.x];
  }
  var sum = inclusive_sum(lane, own) - own;
  for (var row = rows.x; row < rows.y; row++) {
    sum += ends[row * ROW + workgroup.x];
    sums[(row + 1) * ROW + workgroup.x] = sum;
  }
}
