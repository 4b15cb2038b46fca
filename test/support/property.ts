import fc from 'fast-check';

/** Checks a property with a fixed seed. `PROPERTY_SEED` and `PROPERTY_SCALE` search further. */
export function holds<T>(property: fc.IProperty<T>, runs = 200) {
  fc.assert(property, {
    seed: Number(process.env.PROPERTY_SEED ?? 81),
    includeErrorInReport: true,
    numRuns: runs * Number(process.env.PROPERTY_SCALE ?? 1),
  });
}
