struct Search {
  // The points of this launch.
  first: u32,
  end: u32,
  // In units. A pair closer than `inner` is within the radius however it was rounded, and one past `outer` is not.
  inner: u32,
  outer: u32,
}

struct Neighbours {
  certain: u32,
  borderline: u32,
}

@group(0) @binding(0) var<uniform> shape: GridShape;
@group(0) @binding(1) var<uniform> search: Search;
@group(0) @binding(2) var<storage, read> records: array<vec4u>;
@group(0) @binding(3) var<storage, read> sorted: array<vec4u>;
@group(0) @binding(4) var<storage, read> starts: array<u32>;
@group(0) @binding(5) var<storage, read_write> neighbours: array<Neighbours>;

// Each point looks through the 3 × 3 cells around it. A row of three cells is one range of the sorted records.
@compute @workgroup_size(WORKGROUP)
fn count_neighbours(thread: Thread) {
  let index = search.first + thread_index(thread);
  if (index >= search.end || records[index].x == ABSENT) {
    return;
  }
  let place = records[index].xy;
  var found = Neighbours();
  for (var row = 0u; row < 3; row++) {
    let middle = cell_at(shape, place) + row * shape.stride - shape.stride;
    let end = starts[middle + 2];
    for (var slot = starts[middle - 1]; slot < end; slot++) {
      let other = sorted[slot];
      // Clamped, so that the squares cannot overflow.
      let apart = min(max(other.xy, place) - min(other.xy, place), vec2u(search.outer + 1));
      let squared = dot(apart, apart);
      let near = other[INDEX_WORD] != index && squared <= search.outer * search.outer;
      let certain = squared < search.inner * search.inner;
      found.certain += u32(near && certain);
      found.borderline += u32(near && !certain);
    }
  }
  neighbours[index] = found;
}
