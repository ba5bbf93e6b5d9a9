@group(0) @binding(0) var<uniform> block_count: u32;
@group(0) @binding(1) var<storage, read_write> blocks: array<vec4u>;

// Sends each block through the noisy channel.
@compute @workgroup_size(WORKGROUP)
fn disturb(thread: Thread) {
  if (thread_index(thread) < block_count) {
    cross_channel(thread_index(thread), 0);
  }
}
