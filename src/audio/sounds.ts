// biome-ignore format: one line for each part of the game
export const SOUNDS = [
  'shuffle', 'deal', 'select', 'place', 'refuse', 'yourTurn', 'sweep',
  'bidDrums', 'bidMade', 'bidMissed', 'coins',
  'pirate', 'mermaid', 'king', 'tigress', 'escape', 'loot', 'kraken', 'whale',
  'tick', 'heartbeat', 'tokenLost', 'reverse', 'double', 'bust',
  'join', 'leave', 'victory',
] as const;
export type Sound = (typeof SOUNDS)[number];
