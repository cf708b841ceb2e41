/** A file that is read only as it is sent, a part at a time. A route returns one to send it as a download. */
export class Attachment {
  constructor(
    readonly name: string,
    readonly content_type: string,
    /** If it is known beforehand. */
    readonly size: number | undefined,
    readonly chunks: () => Iterable<Buffer> | AsyncIterable<Buffer>,
  ) {}
}

/** One whose bytes are all in memory. */
export class WholeFile extends Attachment {
  constructor(
    name: string,
    content_type: string,
    readonly content: Buffer,
  ) {
    super(name, content_type, content.length, () => [content]);
  }
}
