/** WGSL text by its path under kernels/, such as `grid/sort-key.wgsl`. */
export type Sources = Readonly<Record<string, string>>;

const files = import.meta.glob<string>('/kernels/**/*.wgsl', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export const SOURCES: Sources = Object.fromEntries(
  Object.entries(files).map(([path, text]) => [path.slice('/kernels/'.length), text]),
);
