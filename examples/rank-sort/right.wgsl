@group(0) @binding(0) var<storage, read> keys: array<u32>;
@group(0) @binding(1) var<storage, read_write> sorted: array<u32>;

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
  if (id.x >= arrayLength(&keys)) {
    return;
  }
  let key = keys[id.x];
  var rank = 0u;
  for (var other = 0u; other < arrayLength(&keys); other++) {
    rank += u32(keys[other] < key || (keys[other] == key && other < id.x));
  }
  sorted[rank] = key;
}
