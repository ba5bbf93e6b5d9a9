<script lang="ts" module>
  /** Each file's undo history, kept while other files or screens are open. */
  const left: Record<string, object> = {};
</script>

<script lang="ts">
  import { historyField, isolateHistory } from '@codemirror/commands';
  import { setDiagnostics } from '@codemirror/lint';
  import { Compartment, EditorState } from '@codemirror/state';
  import { EditorView } from '@codemirror/view';
  import { onMount } from 'svelte';
  import type { KernelProblem } from '../../protocol/kernels.ts';
  import { diffAgainst, wgslCode } from '../code/wgsl.ts';
  import { formatCount } from '../ui/format.ts';
  import { toast } from '../ui/toasts.svelte.ts';
  import { editing } from './editing.ts';

  interface Props {
    /** Fixed for the life of the component. */
    file: string;
    /** A change from outside replaces the document, and can be undone. */
    text: string;
    maxLength: number;
    /** What to show a diff from. */
    original: string | undefined;
    /** Undefined keeps the last ones, which move with the text. */
    problems: KernelProblem[] | undefined;
    onchange(text: string): void;
  }

  let { file, text, maxLength, original, problems, onchange }: Props = $props();
  let parent: HTMLElement;
  let view = $state.raw<EditorView>();
  let replacing = false;
  const diff = new Compartment();
  const fields = { history: historyField };

  onMount(() => {
    const name = file;
    const extensions = [
      wgslCode(`${name} source`),
      editing,
      diff.of([]),
      EditorState.transactionFilter.of((change) => {
        if (change.newDoc.length <= maxLength) return change;
        toast(`A kernel file holds at most ${formatCount(maxLength)} characters.`, 'wrong');
        return [];
      }),
      EditorView.updateListener.of(
        ({ docChanged, state }) => docChanged && !replacing && onchange(state.doc.toString()),
      ),
    ];
    const state = left[name]
      ? EditorState.fromJSON(left[name], { extensions }, fields)
      : EditorState.create({ doc: text, extensions });
    const mounted = (view = new EditorView({ parent, state }));
    return () => {
      left[name] = mounted.state.toJSON(fields);
      mounted.destroy();
    };
  });

  $effect(() => {
    if (!view || view.state.doc.eq(view.state.toText(text))) return;
    replacing = true;
    view.dispatch({
      changes: { from: 0, to: view.state.doc.length, insert: text },
      annotations: isolateHistory.of('full'),
    });
    replacing = false;
  });

  $effect(() =>
    view?.dispatch({ effects: diff.reconfigure(original === undefined ? [] : diffAgainst(original)) }),
  );

  function rangeOf({ line, column, length }: KernelProblem) {
    const { doc } = view!.state;
    const { from: start, to: end } = doc.line(Math.max(1, Math.min(line, doc.lines)));
    const from = Math.min(start + Math.max(0, column - 1), end);
    return { from, to: Math.min(from + length, doc.length) };
  }

  $effect(() => {
    if (!view || !problems) return;
    const marks = problems.map((problem) => ({
      ...rangeOf(problem),
      severity: 'error' as const,
      message: problem.message,
    }));
    view.dispatch(setDiagnostics(view.state, marks));
  });

  export const focus = () => view?.focus();

  export function goTo(problem: KernelProblem): void {
    const { from, to } = rangeOf(problem);
    view?.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
    focus();
  }
</script>

<div bind:this={parent}></div>

<style>
  div {
    min-height: 0;
  }
  div:has(:global(:focus-visible)) {
    box-shadow: 0 -1px var(--accent);
  }
</style>
