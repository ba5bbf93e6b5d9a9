<script lang="ts">
  import { EditorState } from '@codemirror/state';
  import { EditorView } from '@codemirror/view';
  import type { Attachment } from 'svelte/attachments';
  import { diffAgainst, wgslCode } from './wgsl.ts';

  let { file, buggy, corrected }: { file: string; buggy: string; corrected: string } = $props();

  const show: Attachment = (parent) => {
    const view = new EditorView({
      parent,
      doc: corrected.trimEnd(),
      extensions: [
        wgslCode(`${file}, from buggy to corrected`),
        diffAgainst(buggy.trimEnd()),
        EditorState.readOnly.of(true),
        EditorView.lineWrapping,
      ],
    });
    return () => view.destroy();
  };
</script>

<figure>
  <figcaption class="row">
    <code>{file}</code>
    <span data-tone="wrong">− buggy</span>
    <span data-tone="right">+ corrected</span>
  </figcaption>
  <div {@attach show}></div>
</figure>

<style>
  figure {
    overflow: hidden;
    border: 1px solid var(--border);
    border-radius: var(--radius);
  }
  figure:has(:global(:focus-visible)) {
    outline: 2px solid var(--accent);
  }
  figcaption {
    gap: 14px;
    padding: 6px 10px;
    border-bottom: 1px solid var(--border);
    background: var(--sunken);
  }
  code {
    flex: 1;
  }
  span {
    color: var(--tone);
    font-size: 12px;
  }
  /* The signs say what the colours say, for those who cannot tell them apart. */
  div :global(:is(.cm-line, .cm-deletedLine)) {
    position: relative;
    padding-left: 22px;
  }
  div :global(.cm-deletedChunk) {
    padding-left: 0;
  }
  div :global(:is(.cm-changedLine, .cm-deletedLine)::before) {
    position: absolute;
    left: 8px;
    color: var(--right);
    content: '+';
  }
  div :global(.cm-deletedLine.cm-deletedLine::before) {
    color: var(--wrong);
    content: '−';
  }
</style>
