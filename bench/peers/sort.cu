#include <cub/device/device_radix_sort.cuh>

#include "peer.cuh"

static __global__ void restore(const unsigned *input, unsigned *keys, unsigned *values, int count) {
  int index = thread_index();
  if (index >= count) return;
  keys[index] = input[index];
  values[index] = index;
}

// As in Misfire's suite, each run has buffers of its own and may overwrite its input.
static Peer sort("CUB DeviceRadixSort", [](Job &job) {
  int count = job.words;
  std::vector<unsigned *> buffers(4 * job.runs);
  for (auto &buffer : buffers) buffer = job.allocate<unsigned>(count);
  cub::DoubleBuffer<unsigned> keys, values;
  auto work = with_scratch(job, [&](void *scratch, size_t &bytes, int run) {
    keys = {buffers[4 * run], buffers[4 * run + 2]};
    values = {buffers[4 * run + 1], buffers[4 * run + 3]};
    return cub::DeviceRadixSort::SortPairs(scratch, bytes, keys, values, count, 0, 32, job.stream);
  });
  job.time(work, true, [&] {
    for (int run = 0; run < job.runs; run++)
      restore<<<blocks_for(count), THREADS, 0, job.stream>>>(job.input, buffers[4 * run], buffers[4 * run + 1], count);
  });
  job.emit(keys.Current(), sizeof(unsigned) * count);
  job.emit(values.Current(), sizeof(unsigned) * count);
});
