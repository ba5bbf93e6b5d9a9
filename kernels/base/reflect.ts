import { WgslReflect } from 'wgsl_reflect/wgsl_reflect.module.js';

/**
 * The declarations of WGSL that has already compiled. Function bodies are left out: the reflector rejects
 * some valid ones, such as any that indexes by a variable named `workgroup`, and layouts do not need them.
 */
export function reflect(code: string): WgslReflect {
  let declarations = '';
  let comments = 0;
  let braces = 0;
  let inFunction = false;
  for (const [token] of code.matchAll(/\/\*|\*\/|\/\/[^\n]*|\w+|[^]/g)) {
    if (token === '/*') comments++;
    else if (comments) comments -= Number(token.includes('*/'));
    else if (inFunction && token === '{') declarations += braces++ ? '' : '{';
    else if (inFunction && token === '}') {
      inFunction = --braces > 0;
      declarations += inFunction ? '' : '}';
    } else if (!braces && !token.startsWith('//')) {
      inFunction ||= token === 'fn';
      declarations += token;
    }
  }
  return new WgslReflect(declarations);
}
