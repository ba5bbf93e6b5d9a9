<script lang="ts">
  import type { KernelFile } from '../../protocol/kernels.ts';
  import Notice from '../ui/Notice.svelte';
  import type { Tone } from '../ui/tones.ts';
  import type { Check } from './checks.svelte.ts';
  import { running, textOf } from './texts.svelte.ts';

  let { kernel, check, busy }: { kernel: KernelFile; check: Check | undefined; busy: boolean } = $props();

  const outdated = $derived(check && check.text !== textOf(kernel));

  const [tone, title, detail] = $derived.by((): [Tone, string, string] => {
    if (!check)
      return [
        'neutral',
        'Not checked yet',
        'Saving holds this file to the corrected kernels, bit for bit, and swaps it into the battle.',
      ];
    if (busy)
      return [
        'info',
        'Checking',
        check.trials.length ? 'Every stage is compared in every frame.' : 'Compiling the kernels.',
      ];
    if (check.state === 'stopped')
      return [
        'wrong',
        'It stopped the engine',
        'Look for an endless loop. Your text is kept, and is not running.',
      ];
    if (check.problems.length)
      return ['wrong', 'It does not compile', 'The last good kernel is still running.'];
    const fate = running(kernel).text === check.text ? 'now runs' : 'is not running';
    const swap = check.state === 'done' ? `The battle ${fate} it.` : 'The battle is replaying with it.';
    if (check.trials.some(({ finding }) => finding)) return ['wrong', 'It gives wrong results', swap];
    return ['right', 'It passes', `Nothing differs in any of the ${check.trials.length} trials. ${swap}`];
  });
</script>

<Notice tone={outdated ? 'neutral' : tone}>
  <strong>{outdated ? `Before your latest changes: ${title.toLowerCase()}` : title}</strong>
  <p>{detail}</p>
</Notice>

<style>
  p {
    font-size: 12px;
  }
</style>
