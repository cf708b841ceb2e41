import { crc32, deflateSync } from 'node:zlib';
import { strToU8, zipSync } from 'fflate';
import sharp from 'sharp';

/** It stands for all of a picture's metadata: it is written into EXIF, beside the location, and into XMP. */
export const CAMERA = 'Pocketphone';

/** A photo that was taken on its side. Upright, it is `height` wide, with red at the top. */
export async function photo(width = 128, height = 64, format: 'jpeg' | 'png' = 'jpeg') {
  const red = { create: { width: width / 2, height, channels: 3, background: 'red' } } as const;
  return sharp({ create: { width, height, channels: 3, background: 'blue' } })
    .composite([{ input: red, left: 0, top: 0 }])
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD0: { Make: CAMERA }, IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '30/1 16/1 2/1' } })
    .withXmp(`<x:xmpmeta xmlns:x="adobe:ns:meta/">${CAMERA}</x:xmpmeta>`)
    .toFormat(format)
    .toBuffer();
}

/** The same photo, from libheif's `heif-enc`, with the `irot` box by which a phone says how to turn it. */
export const HEIC = Buffer.from(
  'AAAAHGZ0eXBoZWljAAAAAG1pZjFoZWljbWlhZgAAA21tZXRhAAAAAAAAACFoZGxyAAAAAAAAAABwaWN0AAAAAAAAAAAAAAAAAAAAAA5waXRtAAAAAAABAAAANGlsb2MAAAAAREAAAgABAAAAAAORAAEAAAAAAAAAMgACAAAAAAPDAAEAAAAAAAAA0AAAADhpaW5mAAAAAAACAAAAFWluZmUCAAAAAAEAAGh2YzEAAAAAFWluZmUCAAABAAIAAEV4aWYAAAACrGlwcnAAAAKNaXBjbwAAAHVodmNDAQNwAAAAAAAAAAAAHvAA/P34+AAADwMgAAEAGEABDAH//wNwAAADAJAAAAMAAAMAHroCQCEAAQAoQgEBA3AAAAMAkAAAAwAAAwAeoBAgQWW6kkprmwIAAAMAAgAAAwACECIAAQAHRAHBcrAiQAAAABRpc3BlAAAAAAAAAIAAAABAAAAB7GNvbHJwcm9mAAAB4GxjbXMEIAAAbW50clJHQiBYWVogB+IAAwAUAAkADgAdYWNzcE1TRlQAAAAAc2F3c2N0cmwAAAAAAAAAAAAAAAAAAPbWAAEAAAAA0y1oYW5keem/Vlo+AbaDI4VVRvdPqgAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAKZGVzYwAAAPwAAAAkY3BydAAAASAAAAAid3RwdAAAAUQAAAAUY2hhZAAAAVgAAAAsclhZWgAAAYQAAAAUZ1hZWgAAAZgAAAAUYlhZWgAAAawAAAAUclRSQwAAAcAAAAAgZ1RSQwAAAcAAAAAgYlRSQwAAAcAAAAAgbWx1YwAAAAAAAAABAAAADGVuVVMAAAAIAAAAHABzAFIARwBCbWx1YwAAAAAAAAABAAAADGVuVVMAAAAGAAAAHABDAEMAMAAAWFlaIAAAAAAAAPbWAAEAAAAA0y1zZjMyAAAAAAABDD8AAAXd///zJgAAB5AAAP2S///7of///aIAAAPcAADAcVhZWiAAAAAAAABvoAAAOPIAAAOPWFlaIAAAAAAAAGKWAAC3iQAAGNpYWVogAAAAAAAAJKAAAA+FAAC2xHBhcmEAAAAAAAMAAAACZmkAAPKnAAANWQAAE9AAAApbAAAAEGlyb3QDAAAAAAAAAAAAABdpcG1hAAAAAAAAAAEAAQSBAoOEAAAAGmlyZWYAAAAAAAAADmNkc2MAAgABAAEAAAEKbWRhdAAAAC4oAa8ZgPd8hTf/+KGH/mta/6/BXixulItp/OtZMSttx2p0oWp5bdK8C3ZAWmjAAAAAAElJKgAIAAAABwAPAQIADAAAAHIAAAASAQMAAQAAAAYAAAAaAQUAAQAAAGIAAAAbAQUAAQAAAGoAAAAoAQMAAQAAAAIAAAATAgMAAQAAAAEAAABphwQAAQAAAH4AAAAAAAAAOGMAAOgDAAA4YwAA6AMAAFBvY2tldHBob25lAAYAAJAHAAQAAAAwMjEwAZEHAAQAAAABAgMAAKAHAAQAAAAwMTAwAaADAAEAAAD//wAAAqAEAAEAAACAAAAAA6AEAAEAAABAAAAAAAAAAA==',
  'base64',
);

function chunk(type: string, data: Buffer) {
  const whole = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  whole.writeUInt32BE(data.length);
  whole.writeUInt32BE(crc32(whole.subarray(4, -4)), whole.length - 4);
  return whole;
}

/** A black square with one bit for each pixel: 20,000 on a side take 48 KB. */
export function hugePng(side: number) {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0]);
  for (const at of [0, 4]) header.writeUInt32BE(side, at);
  const rows = deflateSync(Buffer.alloc((side / 8 + 1) * side));
  const chunks = [chunk('IHDR', header), chunk('IDAT', rows), chunk('IEND', Buffer.alloc(0))];
  return Buffer.concat([Buffer.from('89504e470d0a1a0a', 'hex'), ...chunks]);
}

export const pixelsOf = (picture: Buffer) => sharp(picture).removeAlpha().raw().toBuffer();

/** What a viewer that ignores metadata shows, and whether there is any. */
export async function seen(picture: Buffer) {
  const { format, width, height, exif, xmp } = await sharp(picture).metadata();
  const [red] = await sharp(picture)
    .extract({ left: width - 1, top: 0, width: 1, height: 1 })
    .raw()
    .toBuffer();
  return { format, width, height, upright: red > 200, metadata: Boolean(exif ?? xmp) || picture.includes(CAMERA) };
}

/** A Word, Excel or PowerPoint file, as far as its kind goes. */
export function officeFile(mainType: string, ...parts: string[]) {
  const types = `<Types><Override PartName="/main.xml" ContentType="application/vnd.${mainType}.main+xml"/></Types>`;
  const empty = Object.fromEntries(parts.map((part) => [part, strToU8('<x/>')]));
  return Buffer.from(zipSync({ '[Content_Types].xml': strToU8(types), ...empty }));
}

export const openDocument = (kind: string, part: string) =>
  Buffer.from(
    zipSync({
      mimetype: [strToU8(`application/vnd.oasis.opendocument.${kind}`), { level: 0 }],
      [part]: strToU8('<x/>'),
    }),
  );

/** The signature and the directory of Office's format before 2007. */
export const compoundFile = (...parts: string[]) =>
  Buffer.concat([
    Buffer.concat([Buffer.from('d0cf11e0a1b11ae1', 'hex')], 512),
    ...['Root Entry', ...parts].map((name) => Buffer.concat([Buffer.from(name, 'utf16le')], 128)),
  ]);
