/** What became of a message. Only `sent` has left, and even that may bounce later, unseen. */
export const DELIVERY_LABELS = {
  queued: 'Queued',
  /** It was in a backup that was restored, and waits for the operator. */
  held: 'Held',
  /** No mail server is set, so it was written to a file. */
  saved: 'Saved, not sent',
  /** The mail server took it. */
  sent: 'Sent',
  /** The recipient's address does not take mail. */
  refused: 'Address refused',
  /** It was given up on, through no fault of the address. */
  failed: 'Not sent',
} as const;

export type DeliveryStatus = keyof typeof DELIVERY_LABELS;

export const DELIVERY_STATUSES = Object.keys(DELIVERY_LABELS) as DeliveryStatus[];

/** Held mail is released instead. */
export const RESENDABLE = ['queued', 'saved', 'refused', 'failed'] as const;
