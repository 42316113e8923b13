/** The server's binary form: a JSON header, then the tables that it lists. */

export type Table = Float32Array | Uint8Array;
export type Tables = Partial<Record<string, Table>>;

interface Listing {
  tables: Record<string, { dtype: string; shape: number[]; offset: number }>;
}

/** A header whose list of tables has given way to the tables themselves, flat and row-major. */
export type Unpacked<Header> = Omit<Header, "tables"> & { tables: Tables };

const LENGTH_BYTES = 4;

/** The tables are views on `buffer`, so a million cells cost no copy. */
export function unpack<Header>(buffer: ArrayBuffer): Unpacked<Header> {
  const length = new DataView(buffer).getUint32(0, true);
  const json = new TextDecoder().decode(new Uint8Array(buffer, LENGTH_BYTES, length));
  const header: Header & Listing = JSON.parse(json);
  const tables: Tables = {};
  for (const [name, { dtype, shape, offset }] of Object.entries(header.tables)) {
    const View = dtype === "uint8" ? Uint8Array : Float32Array;
    const size = shape.reduce((product, side) => product * side, 1);
    tables[name] = new View(buffer, LENGTH_BYTES + length + offset, size);
  }
  return { ...header, tables };
}
