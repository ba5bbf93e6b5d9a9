<script lang="ts">
  import { LIMITS } from '../../protocol/limits.ts';
  import { playback, type FrameRange } from '../battle/timeline/playback.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { formatCount } from '../ui/format.ts';
  import NumberField from '../ui/NumberField.svelte';

  interface Props {
    title: string;
    detail: string;
    mostFrames?: number;
    onexport(range: FrameRange): void;
    onclose(): void;
  }

  const USUAL_FRAMES = 120;

  let { title, detail, mostFrames = Infinity, onexport, onclose }: Props = $props();
  const range = $state({
    first: Math.max(0, playback.frame - USUAL_FRAMES),
    last: playback.frame || USUAL_FRAMES,
    ...playback.range,
  });

  const frames = $derived(range.last - range.first + 1);
  const problem = $derived(
    frames < 1
      ? 'The last frame comes before the first.'
      : frames > mostFrames && `At most ${formatCount(mostFrames)} frames fit.`,
  );

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    onexport({ ...range });
  }
</script>

<Dialog {title} bind:open={() => true, onclose}>
  <form {onsubmit}>
    <p class="muted">{detail} To mark a range on the timeline, drag with Shift held.</p>
    <NumberField label="First frame" min={0} max={LIMITS.frames} bind:value={range.first} />
    <NumberField label="Last frame" min={0} max={LIMITS.frames} bind:value={range.last} />
    <div class="row">
      <span class={problem ? 'problem' : 'muted'} role="status">
        {problem || `${formatCount(frames)} frame${frames === 1 ? '' : 's'}`}
      </span>
      <Button onclick={onclose}>Cancel</Button>
      <Button type="submit" variant="primary" disabled={Boolean(problem)}>Export</Button>
    </div>
  </form>
</Dialog>

<style>
  form {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 14px 10px;
  }
  p,
  .row {
    grid-column: 1 / -1;
  }
  span {
    flex: 1;
  }
  .problem {
    color: var(--wrong);
  }
</style>
