@group(0) @binding(0) var<storage, read> values: array<u32>;
@group(0) @binding(1) var<storage, read_write> sums: array<u32>;
@group(0) @binding(2) var<storage, read_write> totals: array<u32>;

var<workgroup> partial: array<u32, 64>;

@compute @workgroup_size(64)
fn scan(@builtin(global_invocation_id) id: vec3u, @builtin(local_invocation_index) lane: u32) {
  let inside = id.x < arrayLength(&values);
  var sum = select(0, values[id.x], inside);
  for (var reach = 1u; reach < 64; reach *= 2) {
    partial[lane] = sum;
    workgroupBarrier();
    if (lane >= reach) {
      sum += partial[lane - reach];
    }
    workgroupBarrier();
  }
  if (inside) {
    sums[id.x] = sum;
  }
  if (lane == 63) {
    totals[id.x / 64] = sum;
  }
}

@compute @workgroup_size(64)
fn carry(@builtin(global_invocation_id) id: vec3u) {
  var carried = 0u;
  for (var earlier = 0u; earlier < id.x / 64; earlier++) {
    carried += totals[earlier];
  }
  if (id.x < arrayLength(&values)) {
    sums[id.x] += carried;
  }
}
