struct Particle {
  position: vec3f,
  velocity: vec3f,
  bounces: u32,
}

struct World {
  gravity: vec3f,
  step: f32,
}

override THREADS = 64u;

@group(0) @binding(0) var<uniform> world: World;
@group(0) @binding(1) var<storage, read_write> particles: array<Particle>;

@compute @workgroup_size(THREADS)
fn main(@builtin(global_invocation_id) id: vec3u) {
  if (id.x >= arrayLength(&particles)) {
    return;
  }
  var particle = particles[id.x];
  particle.velocity += world.gravity * world.step;
  if (particle.position.z < 0) {
    particle.velocity.z = abs(particle.velocity.z);
    particle.bounces++;
  }
  particle.position += particle.velocity * world.step;
  particles[id.x] = particle;
}
