// cuRAND is an optional part of the toolkit.
#if __has_include(<curand_kernel.h>)
#include <curand_kernel.h>

#include "peer.cuh"

// The state lives in registers, which is cuRAND's fastest form. It stores four raw words and shapes no ship.
static __global__ void draw(uint4 *records, int count, unsigned seed) {
  int index = thread_index();
  if (index >= count) return;
  curandStatePhilox4_32_10_t state;
  curand_init(seed, index, 0, &state);
  records[index] = curand4(&state);
}

static Peer spawn("cuRAND Philox", [](Job &job) {
  int count = job.parameters[0];
  unsigned seed = job.parameters[1];
  uint4 *records = job.allocate<uint4>(count);
  job.time([&](int) { draw<<<blocks_for(count), THREADS, 0, job.stream>>>(records, count, seed); });
  job.emit(records, sizeof(uint4) * count);
});
#endif
