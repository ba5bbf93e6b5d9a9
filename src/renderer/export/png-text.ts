import text from 'png-chunk-text';
import encodeChunks from 'png-chunks-encode';
import extractChunks from 'png-chunks-extract';

const KEYWORD = 'Misfire';
const MAX_PNG_BYTES = 512 * 1024 * 1024;

const chunksOf = async (png: Blob) => extractChunks(new Uint8Array(await png.arrayBuffer()));

export async function withPngText(png: Blob, content: string): Promise<Blob> {
  const chunks = (await chunksOf(png)).toSpliced(1, 0, text.encode(KEYWORD, content));
  return new Blob([encodeChunks(chunks) as Uint8Array<ArrayBuffer>], { type: png.type });
}

export async function readPngText(file: File): Promise<string> {
  if (file.size > MAX_PNG_BYTES) throw new Error(`${file.name} is too large to be a Misfire screenshot.`);
  const entries = await chunksOf(file)
    .then((chunks) => chunks.filter(({ name }) => name === 'tEXt').map(({ data }) => text.decode(data)))
    .catch(() => Promise.reject(new Error(`${file.name} is damaged, or is not a PNG.`)));
  const entry = entries.find(({ keyword }) => keyword === KEYWORD);
  if (!entry) throw new Error(`${file.name} holds no battle. Only a picture exported from the battle does.`);
  return entry.text;
}
