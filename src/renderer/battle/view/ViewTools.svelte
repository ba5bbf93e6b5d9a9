<script lang="ts">
  import Grid from '@lucide/svelte/icons/grid-3x3';
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import Scan from '@lucide/svelte/icons/scan';
  import { useCommands } from '../../ui/commands.svelte.ts';
  import IconButton from '../../ui/IconButton.svelte';
  import { viewpoint } from './viewpoint.svelte.ts';

  const PAN_PIXELS = 60;
  const ZOOM_STEP = 1.5;

  const zoom = (factor: number) => () => viewpoint.move(viewpoint.middle, viewpoint.middle, factor);
  const pan = (x: number, y: number) => () =>
    viewpoint.move({ x: x * PAN_PIXELS, y: y * PAN_PIXELS }, { x: 0, y: 0 }, 1);

  const buttons = [
    { id: 'zoom-out', title: 'Zoom out', icon: Minus, keys: ['-'], run: zoom(1 / ZOOM_STEP) },
    { id: 'zoom-in', title: 'Zoom in', icon: Plus, keys: ['+', '='], run: zoom(ZOOM_STEP) },
    { id: 'fit-view', title: 'Fit the map', icon: Scan, keys: ['F'], run: () => viewpoint.lookFrom(null) },
    {
      id: 'grid',
      title: 'Show the grid',
      icon: Grid,
      keys: ['G'],
      run: () => (viewpoint.grid = !viewpoint.grid),
    },
  ];
  useCommands('View', [
    ...buttons,
    { id: 'pan-up', title: 'Pan up', keys: ['W'], run: pan(0, -1) },
    { id: 'pan-left', title: 'Pan left', keys: ['A'], run: pan(-1, 0) },
    { id: 'pan-down', title: 'Pan down', keys: ['S'], run: pan(0, 1) },
    { id: 'pan-right', title: 'Pan right', keys: ['D'], run: pan(1, 0) },
    { id: 'deselect', title: 'Let go of the ship', keys: ['Escape'], run: () => viewpoint.select(null) },
  ]);
</script>

<div class="overlay" role="group" aria-label="View">
  {#each buttons as { id, title, icon, keys, run } (id)}
    <IconButton
      {icon}
      label={title}
      keys={keys[0]}
      pressed={id === 'grid' ? viewpoint.grid : undefined}
      onclick={run}
    />
  {/each}
</div>

<style>
  div {
    right: 10px;
    bottom: 10px;
    display: flex;
    padding: 2px;
  }
</style>
