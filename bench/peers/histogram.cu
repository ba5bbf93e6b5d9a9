#include <thrust/execution_policy.h>
#include <thrust/iterator/constant_iterator.h>
#include <thrust/reduce.h>
#include <thrust/scatter.h>
#include <thrust/sort.h>
#include <thrust/transform.h>

#include <cub/device/device_histogram.cuh>

#include "peer.cuh"

static Peer even("CUB HistogramEven", [](Job &job) {
  int bins = job.parameters[0];
  float high = job.parameters[1];
  auto *values = reinterpret_cast<const float *>(job.input);
  unsigned *counts = job.allocate<unsigned>(bins);
  job.time(with_scratch(job, [&](void *scratch, size_t &bytes, int) {
    return cub::DeviceHistogram::HistogramEven(scratch, bytes, values, counts, bins + 1, 0.0f, high, job.words, job.stream);
  }));
  job.emit(counts, sizeof(unsigned) * bins);
});

struct BinOf {
  float scale;
  __device__ int operator()(float value) const { return value * scale; }
};

// The route of the top-bin report, with its int keys. reduce_by_key waits for the host, so there is no graph.
static Peer reduce("Thrust sort + reduce_by_key", [](Job &job) {
  int bins = job.parameters[0], count = job.words, found = 0;
  auto *values = reinterpret_cast<const float *>(job.input);
  int *sorted = job.allocate<int>(count), *keys = job.allocate<int>(bins);
  unsigned *runs = job.allocate<unsigned>(bins), *counts = job.allocate<unsigned>(bins);
  Scratch scratch{job};
  auto policy = thrust::cuda::par_nosync(scratch).on(job.stream);
  auto work = [&](int) {
    thrust::transform(policy, values, values + count, sorted, BinOf{float(bins) / job.parameters[1]});
    thrust::sort(policy, sorted, sorted + count);
    found = thrust::reduce_by_key(policy, sorted, sorted + count, thrust::make_constant_iterator(1u), keys, runs).first - keys;
  };
  job.time(work, false);
  check(cudaMemsetAsync(counts, 0, sizeof(unsigned) * bins, job.stream));
  thrust::scatter(policy, runs, runs + found, keys, counts);
  job.emit(counts, sizeof(unsigned) * bins);
});
