import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';

const DELAY_MILLISECONDS = 350;

const bubble = Object.assign(document.createElement('div'), {
  className: 'floating tooltip',
  popover: 'manual',
  ariaHidden: 'true',
});
document.body.append(bubble);

/** Shows `text` on hover and on keyboard focus. It is for the eye only: give the element its own label. */
export const tooltip =
  (text: string): Attachment<HTMLElement> =>
  (element) => {
    let timer: number | undefined;
    function show() {
      clearTimeout(timer);
      timer = window.setTimeout(() => {
        bubble.textContent = text;
        element.style.setProperty('anchor-name', '--tooltip');
        bubble.togglePopover(true);
      }, DELAY_MILLISECONDS);
    }
    function hide() {
      clearTimeout(timer);
      if (element.style.removeProperty('anchor-name')) bubble.togglePopover(false);
    }
    const stops = [
      on(element, 'pointerenter', show),
      on(element, 'focus', () => element.matches(':focus-visible') && show()),
      ...['pointerleave', 'pointerdown', 'blur', 'keydown'].map((name) => on(element, name, hide)),
    ];
    return () => [hide, ...stops].forEach((stop) => stop());
  };
