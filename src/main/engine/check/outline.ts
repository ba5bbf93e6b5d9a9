/** A top-level WGSL declaration, without its comments. */
interface Declaration {
  keyword: string;
  name: string;
  text: string;
  line: number;
}

const NAME = String.raw`[\p{XID_Start}_]\p{XID_Continue}*`;
const HEAD = new RegExp(String.raw`\b(fn|var|const|override|struct|alias)\b\s*(?:<[^>]*>)?\s*(${NAME})`, 'u');
/** A name after a dot or an @ is a member or an attribute, and one before a colon is being declared. */
const MENTION = new RegExp(String.raw`(?<![.@\p{XID_Continue}])${NAME}(?!\p{XID_Continue}|\s*:)`, 'gu');

/** Keeps the line breaks. Block comments nest, and mean nothing inside a line comment. */
function withoutComments(code: string): string {
  let depth = 0;
  let inLine = false;
  return code.replace(/\/\*|\*\/|[^]/g, (token, at: number) => {
    if (token === '\n') inLine = false;
    else if (!depth && code.startsWith('//', at)) inLine = true;
    else if (!inLine && token === '/*') depth++;
    else if (depth && token === '*/') depth--;
    else if (!depth && !inLine) return token;
    return token === '\n' ? token : ' ';
  });
}

/** What can be told from the text of WGSL that has compiled: which names each entry point reaches, and how. */
export class Outline {
  /** Without comments. */
  readonly code: string;
  readonly #declarations: Declaration[] = [];

  constructor(source: string) {
    const code = (this.code = withoutComments(source));
    let [start, depth] = [0, 0];
    for (const { 0: token, index } of code.matchAll(/[{};]/g)) {
      depth += Number(token === '{') - Number(token === '}');
      if (depth) continue;
      const text = code.slice(start, index + 1);
      const head = HEAD.exec(text);
      if (head) {
        const line = code.slice(0, start + head.index).split('\n').length;
        this.#declarations.push({ keyword: head[1], name: head[2], text, line });
      }
      start = index + 1;
    }
  }

  /** The names of the declarations of one kind, or of those among them that carry an attribute. */
  namesOf(keyword: string, attribute?: string): string[] {
    return this.#declarations
      .filter(
        (of) =>
          of.keyword === keyword && (!attribute || new RegExp(String.raw`@\s*${attribute}\b`).test(of.text)),
      )
      .map(({ name }) => name);
  }

  /** Only what lays out the bound variables, each declaration after those that it names: the reflector needs both. */
  get layouts(): string {
    return [...this.reachedBy(...this.namesOf('var', 'binding'))].map((name) => this.textOf(name)).join('\n');
  }

  #find(name: string): Declaration | undefined {
    return this.#declarations.find((declaration) => declaration.name === name);
  }

  textOf(name: string): string {
    return this.#find(name)!.text;
  }

  lineOf(name: string): number {
    return this.#find(name)?.line ?? 1;
  }

  /** These declarations, after all that they name, directly or not. A local that shadows one counts too. */
  reachedBy(...roots: string[]): Set<string> {
    const [seen, reached] = [new Set<string>(), new Set<string>()];
    const visit = (name: string) => {
      if (seen.has(name) || !this.#find(name)) return;
      seen.add(name);
      for (const [mention] of this.textOf(name).matchAll(MENTION)) visit(mention);
      reached.add(name);
    };
    roots.forEach(visit);
    return reached;
  }

  /** The first argument of each call to one of these builtins, within the given declarations. */
  argumentsOf(builtins: string, within: ReadonlySet<string>): string[] {
    const call = new RegExp(String.raw`\b(?:${builtins})\s*\((?=([^,;]*))`, 'g');
    return this.#declarations
      .filter(({ name }) => within.has(name))
      .flatMap(({ text }) => [...text.matchAll(call)].map((match) => match[1]));
  }

  /** The variable that a pointer expression starts from; undefined when it goes through a local or parameter. */
  variableIn(pointer: string): string | undefined {
    const [name] = pointer.match(MENTION) ?? [];
    return name && this.#find(name)?.keyword === 'var' ? name : undefined;
  }

  /** The value of a whole-number literal, or of a constant or override that is set to one. */
  numberFor(expression: string, overrides: Record<string, number>): number | undefined {
    const literal = /^\s*(0x[\da-f]+|\d+)[ui]?\s*$/i.exec(expression);
    if (literal) return Number(literal[1]);
    const value = /=([^;]+)/.exec(this.#find(expression.trim())?.text ?? '');
    return overrides[expression.trim()] ?? (value ? this.numberFor(value[1], overrides) : undefined);
  }

  /** The expressions in an entry point's `@workgroup_size`. */
  workgroupOf(entry: string): string[] {
    const dimensions = [''];
    let depth = 0;
    for (const character of this.textOf(entry).split(/@\s*workgroup_size\s*\(/)[1]) {
      depth += Number(character === '(') - Number(character === ')');
      if (depth < 0) break;
      if (character === ',' && !depth) dimensions.push('');
      else dimensions[dimensions.length - 1] += character;
    }
    return dimensions.filter((dimension) => dimension.trim());
  }
}
