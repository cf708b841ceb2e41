// A process of its own, started for each picture: its memory goes when it ends, and a decoder that hangs or crashes takes
// nothing else down. It is JavaScript so that it starts the same from the sources and from the build.
import { once } from 'node:events';
import sharp from 'sharp';

/** @import { Sharp } from 'sharp' */
/** @import { Drawn, Job, Size } from './pictures.js' */

const [job] = /** @type {[Job]} */ (await once(process, 'message'));

/** @type {() => Promise<Size & { streams: boolean, decode(): Promise<Sharp> }>} */
async function readHeader() {
  if (job.from !== 'image/heic') {
    // Many phones write JPEGs that draw a warning and show well.
    const picture = sharp(job.content, { limitInputPixels: false, autoOrient: true, failOn: 'truncated' });
    const { autoOrient, isProgressive } = await picture.metadata();
    return { ...autoOrient, streams: !isProgressive, decode: async () => picture };
  }
  // The binaries of sharp leave HEVC out. libheif turns the picture upright itself.
  const { default: heic } = await import('heic-decode');
  const [first] = await heic.all({ buffer: job.content });
  if (!first) throw new Error('It holds no picture');
  const { width, height, decode } = /** @type {typeof first & Size} */ (first);
  const raw = { width, height, channels: /** @type {const} */ (4) };
  return { width, height, streams: false, decode: async () => sharp((await decode()).data, { raw }) };
}

/**
 * sharp writes no metadata unless it is asked to.
 * @type {(picture: Sharp) => Promise<Drawn>}
 */
const write = async (picture) => ({
  content: await (
    job.to === 'image/png' ? picture.png() : picture.flatten({ background: 'white' }).jpeg({ quality: 85 })
  ).toBuffer(),
});

/** @type {() => Promise<Drawn>} */
async function redraw() {
  const { width, height, streams, decode } = await readHeader();
  const { most, fit } = job;
  if (Math.max(width, height) > most.side || width * height > (streams ? most.streamedPixels : most.pixels))
    return { fault: 'huge', width, height };
  const scale = Math.min(1, fit.width / width, fit.height / height, Math.sqrt(fit.pixels / (width * height)));
  const [across, down] = [width, height].map((side) => Math.max(1, Math.round(side * scale)));
  return write((await decode()).resize(across, down, { fit: 'fill' }));
}

/** @type {(words: string) => Promise<Drawn>} */
const card = (words) =>
  write(
    words
      ? sharp({ text: { text: words, width: 900, dpi: 200, rgba: true } }).flatten({ background: 'white' })
      : sharp({ create: { width: 1, height: 1, channels: 3, background: 'white' } }),
  );

const drawn = await redraw().catch(() => /** @type {Drawn} */ ({ fault: 'damaged' }));
process.send?.('fault' in drawn && job.standIn !== undefined ? await card(job.standIn) : drawn, () =>
  process.disconnect?.(),
);
