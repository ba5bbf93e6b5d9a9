import type { ArrayInfo, StructInfo, TemplateInfo, TypeInfo } from 'wgsl_reflect';

export type FlatValue = number | Readonly<Record<string, number | readonly number[]>>;

function setter(type: TypeInfo): 'setFloat32' | 'setInt32' | 'setUint32' {
  const { name } = (type as TemplateInfo | ArrayInfo).format ?? type;
  if (/^(f32|vec\df)$/.test(name)) return 'setFloat32';
  return /^(i32|vec\di)$/.test(name) ? 'setInt32' : 'setUint32';
}

/** Lays out a number, or a struct of numbers and vectors, as the WGSL type says. */
export function pack(type: TypeInfo, value: FlatValue): ArrayBuffer {
  const view = new DataView(new ArrayBuffer(type.size));
  const put = (of: TypeInfo, offset: number, numbers: number | readonly number[]) =>
    [numbers].flat().forEach((number, index) => view[setter(of)](offset + 4 * index, number, true));
  if (typeof value === 'number') put(type, 0, value);
  else for (const member of (type as StructInfo).members) put(member.type, member.offset, value[member.name]);
  return view.buffer;
}
