import { strToU8, zip } from "fflate";

/** fflate packs large files in workers, so the page does not stall. */
export function zipped(files: { name: string; text: string }[]): Promise<Blob> {
  const entries = Object.fromEntries(files.map(({ name, text }) => [name, strToU8(text)]));
  return new Promise((resolve, reject) => {
    zip(entries, { level: 1 }, (error, bytes) => {
      if (error) reject(error);
      else resolve(new Blob([bytes], { type: "application/zip" }));
    });
  });
}
