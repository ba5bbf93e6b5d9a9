function parse() {
  const [screen, ...path] = location.hash.split('/').slice(1);
  return { screen: screen || 'battle', path: path.join('/') };
}

/** For `#/labs/repair/launch-cap`, the screen is `labs` and the path `repair/launch-cap`. */
export const route = $state(parse());

addEventListener('hashchange', () => Object.assign(route, parse()));

export function navigate(to: string): void {
  location.hash = `#/${to}`;
}
