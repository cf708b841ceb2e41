import pLimit, { type LimitFunction } from 'p-limit';

/** Something scarce, such as connections or the printer, of which nobody can take more than a share. */
export class Shares {
  private readonly all: LimitFunction;
  private readonly owners = new Map<string, { limit: LimitFunction; asked: number }>();

  constructor(
    private readonly each: number,
    inAll = Infinity,
  ) {
    this.all = pLimit(inAll);
  }

  /** How much of an owner's work is running or waiting. */
  askedBy(owner: string): number {
    return this.owners.get(owner)?.asked ?? 0;
  }

  /** What is past an owner's share waits behind that owner's own work, and so in nobody else's way. */
  async run<Result>(owner: string, work: () => Promise<Result>): Promise<Result> {
    const share = this.owners.get(owner) ?? { limit: pLimit(this.each), asked: 0 };
    this.owners.set(owner, share);
    share.asked += 1;
    try {
      return await share.limit(() => this.all(work));
    } finally {
      share.asked -= 1;
      if (share.asked === 0) this.owners.delete(owner);
    }
  }
}
