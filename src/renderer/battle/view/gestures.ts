import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';
import type { Point } from './camera.ts';

interface Gestures {
  move(from: Point, to: Point, zoom: number): void;
  click(at: Point): void;
}

/** A press that moves less than this is a click. */
const SLOP_PIXELS = 4;

const pointOf = ({ offsetX, offsetY }: MouseEvent): Point => ({ x: offsetX, y: offsetY });
const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

/** A touchpad's pinch arrives as a wheel with Ctrl down, in much smaller steps. */
export const wheelZoom = ({ deltaY, ctrlKey }: WheelEvent) => Math.exp(-deltaY * (ctrlKey ? 0.01 : 0.002));

/** Dragging, pinching, the wheel and clicks. */
export const gestures =
  ({ move, click }: Gestures): Attachment<HTMLElement> =>
  (element) => {
    const pressed = new Map<number, Point>();
    let dragging = false;
    const stops = [
      on(element, 'pointerdown', (event) => {
        if (event.button === 2) return;
        element.setPointerCapture(event.pointerId);
        pressed.set(event.pointerId, pointOf(event));
        dragging = pressed.size > 1;
      }),
      on(element, 'pointermove', (event) => {
        const [from, to] = [pressed.get(event.pointerId), pointOf(event)];
        if (!from || !(dragging ||= distance(from, to) > SLOP_PIXELS)) return;
        pressed.set(event.pointerId, to);
        const other = [...pressed.values()].find((point) => point !== to);
        if (other) move(other, other, distance(to, other) / distance(from, other) || 1);
        else move(from, to, 1);
      }),
      on(element, 'lostpointercapture', (event) => pressed.delete(event.pointerId)),
      on(element, 'click', (event) => dragging || click(pointOf(event))),
      on(element, 'dblclick', (event) => move(pointOf(event), pointOf(event), 3)),
      on(
        element,
        'wheel',
        (event) => {
          event.preventDefault();
          move(pointOf(event), pointOf(event), wheelZoom(event));
        },
        { passive: false },
      ),
    ];
    return () => stops.forEach((stop) => stop());
  };
