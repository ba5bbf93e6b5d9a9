import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { unifiedMergeView } from '@codemirror/merge';
import type { Extension } from '@codemirror/state';
import { EditorView, lineNumbers } from '@codemirror/view';
import { wgsl } from '@iizukak/codemirror-lang-wgsl';
import { tags } from '@lezer/highlight';

const colours = HighlightStyle.define([
  { tag: tags.comment, color: 'var(--text-muted)', fontStyle: 'italic' },
  { tag: [tags.keyword, tags.attributeName, tags.meta], color: 'var(--accent)' },
  { tag: [tags.number, tags.bool], color: 'var(--warn)' },
  { tag: tags.typeName, color: 'var(--right)' },
]);

// The doubled classes outrank CodeMirror's own light theme. The tokens already follow light and dark.
const look = EditorView.theme({
  '&': { color: 'var(--text)', fontSize: '12px' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'var(--mono)', fontVariantLigatures: 'none', lineHeight: '1.65' },
  '& .cm-content.cm-content': { caretColor: 'var(--text)' },
  '& .cm-gutters.cm-gutters': { background: 'none', border: 'none', color: 'var(--text-muted)' },
  '& .cm-changedLine.cm-changedLine.cm-changedLine': {
    background: 'var(--right-soft)',
    boxShadow: 'inset 2px 0 var(--right)',
  },
  '& .cm-deletedChunk.cm-deletedChunk': {
    background: 'var(--wrong-soft)',
    boxShadow: 'inset 2px 0 var(--wrong)',
  },
  '& .cm-collapsedLines.cm-collapsedLines': { background: 'var(--hover)', color: 'var(--text-muted)' },
});

/** WGSL with line numbers and highlighting, in the page's theme. `label` names it for screen readers. */
export const wgslCode = (label: string): Extension => [
  wgsl(),
  syntaxHighlighting(colours),
  lineNumbers(),
  look,
  EditorView.contentAttributes.of({ 'aria-label': label }),
];

/** Shows, among the document's lines, those of `original` that it no longer has. */
export const diffAgainst = (original: string): Extension =>
  unifiedMergeView({ original, mergeControls: false, gutter: false, highlightChanges: false });
