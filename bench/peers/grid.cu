// Three routes to the same result: the records in cell order, then where each cell starts.
#include <thrust/execution_policy.h>
#include <thrust/sort.h>

#include <cub/device/device_radix_sort.cuh>
#include <cub/device/device_scan.cuh>

#include "peer.cuh"

namespace {

struct Grid {
  const uint4 *records;
  int count, stride, cells, cell_bits, first_cell;
  uint4 *sorted;
  unsigned *starts;

  explicit Grid(Job &job)
      : records(reinterpret_cast<const uint4 *>(job.input)), count(job.words / 4), stride(job.parameters[0]),
        cells(job.parameters[1]), cell_bits(job.parameters[2]), first_cell(job.parameters[3]),
        sorted(job.allocate<uint4>(count)), starts(job.allocate<unsigned>(cells + 1)) {}

  __device__ unsigned cell_of(uint4 record) const {
    return first_cell + (record.y >> cell_bits) * stride + (record.x >> cell_bits);
  }

  void emit(Job &job) const {
    job.emit(sorted, sizeof(uint4) * count);
    job.emit(starts, sizeof(unsigned) * (cells + 1));
  }
};

__global__ void hash(Grid grid, unsigned *keys, unsigned *indices) {
  int index = thread_index();
  if (index >= grid.count) return;
  keys[index] = grid.cell_of(grid.records[index]);
  indices[index] = index;
}

__global__ void reorder(Grid grid, const unsigned *keys, const unsigned *indices, unsigned *ends) {
  int index = thread_index();
  if (index >= grid.count) return;
  unsigned key = keys[index];
  if (index == 0 || keys[index - 1] != key) grid.starts[key] = index;
  if (index == grid.count - 1 || keys[index + 1] != key) ends[key] = index + 1;
  grid.sorted[index] = grid.records[indices[index]];
}

// Hash, sort, reorder, and cell start and end, with all ones as the start of an empty cell.
template <class MakeSort> void sorting_route(Job &job, MakeSort make_sort) {
  Grid grid(job);
  auto words = [&] { return job.allocate<unsigned>(grid.count); };
  cub::DoubleBuffer<unsigned> keys(words(), words()), indices(words(), words());
  unsigned *ends = job.allocate<unsigned>(grid.cells);
  auto sort = make_sort(grid, keys, indices);
  job.time([&](int run) {
    hash<<<blocks_for(grid.count), THREADS, 0, job.stream>>>(grid, keys.Current(), indices.Current());
    sort(run);
    check(cudaMemsetAsync(grid.starts, 0xFF, sizeof(unsigned) * (grid.cells + 1), job.stream));
    reorder<<<blocks_for(grid.count), THREADS, 0, job.stream>>>(grid, keys.Current(), indices.Current(), ends);
  });
  grid.emit(job);
}

Peer by_thrust("Thrust sort_by_key", [](Job &job) {
  Scratch scratch{job};
  sorting_route(job, [&](Grid &grid, auto &keys, auto &indices) {
    return [&](int) {
      auto policy = thrust::cuda::par_nosync(scratch).on(job.stream);
      thrust::sort_by_key(policy, keys.Current(), keys.Current() + grid.count, indices.Current());
    };
  });
});

// Unlike Thrust, CUB can leave out the key bits that no cell uses.
Peer by_radix("CUB radix sort", [](Job &job) {
  sorting_route(job, [&](Grid &grid, auto &keys, auto &indices) {
    return with_scratch(job, [&](void *scratch, size_t &bytes, int) {
      int bits = 32 - __builtin_clz(grid.cells - 1);
      return cub::DeviceRadixSort::SortPairs(scratch, bytes, keys, indices, grid.count, 0, bits, job.stream);
    });
  });
});

__global__ void tally(Grid grid, unsigned *counts, unsigned *ranks) {
  int index = thread_index();
  if (index < grid.count) ranks[index] = atomicAdd(&counts[grid.cell_of(grid.records[index])], 1);
}

__global__ void place(Grid grid, const unsigned *ranks) {
  int index = thread_index();
  if (index >= grid.count) return;
  uint4 record = grid.records[index];
  grid.sorted[grid.starts[grid.cell_of(record)] + ranks[index]] = record;
}

Peer by_counting("atomic count + CUB scan", [](Job &job) {
  Grid grid(job);
  unsigned *counts = job.allocate<unsigned>(grid.cells + 1), *ranks = job.allocate<unsigned>(grid.count);
  auto scan = with_scratch(job, [&](void *scratch, size_t &bytes, int) {
    return cub::DeviceScan::ExclusiveSum(scratch, bytes, counts, grid.starts, grid.cells + 1, job.stream);
  });
  job.time([&](int run) {
    check(cudaMemsetAsync(counts, 0, sizeof(unsigned) * (grid.cells + 1), job.stream));
    tally<<<blocks_for(grid.count), THREADS, 0, job.stream>>>(grid, counts, ranks);
    scan(run);
    place<<<blocks_for(grid.count), THREADS, 0, job.stream>>>(grid, ranks);
  });
  grid.emit(job);
});

}  // namespace
