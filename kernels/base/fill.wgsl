@group(0) @binding(0) var<uniform> word: u32;
@group(0) @binding(1) var<storage, read_write> filled: array<vec4u>;

@compute @workgroup_size(WORKGROUP)
fn fill(thread: Thread) {
  let index = thread_index(thread);
  if (index < arrayLength(&filled)) {
    filled[index] = vec4u(word);
  }
}
