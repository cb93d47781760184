import type { Suit } from '../rules/skull-king/cards';

export const SEA = '#10344A';
export const PLUM = '#2A1B3D';
export const PANEL = '#0A1C2A';
export const PAPER = '#FBF3DF';
export const INK = '#16181F';
export const FOCUS = '#5FE3F0';
export const DANGER = '#FF8A73';

export const WHITE = '#FFFFFF';
export const PARCHMENT = '#EAD7A8';
export const GOLD = '#FFC53D';
export const BRASS = '#C98A1B';
export const RED = '#D8432F';
export const WOOD = '#8A4B26';
export const TEAL = '#1D7F96';
export const FOAM = '#A9E4E4';
export const STEEL = '#B9C6D2';

/** The fills stay apart under colour blindness. Yellow and purple merge in greyscale, hence the suits' shapes. */
export const SUIT_COLOURS: Record<Suit, { fill: string; text: string }> = {
  green: { fill: '#157F4A', text: WHITE },
  yellow: { fill: GOLD, text: INK },
  purple: { fill: '#C3A1FF', text: INK },
  black: { fill: INK, text: WHITE },
};

export const PENNANT_COLOURS = {
  pirate: '#B8322A',
  king: '#8A6100',
  mermaid: '#0B6F8F',
  escape: '#56657A',
  tigress: '#B4500F',
  loot: '#4F6B1E',
  kraken: '#6B2D7B',
  whale: '#27479B',
};

/** A blend of two `#RRGGBB` colours, `share` of the way from the first to the second. */
export function mix(from: string, to: string, share: number): string {
  const channels = [1, 3, 5].map((at) => {
    const [start, end] = [from, to].map((colour) => Number.parseInt(colour.slice(at, at + 2), 16));
    return Math.round(start + (end - start) * share);
  });
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}
