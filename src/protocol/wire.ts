import { Encoder } from 'cbor-x/index-no-eval';

// CBOR carries typed arrays, NaN, infinities and errors as they are.
const cbor = new Encoder({ useRecords: false, mapsAsObjects: true, copyBuffers: false });

export const serialize = (message: unknown): Uint8Array => cbor.encode(message);
export const deserialize = (bytes: Uint8Array): unknown => cbor.decode(bytes);
