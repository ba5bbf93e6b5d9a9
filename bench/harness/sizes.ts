import { InvalidArgumentError } from 'commander';

export const SIZES = [2 ** 12, 2 ** 16, 100_003, 2 ** 20, 3_000_017, 2 ** 24];
export const SOFTWARE_SIZES = [2 ** 12, 10_007, 2 ** 16];

export const parseSizes = (list: string) =>
  list.split(',').map((text) => {
    const [, power, digits] = /^(2\^)?([1-9]\d*)$/.exec(text) ?? [];
    if (!digits) throw new InvalidArgumentError('Expected sizes such as 2^20,1000003.');
    return power ? 2 ** Number(digits) : Number(digits);
  });

export const sizeText = (size: number) =>
  size >= 1024 && Number.isInteger(Math.log2(size)) ? `2^${Math.log2(size)}` : size.toLocaleString('en');
