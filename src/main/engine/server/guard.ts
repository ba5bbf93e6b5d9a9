import { timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';

// Any port will do, since an SSH tunnel may put the engine on another one.
const LOOPBACK = /^(127\.0\.0\.1|localhost|\[::1\])(:\d{1,5})?$/;

/** A foreign Host means DNS rebinding; a foreign Origin, another site's script. Only browsers send an Origin. */
export function isLocal({ headers: { host = '', origin } }: IncomingMessage): boolean {
  return LOOPBACK.test(host) && (origin === undefined || origin === `http://${host}`);
}

/** What follows `/TOKEN` in the address, or undefined without the right token. */
export function behindToken({ url = '' }: IncomingMessage, token: string): string | undefined {
  const [, given = '', rest] = /^\/([^/?]*)(.*)$/.exec(url) ?? [];
  const [a, b] = [Buffer.from(given), Buffer.from(token)];
  return a.length === b.length && timingSafeEqual(a, b) ? rest : undefined;
}

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  // CodeMirror and Svelte's transitions add style elements as they run.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' blob: data:",
  "font-src 'self' data:",
  "media-src 'self' blob:",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
];

export const SECURITY_HEADERS = {
  'Content-Security-Policy': POLICY.join('; '),
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Resource-Policy': 'same-origin',
  // The page's address holds the token.
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
  'Cache-Control': 'no-store',
};
