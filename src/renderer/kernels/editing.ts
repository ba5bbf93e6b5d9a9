import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { bracketMatching, indentOnInput } from '@codemirror/language';
import { lintGutter } from '@codemirror/lint';
import type { Extension } from '@codemirror/state';
import { EditorView, highlightActiveLineGutter, keymap } from '@codemirror/view';

// In this diff the lines that are gone are the right ones, so the usual red and green would mislead.
const look = EditorView.theme({
  '&.cm-editor': { height: '100%', fontSize: '13px' },
  '& .cm-content': { padding: '10px 0' },
  '& .cm-gutters.cm-gutters.cm-gutters': { background: 'var(--surface)' },
  '& .cm-activeLineGutter.cm-activeLineGutter': { background: 'none', color: 'var(--text)' },
  '&.cm-editor .cm-changedLine.cm-changedLine.cm-changedLine': {
    background: 'var(--warn-soft)',
    boxShadow: 'inset 2px 0 var(--warn)',
  },
  '&.cm-editor .cm-deletedChunk.cm-deletedChunk': {
    background: 'var(--right-soft)',
    boxShadow: 'inset 2px 0 var(--right)',
  },
  '& .cm-lintRange-error.cm-lintRange-error': {
    backgroundImage: 'none',
    textDecoration: 'underline wavy var(--wrong)',
    textDecorationSkipInk: 'none',
    textUnderlineOffset: '3px',
  },
  '& .cm-lint-marker-error.cm-lint-marker-error': {
    content: 'normal',
    width: '8px',
    height: '8px',
    margin: '4px 0 0 2px',
    borderRadius: '50%',
    background: 'var(--wrong)',
  },
  '& .cm-tooltip.cm-tooltip': {
    border: '1px solid var(--border-strong)',
    borderRadius: 'var(--radius)',
    background: 'var(--raised)',
  },
});

/** What makes a view of WGSL an editor. Tab indents; after Escape it moves the focus on. */
export const editing: Extension = [
  history(),
  indentOnInput(),
  bracketMatching(),
  highlightActiveLineGutter(),
  lintGutter(),
  keymap.of([...defaultKeymap.filter(({ key }) => key !== 'Mod-Enter'), ...historyKeymap, indentWithTab]),
  EditorView.lineWrapping,
  EditorView.contentAttributes.of({
    tabindex: '0',
    'aria-description': 'Press Escape, then Tab, to leave the editor.',
  }),
  look,
];
