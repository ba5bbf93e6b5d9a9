import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readTable } from './table.ts';

async function* chunksOf(text, size) {
  const bytes = Buffer.from(text);
  for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
}
const read = (text, choice?, decimal?, chunk = 65_536) =>
  readTable(chunksOf(text, chunk), { wanted: [{ option: '--column', choice, usual: ['value'] }], decimal });
const values = async (...request) => [...(await read(...request)).columns[0]];
const points = async (text) => {
  const wanted = ['x', 'y'].map((name) => ({ option: `--${name}`, usual: [name] }));
  return (await readTable(chunksOf(text, 7), { wanted })).columns.map((column) => [...column]);
};

test.each([
  ['clean', 'id,mass\n1,1.5\n2,-20\n3,1234.5\n', 'mass'],
  ['a BOM, CRLF and no last line end', '\ufeffmass,id\r\n1.5,1\r\n-20,2\r\n1234.5,3', 'mass'],
  ['old Mac and mixed line ends', 'id,mass\r1,1.5\n2,-20\r\n3,1234.5\r', 'mass'],
  ['semicolons and decimal commas', 'id;mass\n1;1,5\n2;-20\n3;1.234,5\n', 'mass'],
  ['the same with no header', 'a;b;1,5\nc;d;-20,0\ne;f;1234,5\n'],
  ['tabs', 'id\tmass\n1\t1,5\n2\t-20\n3\t1\u00a0234,5\n', 'mass'],
  ['quotes', '"a ""b"",\nc","mass"\n"x,y","1.5"\n"\n","-20"\n"","1,234.5"\n', 'mass'],
  ['no header', '1,1.5\n2,-20\n3,1234.5\n', '2'],
  ['one column', '1.5\n−20\n1.2345E3\n'],
  ['one column of decimal commas', 'Mass\n1,5\n-20\n1234,5\n'],
  ['a title', 'Weights, 2024\n\nid,mass\n1,1.5\n2,-20\n3,1234.5\n', '2'],
  ['a title above one column', 'Weights\nmass\n1.5\n-20\n1234.5\n'],
  ['a title and no header', 'Weights\n1,1.5\n2,-20\n3,1234.5\n', '2'],
  ['details that look like data', 'Rows,3\n\nname,mass\na,1.5\nb,-20\nc,1234.5\n', 'mass'],
  ['a title with a year', 'Report;2024\nname;mass\na;1,5\nb;-20\nc;1234,5\n', 'mass'],
  ['blank rows', '\nid,mass\n\n1,1.5\n  \n2,-20\n,\n3,1234.5\n\n', 'mass'],
  ['letter case and spaces', 'ID, MASS \n1, 1.5\n2, -20\n3, 1234.5\n', 'Mass'],
  ['a separator line', 'sep=;\nid;mass;\n1;1.5;\n2;-20;\n3;1234.5;\n', 'mass'],
  ['years as names', 'country,2023,2024\na,1,1.5\nb,2,-20\nc,3,1234.5\n', '2024'],
  ['years as names, by position', 'Weights\ncountry,2023,2024\na,1,1.5\nb,2,-20\nc,3,1234.5\n', '3'],
  ['a name that looks like a number', '2m\n1.5\n-20\n1234.5\n', '2M'],
  ['a space before each quote', 'id, "value"\n1, "1.5"\n2, "-20"\n3, "1234.5"\n'],
  ["pandas' unnamed columns", ',0\n0,1.5\n1,-20\n2,1234.5\n', '0'],
  ['the only column of numbers', 'name,mass\na;b,1.5\nc;d,-20\ne;f,1234.5\n'],
])('reads %s', async (_, text, choice = undefined) => {
  expect(await values(text, choice)).toEqual([1.5, -20, 1234.5]);
  expect(await values(text, choice, undefined, 1)).toEqual([1.5, -20, 1234.5]);
});

test.each([
  ['', /empty/],
  ['value\n', /no rows/],
  ['id,value\n1,\n2,NA\n', /Every cell of column "value" is empty/],
  ['value\n1\nabout 2\n', /Line 3, column "value": "about 2" is not a number/],
  ['mass\n2 kg\n3\n', /Line 2.*"2 kg" is not a number/],
  ['value\noops\n3\n', /Line 2.*"oops"/],
  ['value\n0x10\n', /Line 2.*"0x10"/],
  ['note,value\n"a\nb",1\nc,two\n', /Line 4/],
  ['id,value\n1,2\n2,3,5\n', /Line 3 has 3 cells/],
  ['id,value\n1,2,5\n2,3,5\n', /Line 2 has 3 cells/],
  ['id,value\n1,2\n2\n', /Line 3 has 1 cell,/],
  ['id,value\n1,2\n"2,3\n4,5\n', /Line 3: a quote/],
  ['name,value\na,1\nb,2\nTotal,3\n', /Line 4 starts with "Total"/],
  ['value\n999\n1,234\n', /Line 3.*could be 1.234 or 1234/],
  ['id;value\n1;1.234\n', /Line 2.*could be 1.234 or 1234/],
  ['id;value\n1;1.5\n2;2,5\n', /Line 3.*decimal comma, but line 2 has "1.5"/],
  ['a,b\n1,2\n', /"a", "b".*--column/],
  ['id,price\n1,$5\n2,$6\n', /"id", "price".*--column/],
  ['<0.1\n6\n7\n', /Line 1 could be a header or data, because of "<0.1"/],
  ['2 kg\n3 kg\n4\n', /Line 2 could be a header or data/],
  ['1,oops\n2,5\n3,7\n', /Line 1 could be a header or data, because of "oops"/],
  ['\ncountry,2023\na,1.5\nb,2.5\n', /Line 2 could be a header or data, because of "2023"/],
  ['1,5\n2,5\n', /--decimal comma/],
  ['v\0a\0l\0', /not UTF-8/],
  [`value\n1\n${'1'.repeat(2 ** 21)}`, /Line 3 is longer/],
])('refuses file %#', (text, message) => expect(read(text)).rejects.toThrow(message));

test('settles 1,234 by the rest of the column, or by being told', async () => {
  expect(await values('value\n1,234\n2,5\n')).toEqual([1.234, 2.5]);
  expect(await values('value\n"1,234"\n2.5\n')).toEqual([1234, 2.5]);
  expect(await values('value\n1.234\n2.345\n')).toEqual([1.234, 2.345]);
  expect(await values('value\n1.001\n1.234.567\n')).toEqual([1001, 1234567]);
  expect(await values('value\n1,234\n', undefined, 'point')).toEqual([1234]);
  expect(await values('1,234\n2,500\n', undefined, 'comma')).toEqual([1.234, 2.5]);
});

test('keeps a first row that is data', async () => {
  expect(await values('Ada,1990\nBo,1985\n')).toEqual([1990, 1985]);
  expect(await values('name,born\nAda,1990\nBo,85\n')).toEqual([1990, 85]);
  expect((await read('a,NA\nb,2\n')).summary).toMatchObject({ rows: 2, columns: [{ empty: 1 }] });
});

test('a guess passes over the row numbers', async () => {
  const options = { wanted: [{ option: '--column', usual: [] }], onColumns() {} };
  expect([...(await readTable(chunksOf('ID,mass\n1,5\n', 9), options)).columns[0]]).toEqual([5]);
});

test('counts empty and non-finite cells', async () => {
  const { columns, summary } = await read('id,value\n1,inf\n2,\n3,NaN\n4,n/a\n5,1e50\n6,-Infinity\n');
  expect([...columns[0]]).toEqual([Infinity, NaN, 1e50, -Infinity]);
  expect(summary.columns[0]).toMatchObject({ empty: 2, nonFinite: 3 });
});

test('finds x and y by name or as the only two, and keeps them in step', async () => {
  expect(await points('id,Y,X\n1,2,3\n2,,5\n')).toEqual([
    [3, 5],
    [2, NaN],
  ]);
  expect(await points('Survey\n1,5\n2,7\n')).toEqual([
    [1, 2],
    [5, 7],
  ]);
  await expect(points('1,2,3\n')).rejects.toThrow(/--x and --y/);
});

test('gives back any doubles in any dialect', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.double({ noNaN: true }), { minLength: 1 }),
      fc.constantFrom([',', '.'], [';', ','], ['\t', '.'], ['\t', ','], ['|', '.']),
      fc.constantFrom('\n', '\r\n'),
      fc.constantFrom('', '"'),
      async (numbers, [separator, mark], end, quote) => {
        const all = [0.5, ...numbers.map((number) => number + 0)];
        const rows = [['name', 'value'], ...all.map((number) => ['a', `${number}`.replace('.', mark)])];
        const text = rows.map((row) => row.map((cell) => quote + cell + quote).join(separator)).join(end);
        expect(await values(text, undefined, undefined, 11)).toEqual(all);
      },
    ),
    { seed: 1, numRuns: 200 },
  ));
