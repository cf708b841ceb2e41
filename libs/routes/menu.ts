import { screenAt } from './href.js';

/** Of the menu's items, the one that opens the screen at `pathname`, or else the last that it belongs under. */
export function currentItem<Item extends { address: string }>(items: Item[], pathname: string): Item | undefined {
  const open = screenAt(pathname);
  if (open?.app !== 'admin-ui') return undefined;
  const ids = items.map(({ address }) => screenAt(address.replace(/[?#].*/, ''))?.id);
  const own = ids.indexOf(open.id);
  return items[own >= 0 ? own : ids.findLastIndex((id) => id && open.under?.includes(id))];
}
