// Chromium needs about 30 KB for each element that it prints, so these keep a document under 1 GB.
const MOST_ELEMENTS = 20_000;
const MOST_CHARACTERS = 4_000_000;

const PICTURE = /src="data:[^"]*/g;

export const isPrintable = (html: string): boolean =>
  html.replaceAll(PICTURE, '').length <= MOST_CHARACTERS && (html.match(/<[a-z]/g)?.length ?? 0) <= MOST_ELEMENTS;
