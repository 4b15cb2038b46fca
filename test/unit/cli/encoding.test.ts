import assert from 'node:assert/strict';
import fc from 'fast-check';
import { decode, encode, wholeLength } from '../../../src/cli/io/encoding';
import { holds } from '../../support/property';

const mixedBytes = fc
  .array(fc.oneof(fc.uint8Array({ maxLength: 4 }), fc.string({ unit: 'binary', maxLength: 3 })))
  .map((parts) => Buffer.concat(parts.map((part) => Buffer.from(part))));
const encodings = fc.constantFrom('utf8', 'utf16le', 'utf16be');

describe('decoding', () => {
  it('loses no byte', () => {
    holds(
      fc.property(mixedBytes, encodings, (half, encoding) => {
        const bytes = Buffer.concat([half, half]);
        assert.deepEqual(encode(decode(bytes, encoding), encoding), bytes);
      }),
    );
  });

  it('gives the same text wherever the bytes are cut', () => {
    holds(
      fc.property(mixedBytes, encodings, fc.nat(40), (bytes, encoding, cut) => {
        const whole = wholeLength(bytes.subarray(0, cut), encoding);
        const parts = [bytes.subarray(0, whole), bytes.subarray(whole)];
        assert.equal(parts.map((part) => decode(part, encoding)).join(''), decode(bytes, encoding));
      }),
    );
  });
});
