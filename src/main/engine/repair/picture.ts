import type { Gpu } from '../../../../kernels/base/device.ts';
import { readBytes } from '../../../../kernels/base/readback.ts';
import type { Sources } from '../../../../kernels/base/sources.ts';
import { withWorkspace } from '../../../../kernels/base/workspace.ts';
import { RS_255_239 as code } from '../../../../kernels/repair/blocks.ts';
import { fromSlots, toSlots } from '../../../../kernels/repair/bytes.ts';
import { createChannel, createDecoder, createEncoder } from '../../../../kernels/repair/codec.ts';
import type { ChannelPicture, ChannelPictures } from '../../../protocol/repair-lab.ts';
import { paintPlanet } from './planet.ts';

/** Large enough to need well over 8,192 blocks. The page is sent one pixel of each square of GRAIN. */
const [WIDTH, HEIGHT, GRAIN] = [1200, 750, 3];
const [width, height] = [WIDTH / GRAIN, HEIGHT / GRAIN];
const DATA_BYTES = code.block - code.parity;

let planet: Uint8Array | undefined;

function pictureOf(slots: Uint8Array, sent: Uint8Array): ChannelPicture {
  const data = Buffer.from(fromSlots(code, 'data', slots, sent.length));
  let wrongBlocks = 0;
  for (let start = 0; start < sent.length; start += DATA_BYTES) {
    const end = Math.min(sent.length, start + DATA_BYTES);
    if (data.compare(sent, start, end, start, end)) wrongBlocks++;
  }
  const pixels = new Uint8Array(4 * width * height).fill(255);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const from = 3 * GRAIN * (Math.floor(pixel / width) * WIDTH + (pixel % width));
    for (let channel = 0; channel < 3; channel++) pixels[4 * pixel + channel] = data[from + channel];
  }
  return { pixels, wrongBlocks };
}

/** Sends a picture through the channel once, and repairs what arrived with the buggy and the corrected kernels. */
export async function sendPicture(gpu: Gpu, noise: number, buggy: Sources): Promise<ChannelPictures> {
  const sent = (planet ??= paintPlanet(WIDTH, HEIGHT, GRAIN));
  const count = Math.ceil(sent.length / DATA_BYTES);
  const received = await withWorkspace(gpu, {}, async (space) => {
    const options = { code, count, blocks: space.upload('blocks', toSlots(code, 'data', sent)) };
    await space.run(
      await Promise.all([
        createEncoder(space, options),
        createChannel(space, { ...options, seed: 1, noise }),
      ]),
    );
    return new Uint8Array(await readBytes(gpu, options.blocks));
  });
  const repairedBy = (replacements: Sources) =>
    withWorkspace(gpu, replacements, async (space) => {
      const [blocks, status] = [space.upload('blocks', received), space.buffer('status', 4 * count)];
      await space.run((await createDecoder(space, { code, blocks, count, status })).passes);
      return pictureOf(new Uint8Array(await readBytes(gpu, blocks)), sent);
    });
  return {
    buggy: await repairedBy(buggy),
    corrected: await repairedBy({}),
    received: pictureOf(received, sent),
    width,
    height,
    blocks: count,
  };
}
